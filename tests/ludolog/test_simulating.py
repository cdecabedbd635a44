"""`ludolog simulate` on several cores."""

import os
import signal
import subprocess

from application.matches.simulation import Experiment, Played, store_in_batches
from domain.match.commands import Create
from domain.match.entries import Kind
from domain.match.events import TOPICS
from ludolog._runtime.store import open_store
from tests.support.server import LUDOLOG, PATIENCE, environment, run_ludolog
from tests.support.waiting import eventually


def count(store, kind):
    return len(store.log.following(0, 10**6, [TOPICS[kind]]))


def test_a_seed_gives_the_same_games_in_the_same_order_whatever_the_jobs(tmp_path):
    def games(jobs):
        database = str(tmp_path / f"{jobs}.db")
        done = run_ludolog("simulate", "duel", "--matches", "20", "--jobs", jobs, "--database", database)
        assert "Stored 20 new" in done.stdout, done.stderr
        assert run_ludolog("verify", "--database", database).returncode == 0
        with open_store(database) as store:
            events = [
                (each.position, each.event()) for each in store.log.following(0, 10**6, TOPICS.values())
            ]
        return [(position, e.originator_id, e.entry.move, e.entry.facts) for position, e in events]

    assert games("1") == games("2")


def test_a_match_that_another_run_stored_does_not_cost_the_rest_of_its_batch(database):
    with open_store(database) as store:
        games = store.games
        experiment = Experiment.checked(games, Create("duel", 2, simulated=True), None, 0)
        played = [Played.of(experiment.play(games, index), games) for index in range(3)]
        store.log.append(*played[1])

        assert sum(store_in_batches(store.log, played)) == 2
        assert count(store, Kind.SEALED) == 3


def test_ctrl_c_stops_every_process_and_leaves_only_whole_matches(tmp_path):
    database = str(tmp_path / "ludolog.db")
    command = [*LUDOLOG, "simulate", "duel", "--matches", "1000000", "--jobs", "2", "--database", database]
    with (
        open_store(database) as store,
        subprocess.Popen(
            command, env=environment(None), stderr=subprocess.PIPE, text=True, start_new_session=True
        ) as process,
    ):
        try:
            eventually(lambda: store.log.last_position() or None, "the first batch")
            os.killpg(process.pid, signal.SIGINT)
            # The workers share the pipe, so it closes only once they have ended too.
            _, errors = process.communicate(timeout=PATIENCE)
        finally:
            process.kill()

        assert process.returncode == 130
        assert [line.partition(".")[0] for line in errors.splitlines()] == ["Stopped"]
        assert count(store, Kind.CREATED) == count(store, Kind.SEALED) > 0
