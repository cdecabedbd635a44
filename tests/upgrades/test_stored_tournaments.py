"""Every event that a tournament has ever stored still opens, and means what it did."""

import gzip
import json
from uuid import UUID

import pytest

from application.tournaments.tournament_type import EVENT_SCHEMA, TournamentType
from domain.shared.aggregates import apply_all
from domain.tournament.events import TOPICS
from tests.support.pinned import UNFINISHED


def kept(schema):
    """Each tournament's `id` and `events`, and the `status` and `standings` that its server gave."""
    return json.loads(
        gzip.decompress((UNFINISHED.parent / f"tournament-events-{schema}.json.gz").read_bytes())
    )


@pytest.mark.parametrize("schema", range(1, EVENT_SCHEMA + 1))
def test_each_kept_tournament_folds_to_the_standings_that_it_had(schema):
    stored = TournamentType()
    for each in kept(schema):
        rows = enumerate(each["events"], 1)
        events = [stored.decode(UUID(each["id"]), n, topic, state.encode()) for n, (topic, state) in rows]

        tournament = apply_all(stored.initial(events[0]), events)[-1].after

        assert [event.topic for event in events] == [topic for topic, _ in each["events"]]
        assert tournament.status == each["status"]
        assert [
            [r.place, r.player, float(r.points), float(r.tie_break)] for r in tournament.standings
        ] == each["standings"]


def test_every_kind_of_event_is_kept():
    assert {topic for each in kept(EVENT_SCHEMA) for topic, _ in each["events"]} == set(TOPICS.values())
