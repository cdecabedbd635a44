"""However a store refuses writes: commands are UNAVAILABLE, /readyz fails, and nobody loses on time for it."""

import resource
import sqlite3
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import urlsplit

import psycopg
import pytest

from application.store.errors import Unavailable
from ludolog._runtime.store import connect
from tests.support.matches import start
from tests.support.outages import await_readiness, retried, unavailable
from tests.support.postgres import fresh_database
from tests.support.server import Server
from tests.support.stores import execute
from tests.support.waiting import eventually

GRACE = ("--restart-grace", "3")
FIRST_TO_ACT = {"toAct": 0}
OTHER_SESSIONS = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"


@contextmanager
def share_lock(server):
    with psycopg.connect(server.database) as connection:
        connection.execute("LOCK TABLE ludolog_events IN SHARE MODE")
        yield


@contextmanager
def read_only(server):
    """Sessions that begin meanwhile stay read-only afterwards."""
    name = urlsplit(server.database).path[1:]
    with psycopg.connect(server.database, autocommit=True) as connection:
        connection.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        connection.execute(f"SELECT pg_terminate_backend(pid) {OTHER_SESSIONS}")
        yield
        connection.execute(f"ALTER DATABASE {name} RESET default_transaction_read_only")


@contextmanager
def failing_rows(server):
    """Only real events are refused, as when the table cannot grow. The error is of no class that we know."""
    execute(
        server.database,
        """CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE ''no room''; END';
        CREATE TRIGGER refuse BEFORE INSERT ON ludolog_events FOR EACH ROW EXECUTE FUNCTION refuse()""",
    )
    yield
    execute(server.database, "DROP FUNCTION refuse CASCADE")


@contextmanager
def another_writer(server):
    with closing(sqlite3.connect(server.database, isolation_level=None, timeout=30)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def aborting_trigger(server):
    """SQLite reports this as a broken constraint, as it does a conflict."""
    execute(
        server.database,
        "CREATE TRIGGER no BEFORE INSERT ON stored_events BEGIN SELECT RAISE(ABORT, 'no'); END",
    )
    yield
    execute(server.database, "DROP TRIGGER no")


@contextmanager
def file_size_limit(server):
    """It strikes this one process, whose every commit adds to the write-ahead log."""
    with closing(sqlite3.connect(server.database, isolation_level=None)) as reader:
        reader.executescript(
            "BEGIN; SELECT * FROM players"
        )  # So that the log does not start again from its top.
        before = resource.prlimit(server.pid, resource.RLIMIT_FSIZE)
        size = Path(f"{server.database}-wal").stat().st_size
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (size, before[1]))
        yield
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, before)


def await_running_clocks(players):
    match = start(players, secondsPerMove=1)
    eventually(lambda: players[0].status(match) == "FINISHED", "the grace to end, and a clock to fire")


def assert_a_timely_move_survives(fault, server):
    players = server.players(2)
    await_running_clocks(players)
    match = start(players, secondsPerMove=2, position=FIRST_TO_ACT)
    version, deadline = players[0].match(match, "version deadline").values()

    with fault(server):
        with unavailable(server):
            players[0].play(match, "draw_card", commandId="in time")
        await_readiness(server, 503)
        eventually(lambda: datetime.now(UTC) > datetime.fromisoformat(deadline), "the clock to run out")
        assert server.http.get("/readyz").status_code == 503
        assert retried(lambda: players[0].version(match)) == version
    await_readiness(server)

    assert retried(lambda: players[0].play(match, "draw_card", commandId="in time"))["version"] == version + 1
    assert "Traceback" not in server.log


@pytest.mark.parametrize("fault", [share_lock, read_only, failing_rows])
def test_on_postgresql(fault, postgres):
    with fresh_database(postgres) as database, Server(database, *GRACE) as server:
        assert_a_timely_move_survives(fault, server)


@pytest.mark.parametrize("fault", [another_writer, aborting_trigger])
def test_on_sqlite(fault, tmp_path):
    with Server(str(tmp_path / "ludolog.db"), *GRACE) as server:
        assert_a_timely_move_survives(fault, server)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="prlimit is Linux's")
def test_a_healthy_process_waits_for_the_clients_of_one_that_cannot_write(tmp_path):
    database = str(tmp_path / "ludolog.db")
    with Server(database, "--restart-grace", "5") as struck, Server(database, "--restart-grace", "5"):
        assert_a_timely_move_survives(file_size_limit, struck)


def test_an_idle_process_notices_too(tmp_path):
    with Server(str(tmp_path / "ludolog.db")) as server:
        with another_writer(server):
            await_readiness(server, 503)
        await_readiness(server)
        assert server.register().create()


def test_discarding_read_only_connections_leaves_none_of_them_open(postgres):
    with fresh_database(postgres) as database, closing(connect(database, serving=True)) as connected:
        for _ in range(30):
            with connected.transaction(), pytest.raises(Unavailable), connected.transaction() as refused:
                refused.exec_driver_sql("SET TRANSACTION READ ONLY; CREATE TABLE no ()")

        sessions = f"SELECT count(*) {OTHER_SESSIONS}"
        eventually(lambda: execute(database, sessions) == [(1,)], "all but the last one in use to close")
