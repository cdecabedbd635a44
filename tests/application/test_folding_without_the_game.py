"""A stored match folds to the same state whether or not its game is installed."""

import pytest

from application.matches.repository import MatchRepository
from application.store import aggregate_type
from domain.match.registry import GameRegistry
from domain.shared.refusal import Refusal
from domain.table.changes import contents
from ludolog._runtime import store as wiring
from tests.projections.histories import fill, keep, live_matches, rebuilt_tables, tables

NO_GAMES = GameRegistry([])


def comparable(match):
    return match.setup, match.state, sorted(contents(match.table), key=repr)


def test_every_match_loads_the_same_from_events_and_from_snapshots(opened, monkeypatch):
    monkeypatch.setattr(aggregate_type, "SNAPSHOT_EVERY", 10)
    keep(opened, *live_matches())
    without_games = MatchRepository(opened.log, NO_GAMES)

    for match in (applied.after for events in live_matches() for applied in events[::7]):
        assert comparable(without_games.known(match.id, match.version)) == comparable(match)


def test_whatever_needs_the_rules_is_refused_with_the_cause(opened):
    keep(opened, played := live_matches()[0])
    match = MatchRepository(opened.log, NO_GAMES).known(played[0].after.id)

    with pytest.raises(Refusal, match=f"unknown game '{match.terms.game}'"):
        match.referee.scores(match.table)


def test_read_models_rebuild_the_same_but_for_the_win_rates_that_a_game_declares(
    opened, database, monkeypatch
):
    fill(opened)
    opened.catch_up()
    with_games = tables(opened)
    monkeypatch.setattr(wiring, "installed_games", lambda: NO_GAMES)

    with wiring.open_store(database) as store:
        without_games = rebuilt_tables(store)

    needs_no_game = [
        row for row in with_games["statistics"] if row[6].partition(":")[2] in ("", "turn_order")
    ]
    assert without_games == with_games | {"statistics": needs_no_game}
