"""All that a Swiss pairing depends on, and what any pairing gives. Both can be sent to another process."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from domain.tournament.tournament import TableStatus, Tournament


class Entrant(NamedTuple):
    id: str
    points: float
    byes: int
    met: Counter[str]
    lead: Fraction
    """The first turns that they have had, less their share: a half for each table of two, a third for one of three."""
    last_began: int
    """The latest round in which they had the first turn, or 0."""


class Field(NamedTuple):
    entrants: Sequence[Entrant]
    seats: int
    fewest_seats: int
    seed: str


class Pairing(NamedTuple):
    tables: Sequence[tuple[str, ...]]
    """Each in seat order. Seat 0 has the first turn."""
    byes: tuple[str, ...]


def field_of(tournament: Tournament) -> Field:
    met: defaultdict[str, Counter[str]] = defaultdict(Counter)
    lead: defaultdict[str, Fraction] = defaultdict(Fraction)
    last_began: dict[str, int] = {}
    for each in tournament.rounds:
        for players in (table.players for table in each.tables if table.status is TableStatus.COUNTED):
            last_began[players[0]] = each.number
            lead[players[0]] += 1
            for player in players:
                lead[player] -= Fraction(1, len(players))
                met[player].update(other for other in players if other != player)
    playing = set(tournament.playing)
    entrants = [
        Entrant(
            row.player,
            float(row.points),
            row.byes,
            met[row.player],
            lead[row.player],
            last_began.get(row.player, 0),
        )
        for row in tournament.standings
        if row.player in playing
    ]
    terms, seed = tournament.terms, f"{tournament.id}:{len(tournament.rounds) + 1}"
    return Field(entrants, terms.seats_per_table, terms.fewest_seats, seed)


def seated(tables: Iterable[Sequence[Entrant]], byes: Iterable[Entrant]) -> Pairing:
    """The leaders' table comes first. At each, whoever is furthest short of their share of first turns begins."""
    best_first = sorted(tables, key=lambda table: -sum(each.points for each in table) / len(table))
    in_seat_order = (sorted(table, key=lambda each: (each.lead, each.last_began)) for table in best_first)
    return Pairing(
        [tuple(each.id for each in table) for table in in_seat_order], tuple(each.id for each in byes)
    )


def repeats_in(field: Field, pairing: Pairing) -> int:
    """The pairs at its tables who have met before."""
    met = {each.id: each.met for each in field.entrants}
    return sum(other in met[one] for table in pairing.tables for one, other in combinations(table, 2))
