"""Processes that share a database start together, race for the same duty, and see each other's work."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime

import psycopg

from tests.support.matches import start
from tests.support.server import Server, run_ludolog
from tests.support.stores import execute, is_postgres
from tests.support.waiting import eventually

WAITING_TO_APPEND = """
    SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND wait_event_type = 'Lock' AND query LIKE 'SELECT ludolog_append%'"""


@contextmanager
def started_together(count, database, *flags):
    with ExitStack() as stack:
        with ThreadPoolExecutor(count) as pool:
            servers = list(pool.map(stack.enter_context, [Server(database, *flags) for _ in range(count)]))
        yield servers


@contextmanager
def racing_to_append(database):
    """PostgreSQL lets nobody append until two processes are trying to. SQLite does not show who waits."""
    if not is_postgres(database):
        yield
        return
    with psycopg.connect(database) as gate:
        gate.execute("LOCK TABLE ludolog_events IN EXCLUSIVE MODE")
        yield
        # A process has one writer and one heartbeat, so four waiters are both processes' writers.
        eventually(lambda: execute(database, WAITING_TO_APPEND) == [(4,)], "both processes to try")


def test_processes_that_start_at_once_on_an_empty_database_all_serve_one_match(database):
    with started_together(3, database) as servers:
        players = [server.register() for server in servers]
        match = start(players, "odd_one_out")
        for player in players:
            last = player.play(match, "choose fist")

        assert [player.match(match)["receipt"] for player in players] == [last["receipt"]] * 3
        assert [player.matches(asOf=last["position"])["totalCount"] for player in players] == [1] * 3
        assert not any("Traceback" in server.log for server in servers)


def test_deadlines_missed_while_down_fire_once_each_when_two_processes_race(database):
    with Server(database, "--restart-grace", "600") as server:
        players = server.players(2)
        matches = [start(players, secondsPerMove=1) for _ in range(8)]
        deadline = datetime.fromisoformat(players[0].match(matches[-1])["deadline"])
    eventually(lambda: datetime.now(UTC) > deadline, "the deadlines to pass")

    with ExitStack() as stack:
        with racing_to_append(database):
            servers = stack.enter_context(started_together(2, database, "--restart-grace", "0"))
        viewers = [server.client() for server in servers]
        eventually(lambda: all(viewers[0].status(m) == "FINISHED" for m in matches), "the timeouts")

        for viewer in viewers:
            logs = [viewer.match(match, "log { kind }")["log"] for match in matches]
            assert [log.count({"kind": "TIMED_OUT"}) for log in logs] == [1] * len(matches)
        assert not any("Traceback" in server.log for server in servers)


def test_play_goes_on_while_simulate_writes_to_the_same_sqlite_file(tmp_path):
    database = str(tmp_path / "ludolog.db")
    with Server(database) as server, ThreadPoolExecutor(1) as pool:
        players, played = server.players(2), 0
        simulating = pool.submit(
            run_ludolog, "simulate", "duel", "--matches", "6", "--jobs", "1", "--database", database
        )
        while not simulating.done():
            match = start(players)
            players[0].resign(match)
            for player in players:
                player.accept(match)
            played += 1
        position = players[0].command("createMatch", input={"game": "duel", "seats": 2})["position"]

        def sealed(origin):
            return players[0].matches(filter={"origin": origin, "status": "SEALED"}, asOf=position)

        assert simulating.result().returncode == 0, simulating.result().stderr
        assert (sealed("SIMULATED")["totalCount"], sealed("LIVE")["totalCount"]) == (6, played)
        assert "Traceback" not in server.log
    assert run_ludolog("verify", "--database", database).returncode == 0
