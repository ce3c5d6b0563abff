#!/usr/bin/env python3
"""Writes a federation for the benchmark. Everyone in it is invented, from a fixed seed.

usage: federations.py DIR GAMES [SHAPE]

The usual shape has a player for every 20 games, in 10 countries and clubs of 12, and tournaments
of 24 players and 5 rounds spread over 2006 to 2025, drawn from a moving quarter of the players.
The other shapes each stretch one dimension in proportion to GAMES.
"""

import random
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

SEED = 1214
COUNTRIES = "FR GB ES IT DE PL US BE AU PT".split()
SYLLABLES = "al bé car dan el fa gui her is jo ka lé mar no or pa qui ro sé ta ul va wen".split()
FIRST_DAY, LAST_DAY = date(2006, 1, 1), date(2025, 12, 30)
FIRST_ID = 100  # above the odd player's
GAME_HEADER = "round,player_a,player_b,result,losses_a,size_a,losses_b,size_b\n"


@dataclass
class Event:
    day: date
    field: list[int]
    rounds: int = 5


def spread(index: int, count: int, first: date = FIRST_DAY, last: date = LAST_DAY) -> date:
    return first + timedelta(days=(last - first).days * index // count)


def moving_field(dice: random.Random, players: int, index: int, count: int, size: int) -> list[int]:
    """Entrants from a quarter of the players, which moves so that people join and retire."""
    window = max(players // 4, size)
    first = (players - window) * index // max(count - 1, 1)
    return dice.sample(range(first, first + window), size)


def regular(dice: random.Random, games: int, first: date, last: date) -> list[Event]:
    count, players = max(games // 60, 1), max(games // 20, 24)
    return [Event(spread(index, count, first, last), moving_field(dice, players, index, count, 24))
            for index in range(count)]


def usual(dice: random.Random, games: int) -> list[Event]:
    return regular(dice, games, FIRST_DAY, LAST_DAY)


def one_pool(_: random.Random, games: int) -> list[Event]:
    """10,000 games make one pool of 2,000 players."""
    return [Event(LAST_DAY, list(range(games // 10 * 2)), 10)]


def one_player(dice: random.Random, games: int) -> list[Event]:
    """80,000 games give one player 20,000."""
    count = games // 16
    return [Event(spread(index, count), [0, *dice.sample(range(1, max(games // 20, 8)), 7)], 4)
            for index in range(count)]


def folders(dice: random.Random, games: int) -> list[Event]:
    """240,000 games come in 20,000 submission folders."""
    count, players = games // 12, max(games // 20, 8)
    return [Event(spread(index, count), moving_field(dice, players, index, count, 8), 3)
            for index in range(count)]


def one_week(dice: random.Random, games: int) -> list[Event]:
    """120,000 games are 2,000 tournaments in one week."""
    return regular(dice, games, LAST_DAY - timedelta(days=7), LAST_DAY)


def seasons(dice: random.Random, games: int) -> list[Event]:
    """36,000 games are 300 seasons of two tournaments, among the same 200 players."""
    count = games // 60
    first = date(LAST_DAY.year + 1 - count // 2, 1, 1)
    return [Event(spread(index, count, first), dice.sample(range(200), 24))
            for index in range(count)]


SHAPES: dict[str, Callable[[random.Random, int], list[Event]]] = {
    "usual": usual, "one-pool": one_pool, "one-player": one_player, "folders": folders,
    "one-week": one_week, "seasons": seasons,
}


def play(dice: random.Random, event: Event, talents: list[float]) -> Iterator[str]:
    """Rows of the games table. One half of the field turns past the other, so none meet twice."""
    half = len(event.field) // 2
    chance = dice.random
    for turn in range(event.rounds):
        for seat in range(half):
            a, b = event.field[seat], event.field[half + (seat + turn) % half]
            size_a, size_b = 18 + int(chance() * 10), 18 + int(chance() * 10)
            lost_a, lost_b = int(chance() * size_a), int(chance() * size_b)
            if chance() < 0.2:
                result = "draw"
            elif chance() < 1 / (1 + 10 ** ((talents[b] - talents[a]) / 500)):
                result, lost_b = "a", size_b
            else:
                result, lost_a = "b", size_a
            yield (f"{turn + 1},{a + FIRST_ID},{b + FIRST_ID},{result},"
                   f"{lost_a},{size_a},{lost_b},{size_b}\n")


def invent_word(dice: random.Random, syllables: int) -> str:
    return "".join(dice.choices(SYLLABLES, k=syllables)).capitalize()


def write_players(dice: random.Random, root: Path, count: int) -> None:
    with open(root / "players.csv", "w", encoding="utf-8") as out:
        out.write("id,name,country,club\n")
        club = ""
        for player in range(count):
            if player % 12 == 0:
                club = f"{invent_word(dice, 3)} {invent_word(dice, 3)}"
            out.write(f"{player + FIRST_ID},{invent_word(dice, 3)} {invent_word(dice, 4)},"
                      f"{COUNTRIES[player // 12 % len(COUNTRIES)]},{club}\n")


def write_archive(dice: random.Random, folder: Path, events: list[Event],
                  talents: list[float]) -> None:
    folder.mkdir(parents=True)
    with open(folder / "tournaments.csv", "w", encoding="utf-8") as tournaments, \
            open(folder / "games.csv", "w", encoding="utf-8") as games:
        tournaments.write("id,name,start,country\n")
        games.write("tournament," + GAME_HEADER)
        for index, event in enumerate(events):
            tournaments.write(f"t{index:05},Open {index},{event.day},{dice.choice(COUNTRIES)}\n")
            games.writelines(f"t{index:05},{row}" for row in play(dice, event, talents))


def write_folders(dice: random.Random, results: Path, events: list[Event],
                  talents: list[float]) -> None:
    for index, event in enumerate(events):
        folder = results / str(event.day.year) / f"t{index:05}"
        folder.mkdir(parents=True)
        (folder / "tournament.yaml").write_text(
            f"name: Open {index}\nstart: {event.day}\ncountry: {dice.choice(COUNTRIES)}\n")
        (folder / "games.csv").write_text(GAME_HEADER + "".join(play(dice, event, talents)))


def generate(root: Path, games: int, shape: str = "usual") -> None:
    dice = random.Random(SEED)
    events = SHAPES[shape](dice, games)
    talents = [dice.gauss(0, 200) for _ in range(1 + max(max(one.field) for one in events))]
    root.mkdir(parents=True)
    write_players(dice, root, len(talents))
    if shape == "folders":
        write_folders(dice, root / "results", events, talents)
    else:
        write_archive(dice, root / "results" / "archive", events, talents)
    (root / "federation.yaml").write_text(
        "# Its players, clubs and results are invented.\nname: Benchmark\n")


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4) or not set(sys.argv[3:]) <= set(SHAPES):
        sys.exit(f"{__doc__}\nshapes: {' '.join(SHAPES)}")
    generate(Path(sys.argv[1]), int(sys.argv[2]), *sys.argv[3:])
