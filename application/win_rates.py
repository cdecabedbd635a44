"""Win rates and their intervals, and what they are compared by. The statistics and the arena share these."""

from collections.abc import Iterator, Mapping, Sequence
from math import sqrt
from statistics import NormalDist
from typing import Any, NamedTuple

from domain.table.containment import contained
from domain.table.facts import StoredFact
from domain.table.game import Game

TURN_ORDER = "turn_order"

_Z = NormalDist().inv_cdf(0.975)


class WinRate(NamedTuple):
    key: str
    played: int
    won: int
    low: float
    high: float


def wilson_interval(won: int, played: int) -> tuple[float, float]:
    """At 95%. Unlike the normal interval it stays honest for few games, and for rates near 0 or 1."""
    centre = (won + _Z**2 / 2) / (played + _Z**2)
    half = _Z * sqrt(won * (played - won) / played + _Z**2 / 4) / (played + _Z**2)
    return (centre - half if won else 0.0), (centre + half if won < played else 1.0)


def win_rates(played: Mapping[str, int], won: Mapping[str, int]) -> list[WinRate]:
    """In the order of their keys, with numbers in the order of their values."""
    keys = sorted(played, key=lambda key: (len(key) if key.isdigit() else 0, key))
    return [WinRate(key, played[key], won[key], *wilson_interval(won[key], played[key])) for key in keys]


def deck_dimension(game: Game[Any]) -> str | None:
    return contained(lambda: next((name for name, each in game.dimensions.items() if each.is_deck), None))


def turn_order(turns: Sequence[int], seats: int) -> list[int]:
    """By seat, from 1 for the seat that went first. Seats that never had a turn follow in seat order."""
    first = turns[0] if turns else 0
    order = list(dict.fromkeys([*turns, *((first + step) % seats for step in range(seats))]))
    return [order.index(seat) + 1 for seat in range(seats)]


def seats_by_dimension(
    game: Game[Any], seats: int, facts: Sequence[StoredFact]
) -> Iterator[tuple[str, str, int]]:
    """Each of the game's dimensions, with a key of it and a seat to which that applied. There may be repeats."""
    for name, dimension in game.dimensions.items():
        told_in = {fact.fact_name for fact in dimension.facts}
        for fact in (fact for fact in facts if fact.name in told_in):
            key = fact.data[dimension.field]
            concerned = [fact.data["seat"]] if "seat" in fact.data else range(seats)
            yield from ((name, str(dimension.if_none if key is None else key), seat) for seat in concerned)
