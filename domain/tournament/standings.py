"""Points, tie-breaks and places. They are counted in exact fractions, so that a tie is a tie."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from domain.tournament.commands import Format


class Result(NamedTuple):
    players: Sequence[str]
    winners: Sequence[int]
    """Their seats."""

    def points_of(self, seat: int) -> Fraction:
        """A win is worth 1 point, and winners who tie share it."""
        return Fraction(1, len(self.winners)) if seat in self.winners else Fraction()


class Standing(NamedTuple):
    place: int
    player: str
    points: Fraction
    tie_break: Fraction
    played: int
    byes: int


def standings(
    format: Format, players: Iterable[str], results: Sequence[Result], byes: Sequence[str]
) -> list[Standing]:
    """Best first. Players who are level on points and on the tie-break share a place, and are listed by id."""
    played, rested = Counter(player for result in results for player in result.players), Counter(byes)
    points = {player: Fraction(rested[player]) for player in {*players, *played, *rested}}
    for result in results:
        for seat in result.winners:
            points[result.players[seat]] += result.points_of(seat)
    tie_breaks = _tie_breaks(format, points, results)
    places: dict[tuple[Fraction, Fraction], int] = {}
    table: list[Standing] = []
    for player in sorted(points, key=lambda each: (-points[each], -tie_breaks[each], each)):
        merit = points[player], tie_breaks[player]
        table.append(
            Standing(places.setdefault(merit, len(table) + 1), player, *merit, played[player], rested[player])
        )
    return table


def _tie_breaks(
    format: Format, points: dict[str, Fraction], results: Sequence[Result]
) -> dict[str, Fraction]:
    """Buchholz: for each table, the mean of the opponents' points.

    In a round robin all have the same opponents, so that is multiplied by what was won there (Sonneborn-Berger).
    """
    sums = dict.fromkeys(points, Fraction())
    for result in results:
        at_the_table = sum(points[player] for player in result.players)
        for seat, player in enumerate(result.players):
            opposition = (at_the_table - points[player]) / (len(result.players) - 1)
            sums[player] += opposition if format is Format.SWISS else opposition * result.points_of(seat)
    return sums
