"""`totalCount` comes from running totals, which must agree with the list."""

from itertools import product

from domain.match.commands import Origin
from domain.match.entries import Status
from projections.matches.queries import MatchFilter, MatchQueries
from tests.projections.histories import live_matches


def test_every_count_is_the_length_of_its_list_as_matches_change_status_and_are_set_aside(
    filled, monkeypatch
):
    follower, queries = filled.followers["matches"], MatchQueries(filled.database.transaction)
    monkeypatch.setattr(follower.projection, "batch_size", 30)
    follower.catch_up()
    with filled.database.transaction() as connection:
        follower.projection.forget(connection, live_matches()[0][0].after.id)

    counts = set()
    insider = next(each[0].after.setup.creator for each in live_matches() if each[0].after.terms.private)
    filters = product(
        (None, "duel"),
        (None, Status.PLAYING, Status.FINISHED, Status.SEALED),
        (None, Origin.LIVE),
        (None, "cup", ""),
        (None, "bob"),
    )
    for wanted, caller in product((MatchFilter(*each) for each in filters), (None, insider)):
        counts.add(count := queries.count(wanted, caller))
        assert count == len(queries.page(wanted, caller, 100, None).edges), (wanted, caller)

    assert queries.count(MatchFilter(), insider) > queries.count(MatchFilter(), None)
    assert len(counts) > 8
