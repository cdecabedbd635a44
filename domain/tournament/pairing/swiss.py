"""A Swiss round. Pairs are the best that there are; larger tables are improved from a split by points."""

from collections.abc import Sequence
from itertools import islice
from math import ceil
from random import Random

from domain.tournament.pairing.field import Entrant, Field, Pairing, repeats_in, seated
from domain.tournament.pairing.larger_tables import with_fewer_repeats
from domain.tournament.pairing.matching import cheapest_matching

_REPEAT, _THIRD_TIME, _POINTS, _SAME_WISH = 2**54, 2**40, 2**10, 1
"""The cost of each flaw in a pair. One of each outweighs all the lesser flaws of the largest round together."""
_NEARBY = 64
"""In places. A larger field is first paired within this distance, which is several times quicker."""


def swiss_round(field: Field) -> Pairing:
    """With no results yet it is a draw by lots, which is quick. Any later round is slow work."""
    random = Random(field.seed)
    entrants = sorted(random.sample(field.entrants, len(field.entrants)), key=lambda each: -each.points)
    have_met = any(each.met for each in entrants)
    if have_met and field.seats == 2:
        nearby = _pairs(entrants, _NEARBY)
        is_flawless = 2 * len(nearby.tables) + len(nearby.byes) == len(entrants) and not repeats_in(
            field, nearby
        )
        return nearby if is_flawless or len(entrants) <= _NEARBY else _pairs(entrants, len(entrants))
    sizes = table_sizes(len(entrants), field.seats, field.fewest_seats)
    byes = sorted(entrants, key=lambda each: (each.byes, each.points))[: len(entrants) - sum(sizes)]
    rest = (each for each in entrants if each not in byes)
    tables = [list(islice(rest, size)) for size in sizes]
    return seated(with_fewer_repeats(tables, random) if have_met else tables, byes)


def table_sizes(players: int, seats: int, fewest: int) -> list[int]:
    """As few tables as seat everyone, and as even as can be. If one would be too small, full ones and byes."""
    count = ceil(players / seats)
    if players < count * fewest:
        return [seats] * (players // seats)
    return [players // count + (number < players % count) for number in range(count)]


def _pairs(entrants: Sequence[Entrant], reach: int) -> Pairing:
    """In an odd field one more node stands for the bye. Only those who have had the fewest can be matched with it."""
    bye = len(entrants)
    halves = [round(2 * each.points) for each in entrants]
    leads = [round(2 * each.lead) for each in entrants]
    costs = [
        (
            a,
            b,
            _REPEAT * entrants[a].met.get(entrants[b].id, 0) ** 2
            + _POINTS * (halves[a] - halves[b]) ** 2
            + _clash(leads[a], leads[b]),
        )
        for a in range(bye)
        for b in range(a + 1, min(a + reach, bye))
    ]
    if bye % 2:
        fewest, lowest = min(each.byes for each in entrants), min(halves)
        costs += [
            (a, bye, _POINTS * (halves[a] - lowest + 1) ** 2)
            for a in range(bye)
            if entrants[a].byes == fewest
        ]
    pairs = cheapest_matching(bye + bye % 2, costs)
    return seated(
        ((entrants[a], entrants[b]) for a, b in pairs if b != bye),
        (entrants[a] for a, b in pairs if b == bye),
    )


def _clash(one: int, other: int) -> int:
    """Each is how many more times a player has gone first than second. If both lean one way, one must lean further."""
    if one * other <= 0:
        return 0
    return _SAME_WISH if min(abs(one), abs(other)) == 1 else _THIRD_TIME
