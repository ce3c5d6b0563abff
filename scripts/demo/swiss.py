"""Plays one pool of an invented tournament: Swiss pairings, and results that follow strength."""

import random
from dataclasses import dataclass

ODD_PLAYER = 99

Row = dict[str, str | int]


@dataclass
class Entrant:
    id: int
    club: str
    strength: float
    army: str
    score: int = 0


def pair(waiting: list[Entrant], barred: set[frozenset[int]]) -> list[Entrant] | None:
    """The entrants in an order where each two in a row may meet, as near as can be to theirs."""
    if not waiting:
        return []
    first = waiting[0]
    for other in waiting[1:]:
        if frozenset((first.id, other.id)) not in barred:
            rest = pair([one for one in waiting[1:] if one is not other], barred)
            if rest is not None:
                return [first, other, *rest]
    return None


def fight(dice: random.Random, a: Entrant, b: Entrant) -> Row:
    sizes = dice.randint(19, 27), dice.randint(19, 27)
    chance = 1 / (1 + 10 ** ((b.strength - a.strength) / 500))
    losses = [dice.randint(4, size - 1) for size in sizes]
    luck = dice.random()
    if luck < 0.01:
        result, losses, scores = "mutual", list(sizes), (58, 58)
    elif luck < 0.01 + 0.9 * chance * (1 - chance):
        tenths = [10 * lost // size for lost, size in zip(losses, sizes)]
        result = "draw"
        scores = 40 + 2 * tenths[1] - tenths[0], 40 + 2 * tenths[0] - tenths[1]
    else:
        winner = 0 if dice.random() < chance else 1
        losses[1 - winner] = sizes[1 - winner]
        steps = 20 * losses[winner] // sizes[winner]
        result = "ab"[winner]
        scores = (100 - steps, 10 + steps) if winner == 0 else (10 + steps, 100 - steps)
    a.score += scores[0]
    b.score += scores[1]
    return {"result": result, "losses_a": losses[0], "size_a": sizes[0],
            "losses_b": losses[1], "size_b": sizes[1]}


def play_pool(dice: random.Random, field: list[Entrant], rounds: int) -> list[Row]:
    if len(field) % 2:
        field = [*field, Entrant(ODD_PLAYER, "", 850, dice.choice(field).army)]
    mates = {frozenset((a.id, b.id)) for a in field for b in field if a.club == b.club != ""}
    met: set[frozenset[int]] = set()
    rows: list[Row] = []
    for number in range(1, rounds + 1):
        order = sorted(field, key=lambda one: (one.id == ODD_PLAYER, -one.score, dice.random()))
        keeps_mates_apart = number <= (2 if rounds >= 4 else 1)
        seats = (pair(order, met | mates) if keeps_mates_apart else None) or pair(order, met)
        assert seats, "a pool has more rounds than opponents"
        for a, b in zip(seats[::2], seats[1::2]):
            met.add(frozenset((a.id, b.id)))
            row: Row = {"round": number, "player_a": a.id, "player_b": b.id,
                        "army_a": a.army, "army_b": b.army}
            if number > 1 and b.id != ODD_PLAYER and dice.random() < 0.008:
                row["result"] = "forfeit-b"
                a.score += 81
            else:
                row |= fight(dice, a, b)
            if number == rounds and a is seats[-2] and len(field) > 12 and dice.random() < 0.2:
                row["free"] = "yes"
            rows.append(row)
    return rows
