"""A tournament's standings from its sealed matches alone, for whoever does not take the server's word."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from domain.match.commands import Fixture
from domain.match.match import Match
from domain.shared.messages import say
from domain.shared.refusal import invalid
from domain.tournament.commands import Format
from domain.tournament.standings import Result, Standing, standings


class Recount(NamedTuple):
    standings: list[Standing]
    missing: list[tuple[int, int | None]]
    """Each round and table that no match was given for; with no table, a whole round before the last one given."""


def recount(matches: Iterable[Match]) -> Recount:
    """A match that is given twice counts once. Raises a refusal if they are not all of one tournament."""
    fixtures: list[Fixture] = []
    paired: set[str] = set()
    results: dict[tuple[int, int], Result] = {}
    for match in {each.state.receipt: each for each in matches}.values():
        fixture = match.terms.tournament
        if fixture is None or fixture.format not in list(Format) or match.outcome is None:
            raise invalid(say("match {id} is not from a tournament", id=str(match.id)))
        if fixtures and fixture.id != fixtures[0].id:
            raise invalid(say("match {id} is from another tournament than the first", id=str(match.id)))
        fixtures.append(fixture)
        if not match.is_void:
            if (fixture.round, fixture.table) in results:
                raise invalid(
                    say(
                        "table {table} of round {round} has two results",
                        table=fixture.table,
                        round=fixture.round,
                    )
                )
            results[fixture.round, fixture.table] = Result(match.terms.players, match.outcome.winners)
        paired.update(match.terms.players)
    byes = [player for each in {each.round: each for each in fixtures}.values() for player in each.byes]
    return Recount(
        standings(Format(fixtures[0].format), paired, list(results.values()), byes), list(_missing(fixtures))
    )


def _missing(fixtures: Sequence[Fixture]) -> Iterator[tuple[int, int | None]]:
    given: defaultdict[int, set[int]] = defaultdict(set)
    for each in fixtures:
        given[each.round].add(each.table)
    counts = {each.round: each.tables for each in fixtures}
    for number in range(1, max(counts) + 1):
        if number not in counts:
            yield number, None
        yield from (
            (number, table) for table in range(1, counts.get(number, 0) + 1) if table not in given[number]
        )
