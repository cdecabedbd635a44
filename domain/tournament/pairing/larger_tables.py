"""Keeping repeats few at tables of three or more, where no quick method is known to find the best round.

One player is lifted from each table, by preference one who has met a neighbour before. A weighted matching puts them
back in the best places, which is never worse. That is repeated for a fixed amount of work.
"""

from collections.abc import Sequence
from random import Random

from domain.tournament.pairing.field import Entrant
from domain.tournament.pairing.matching import cheapest_matching

_MOST_PASSES = 200
_WORK = 600_000
"""In pairs of players compared, over all passes."""
_REPEAT, _POINTS = 2**50, 2**12
_SHARES = 12
"""Points are counted in twelfths, which holds a win that is shared by two, three or four."""
_JITTER_BITS = 3
"""A small random cost, so that the search also moves between rounds that are equally good."""


def with_fewer_repeats(tables: list[list[Entrant]], random: Random) -> list[list[Entrant]]:
    count, players = len(tables), sum(map(len, tables))
    for _ in range(min(_MOST_PASSES, _WORK // (count * players) + 1)):
        lifted = [table.pop(_one_to_lift(table, random)) for table in tables]
        costs = [
            (one, count + number, _cost(entrant, table) + random.getrandbits(_JITTER_BITS))
            for one, entrant in enumerate(lifted)
            for number, table in enumerate(tables)
        ]
        for one, node in cheapest_matching(2 * count, costs):
            tables[node - count].append(lifted[one])
    return tables


def _one_to_lift(table: Sequence[Entrant], random: Random) -> int:
    weights = [1 + 9 * any(other.id in each.met for other in table) for each in table]
    return random.choices(range(len(table)), weights)[0]


def _cost(entrant: Entrant, neighbours: Sequence[Entrant]) -> int:
    cost = 0
    for other in neighbours:
        cost += _REPEAT * entrant.met.get(other.id, 0) ** 2
        cost += _POINTS * round(_SHARES * (entrant.points - other.points)) ** 2
    return cost
