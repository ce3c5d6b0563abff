"""Writes an invented federation as it stands after some seeded edits, and prints its as-of date.

usage: evolve.py FOLDER SEED EDITS
"""

import random
import shutil
import sys
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

SCORES = ["90,20", "20,90", "100,10", "40,40", "58,58"]
OPENING = date(2023, 6, 30)


@dataclass
class Player:
    name: str
    country: str
    rating: str = ""
    merged_into: str = ""
    anonymous: str = ""


@dataclass
class Tournament:
    day: date
    entrants: list[int]
    scores: list[str]


class Federation:
    """IDs 1 to 10 play. ID n + 10 is a duplicate of n, and never in a tournament with it."""

    def __init__(self, seed: int) -> None:
        self.dice = random.Random(seed)
        self.as_of = date(2024, 11, 20)
        self.divisor = 500
        self.players = {
            n: Player(f"Joueur {chr(64 + n) * 3}", "FR", str(950 + 50 * n) if n <= 10 else "")
            for n in range(1, 21)
        }
        self.tournaments: dict[str, Tournament] = {}
        self.add()
        self.add()

    def add(self) -> None:
        entrants = [n + self.dice.choice([0, 0, 10]) for n in self.dice.sample(range(1, 11), 8)]
        day = self.as_of + timedelta(self.dice.randint(-500, 30))
        scores = self.dice.choices(SCORES, k=12)
        self.tournaments[f"t{self.dice.getrandbits(32)}"] = Tournament(day, entrants, scores)

    def correct(self) -> None:
        scores = self.dice.choice(list(self.tournaments.values())).scores
        game = self.dice.randrange(len(scores))
        scores[game] = self.dice.choice([other for other in SCORES if other != scores[game]])

    def remove(self) -> None:
        if len(self.tournaments) > 1:
            del self.tournaments[self.dice.choice(list(self.tournaments))]

    def merge(self) -> None:
        survivor = self.dice.randint(1, 10)
        self.players[survivor + 10].merged_into = str(survivor)

    def hide(self) -> None:
        player = self.players[self.dice.randint(1, 10)]
        player.anonymous = "" if player.anonymous else "yes"

    def move(self) -> None:
        self.players[self.dice.randint(1, 10)].country = self.dice.choice(["BE", "DE", "ES"])

    def amend(self) -> None:
        self.divisor = 900 - self.divisor

    def wait(self) -> None:
        self.as_of += timedelta(self.dice.choice([1, 15, 41, 42, 200]))

    def go_back(self) -> None:
        self.as_of = max(OPENING, self.as_of - timedelta(self.dice.choice([1, 60, 330])))

    def edit(self, count: int) -> None:
        """Every kind of edit comes once in each twelve, in an order that the seed gives."""
        kinds = [self.add, self.add, self.correct, self.correct, self.remove, self.merge]
        kinds += [self.hide, self.move, self.amend, self.wait, self.wait, self.go_back]
        for done in range(count):
            if done % len(kinds) == 0:
                self.dice.shuffle(kinds)
            kinds[done % len(kinds)]()

    def write(self, folder: Path) -> None:
        shutil.rmtree(folder, ignore_errors=True)
        (folder / "results").mkdir(parents=True)
        (folder / "federation.yaml").write_text(
            f"name: Invented\nlanguages: [en]\nopening_date: {OPENING}\nclosed_through: 2024\n"
            f"rules:\n  elo: {{scale: {self.divisor}}}\n"
        )
        rows = ["id,name,country,rating,merged_into,anonymous"]
        rows += [",".join([str(n), *vars(player).values()]) for n, player in self.players.items()]
        (folder / "players.csv").write_text("\n".join(rows) + "\n")
        for name, tournament in self.tournaments.items():
            write_tournament(folder / "results" / name, tournament)


def write_tournament(folder: Path, tournament: Tournament) -> None:
    folder.mkdir()
    (folder / "tournament.yaml").write_text(
        f"name: Open\nstart: {tournament.day}\nwaive: duplicate-tournament\n"
    )
    rows = ["round,player_a,player_b,score_a,score_b"]
    for game, scores in enumerate(tournament.scores):
        past, table = divmod(game, 4)
        home, away = tournament.entrants[table], tournament.entrants[4 + (table + past) % 4]
        rows.append(f"{past + 1},{home},{away},{scores}")
    (folder / "games.csv").write_text("\n".join(rows) + "\n")


if __name__ == "__main__":
    federation = Federation(int(sys.argv[2]))
    federation.edit(int(sys.argv[3]))
    federation.write(Path(sys.argv[1]))
    print(federation.as_of)
