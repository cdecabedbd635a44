"""A match whose stored events are damaged is set aside and reported. Nothing else suffers."""

import json
from collections import Counter

import pytest
from msgspec.structs import replace

from application.store import aggregate_type
from application.store.errors import NewerFormat
from ludolog._runtime.store import open_store
from projections.engine.follower import Stopped
from tests.projections.histories import keep, played, rebuilt_tables, tables
from tests.support.client import QueryFailed
from tests.support.matches import start
from tests.support.server import Server, run_ludolog
from tests.support.stores import count_events
from tests.support.waiting import eventually


def changed(event, **changes):
    return replace(event, **changes)


DAMAGE = {
    "a gap": (5, lambda events: events[:4] + events[5:]),
    "no beginning": (1, lambda events: events[2:]),
    "another history": (6, lambda events: [*events[:5], changed(events[5], receipt=bytes(32)), *events[6:]]),
    "an entry that cannot be read": (
        6,
        lambda events: [*events[:5], changed(events[5], text=b"[]"), *events[6:]],
    ),
}


def store_damaged(store):
    """Sealed matches, with their snapshots, as a process that went on from memory left them. Gives the bad versions."""
    versions = {}
    for name, (version, damage) in DAMAGE.items():
        applied = played("duel", name)
        store.log.append(
            damage([each.event for each in applied]), store.matches.type.snapshots_among(applied)
        )
        versions[str(applied[0].after.id)] = version
    return versions


def test_a_server_opens_the_store_and_names_each_damaged_match(database, metric):
    with open_store(database) as store:
        damaged = store_damaged(store)
        keep(store, played("duel", "sound"))

    with Server(database, "--restart-grace", "0") as server:
        players = server.players(2)
        timed = start(players, secondsPerMove=1)
        eventually(lambda: players[0].status(timed) == "FINISHED", "the clock to fire")
        position = players[0].accept(timed)["position"]
        assert players[0].matches(asOf=position)["totalCount"] == 2
        assert players[0].query(f'{{ stats(game: "duel", asOf: "{position}") {{ matches }} }}') == {
            "matches": 1
        }
        assert metric(server, "ludolog_damaged_matches") == len(DAMAGE)
        stored = count_events(database)
        for match, version in damaged.items():
            for request in (players[0].match, players[0].join):
                with pytest.raises(
                    QueryFailed, match=f"match {match} is damaged at version {version},"
                ) as failure:
                    request(match)
                assert failure.value.code == "DAMAGED"
        assert (count_events(database), "Traceback" in server.log) == (stored, False)

    status, verified, exported = (
        run_ludolog(*command, "--database", database)
        for command in (("projections", "status"), ("verify",), ("export", "matches"))
    )
    assert (status.returncode, verified.returncode, exported.returncode) == (0, 1, 0)
    assert "2 of 6 matches sound" in verified.stdout
    assert json.loads(exported.stdout)["match_id"] == str(played("duel", "sound")[0].after.id)
    for match, version in damaged.items():
        assert f"Set aside: match {match} is damaged at version {version}: " in status.stdout
        assert f"match {match}: NOT SOUND at version {version}: " in verified.stderr
        assert f"Left out match {match}, " in exported.stderr


@pytest.mark.parametrize("batch_size", [1, 7])
def test_read_models_leave_it_out_wherever_batches_end_and_snapshots_stand(database, monkeypatch, batch_size):
    monkeypatch.setattr(aggregate_type, "SNAPSHOT_EVERY", 8)
    with open_store(database) as store:
        keep(store, played("duel", "sound"))
        store.catch_up()
        without_damage = tables(store)
        store_damaged(store)
        for follower in store.followers.values():
            follower.projection.batch_size = batch_size

        store.catch_up()

        assert tables(store) == without_damage == rebuilt_tables(store)


def test_an_event_of_a_newer_format_is_no_damage_and_is_never_passed_over(database, monkeypatch):
    with open_store(database) as store:
        with monkeypatch.context() as newer:
            newer.setattr("application.matches.match_type.EVENT_SCHEMA", 99)
            keep(store, played("duel", "sound"))

        with pytest.raises(Stopped, match=NewerFormat.__name__):
            store.catch_up()


def test_the_feed_leaves_out_only_what_cannot_be_read_and_resumes_after_it(database):
    with open_store(database) as store:
        keep(store, sound := played("duel", "sound"))
        damaged = store_damaged(store)

    done = run_ludolog("export", "events", "--database", database)
    again = run_ludolog("export", "events", "--database", database, "--after", done.stderr.split()[-1])

    events = Counter(json.loads(line)["matchId"] for line in done.stdout.splitlines())
    assert events == Counter(
        {str(sound[0].after.id): len(sound)} | {match: bad - 1 for match, bad in damaged.items()}
    )
    assert all(done.stderr.count(match) == 1 for match in damaged)
    assert (again.returncode, again.stdout) == (0, "")
