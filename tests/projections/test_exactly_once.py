"""No crash, rival, slow commit or rebuild makes a read model lose or double an event."""

import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import psycopg
import pytest

from application.store.errors import Conflict
from ludolog._runtime.store import open_store
from projections.engine.follower import Stopped
from tests.projections.histories import GAMES, keep, live_matches, rebuilt_tables, tables
from tests.projections.recount import exports, ludolog, projected, recounted
from tests.support.server import environment
from tests.support.simulated_tournaments import simulation
from tests.support.stores import events_table
from tests.support.waiting import PATIENCE, eventually

DIES_IN_ITS_SECOND_BATCH = """
import os, signal, sys
from ludolog._runtime.store import open_store

def write_and_die(connection, prepared):
    write(connection, prepared)
    os.kill(os.getpid(), signal.SIGKILL)

with open_store(sys.argv[1]) as store:
    follower = store.followers[sys.argv[2]]
    follower.projection.batch_size = 4
    follower.step()
    write, follower.projection.write = follower.projection.write, write_and_die
    follower.step()
"""


def test_a_rebuild_gives_the_tables_that_following_play_gave(empty):
    swiss = simulation(9)
    list(islice(swiss.play(rounds=3), 2))
    matches = [*live_matches(), swiss.applied]
    for start in range(0, max(map(len, matches)), 15):
        for applied in matches:
            if part := applied[start : start + 15]:
                keep(empty, part)
        empty.catch_up()
    followed = tables(empty)

    assert all(followed.values())
    assert rebuilt_tables(empty) == followed


@pytest.mark.parametrize("name", ["ratings", "statistics"])
def test_a_follower_killed_between_writing_and_committing_loses_and_doubles_nothing(filled, database, name):
    command = [sys.executable, "-c", DIES_IN_ITS_SECOND_BATCH, database, name]
    killed = subprocess.run(command, env=environment(), timeout=PATIENCE)
    assert killed.returncode == -signal.SIGKILL
    assert 0 < filled.followers[name].progress().position < filled.log.last_position()

    filled.catch_up()

    assert tables(filled) == rebuilt_tables(filled)


def test_of_two_followers_that_prepare_the_same_batch_only_one_writes_it(filled, database):
    def race(ours, theirs):
        prepare = ours.projection.prepare

        def prepare_while_overtaken(batch):
            ours.projection.prepare = prepare
            theirs.step()
            return prepare(batch)

        ours.projection.prepare = prepare_while_overtaken
        ours.projection.batch_size = theirs.projection.batch_size = (
            50 if ours.projection.name in ("matches", "deadlines") else 3
        )
        assert ours.step() == (0, False)
        with ThreadPoolExecutor() as threads:
            for running in [threads.submit(follower.catch_up) for follower in (ours, theirs)]:
                running.result()

    with open_store(database) as rival:
        for name, follower in filled.followers.items():
            race(follower, rival.followers[name])

    assert tables(filled) == rebuilt_tables(filled)


def test_a_failing_projection_stops_alone_says_so_and_skips_nothing(filled, database, monkeypatch):
    failing = filled.followers["statistics"]
    failing.projection.batch_size = 4
    reached, _ = failing.step()
    before, write = tables(filled, "statistics"), failing.projection.write

    def write_and_fail(connection, prepared):
        write(connection, prepared)
        raise ValueError("a bad sum")

    with monkeypatch.context() as patched:
        patched.setattr(failing.projection, "write", write_and_fail)
        for _ in range(2):
            with pytest.raises(Stopped, match=r"statistics.*a bad sum"):
                failing.catch_up()
        for name in ("matches", "ratings", "deadlines"):
            filled.followers[name].catch_up()

    assert (failing.progress().position, tables(filled, "statistics")) == (reached, before)
    status = ludolog(database, "projections", "status")
    assert (status.exit_code, status.output.count("up to date")) == (1, 3)
    assert f"statistics stopped after position {reached}: ValueError('a bad sum')" in status.output

    failing.catch_up()

    assert ludolog(database, "projections", "status").exit_code == 0
    assert tables(filled) == rebuilt_tables(filled)


def commit_slowly(store, database, slow, quick):
    """Hold one match's commit open while another is stored and the read models follow."""
    with psycopg.connect(database, autocommit=True) as gate, ThreadPoolExecutor() as threads:
        gate.execute(f"""
            CREATE FUNCTION wait_at_gate() RETURNS trigger LANGUAGE plpgsql
                AS 'BEGIN PERFORM pg_advisory_xact_lock(7, 7); RETURN NULL; END';
            CREATE CONSTRAINT TRIGGER slow_commit AFTER INSERT ON {events_table(database)} INITIALLY DEFERRED
                FOR EACH ROW WHEN (NEW.originator_id = '{slow[0].after.id}') EXECUTE FUNCTION wait_at_gate();
            SELECT pg_advisory_lock(7, 7)""")

        def waiting():
            blocked = (
                "SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
            )
            return gate.execute(blocked).rowcount

        try:
            held = threads.submit(keep, store, slow)
            eventually(waiting, "the slow commit to reach the gate")
            overtaking = threads.submit(keep, store, quick)
            eventually(lambda: overtaking.done() or waiting() == 2, "the quick commit to land or to queue")
            store.catch_up()
        finally:
            gate.execute("SELECT pg_advisory_unlock(7, 7)")
        held.result()
        overtaking.result()


def test_conflicts_a_slow_commit_and_a_restart_leave_the_statistics_exact(postgres, fresh_store, tmp_path):
    """Only on PostgreSQL: SQLite has one writer, so no commit can overtake another."""
    slow, quick, *others = live_matches()[:20]
    with fresh_store(postgres) as database:
        with open_store(database) as store:
            for applied in others[:9]:
                keep(store, applied[:5])
                with pytest.raises(Conflict):
                    keep(store, applied[4:])
                keep(store, applied[5:])
            commit_slowly(store, database, slow, quick)

        with open_store(database) as store:
            keep(store, *others[9:])
            store.catch_up()
            exported = exports(database, tmp_path)

            assert len(exported["matches"]) == 20
            for game in GAMES:
                assert projected(store, game, "LIVE") == recounted(exported, game, "LIVE")
            assert tables(store) == rebuilt_tables(store)
