"""No wait on PostgreSQL is endless, and neither maintenance nor a frozen process stops play."""

import asyncio
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import httpx
import psycopg
import pytest

from tests.support.matches import start
from tests.support.network import Relay
from tests.support.outages import PROMISED_SECONDS, await_readiness, retried, unavailable
from tests.support.postgres import fresh_database
from tests.support.server import REPOSITORY, Server
from tests.support.stores import execute
from tests.support.waiting import eventually

FIRST_TO_ACT = {"toAct": 0}
PLAY = 'mutation ($id: ID!) { play(matchId: $id, move: "draw_card", commandId: "once") { __typename } }'
ROTATE = "mutation { rotateToken { __typename } }"
SLOW_TOKEN_AND_COMMIT = """
import asyncio, time
from application.write.writer import Writer
from infrastructure.accounts.store import SqlAccounts

owners = SqlAccounts.owners
SqlAccounts.owners = lambda self, wanted: time.sleep(5 * len(wanted)) or owners(self, wanted)
Writer.save = lambda *_: asyncio.Event().wait()
"""
SESSIONS = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND "


@pytest.fixture
def database(postgres):
    with fresh_database(postgres) as database:
        yield database


async def test_a_silent_network_fails_every_command_in_time_and_play_resumes_on_new_connections(database):
    with Relay(database) as relay, Server(relay.url) as server:
        players = server.players(2)
        matches = [start(players, position=FIRST_TO_ACT) for _ in range(12)]
        resigned = start(players)  # A command that is answered as unavailable may yet be committed.

        def over_http(request, *arguments):
            with unavailable(server):
                request(*arguments)

        async with players[0].socket() as socket:
            with relay.silent(for_good=True):
                async with asyncio.timeout(PROMISED_SECONDS):
                    plays = [await socket.subscribe(PLAY, id=match) for match in matches * 2]
                    await asyncio.gather(
                        asyncio.to_thread(over_http, players[0].resign, resigned),
                        asyncio.to_thread(over_http, server.register),
                        asyncio.to_thread(over_http, players[0].matches),
                    )
                    codes = {(await play.errors())[0]["extensions"]["code"] for play in plays}
                assert (codes, server.http.get("/readyz").status_code) == ({"UNAVAILABLE"}, 503)
        await_readiness(server)

        for match in matches:
            assert retried(lambda: players[0].play(match, "draw_card", commandId="once"))["version"] == 5  # noqa: B023
        assert "Traceback" not in server.log


def test_a_slow_check_of_the_token_and_a_slow_command_share_one_limit(database, tmp_path):
    """The token takes 5 of the command's seconds, and the commit never ends."""
    (tmp_path / "sitecustomize.py").write_text(SLOW_TOKEN_AND_COMMIT)
    with Server(database) as server:
        players = server.players(2)
        match = start(players, position=FIRST_TO_ACT)
    with Server(database, env={"PYTHONPATH": f"{REPOSITORY}{os.pathsep}{tmp_path}"}) as server:
        with unavailable(server):
            server.client(players[0].token).play(match, "draw_card")

        assert "a command waited for 9 seconds in all" in server.log


def test_a_slow_vacuum_of_the_events_does_not_stop_play(database):
    with (
        Server(database) as server,
        psycopg.connect(database, autocommit=True) as vacuum,
        ThreadPoolExecutor() as pool,
    ):
        players = server.players(2)
        filler = "SELECT gen_random_uuid(), 1, 'other.created', repeat('x', 1500)::bytea FROM generate_series(1, 3000)"
        execute(database, f"INSERT INTO ludolog_events {filler}")
        vacuum.execute("SET vacuum_cost_delay = 100; SET vacuum_cost_limit = 1")
        vacuuming = pool.submit(vacuum.execute, "VACUUM ludolog_events")
        try:
            eventually(
                lambda: execute(
                    database, "SELECT 1 FROM pg_stat_progress_vacuum WHERE datname = current_database()"
                ),
                "vacuum to begin",
            )

            match = start(players, position=FIRST_TO_ACT)

            assert players[0].play(match, "draw_card")["version"] == 5
            assert (server.http.get("/readyz").status_code, vacuuming.done()) == (200, False)
        finally:
            vacuum.cancel()


@contextmanager
def frozen_holding(server, table, act):
    """Stop a process while one of its transactions holds a row of this table."""
    with psycopg.connect(server.database) as gate, ThreadPoolExecutor() as pool:
        gate.execute(f"SELECT FROM {table} FOR UPDATE")
        pool.submit(act)
        waiting = f"{SESSIONS} wait_event_type = 'Lock' AND query LIKE 'UPDATE {table}%'"
        eventually(lambda: execute(server.database, waiting) != [(0,)], "the process to ask for the row")
        os.kill(server.pid, signal.SIGSTOP)
        try:
            gate.rollback()
            yield
        finally:
            os.kill(server.pid, signal.SIGCONT)


def test_clocks_and_lists_go_on_while_another_process_is_frozen_in_a_read_models_transaction(database):
    with (
        Server(database, "--restart-grace", "0") as frozen,
        Server(database, "--restart-grace", "0") as other,
    ):
        players, early = other.players(2), frozen.register()
        os.kill(other.pid, signal.SIGSTOP)  # So that it is not the one to take the rows.
        try:
            with frozen_holding(frozen, "projection_positions", early.create):
                os.kill(other.pid, signal.SIGCONT)
                match = start(players, secondsPerMove=1)

                eventually(lambda: players[0].status(match) == "FINISHED", "the clock to fire")
                eventually(
                    lambda: execute(database, "SELECT count(*) FROM match_list") == [(2,)], "the match list"
                )
        finally:
            os.kill(other.pid, signal.SIGCONT)
        assert retried(early.create)


def test_moves_do_not_wait_behind_rotations_that_wait_for_a_lock(database):
    with Server(database) as server, psycopg.connect(database) as gate, ThreadPoolExecutor(20) as pool:
        players = server.players(2)
        match = start(players, position=FIRST_TO_ACT)
        gate.execute("SELECT FROM players_revision FOR UPDATE")
        rotations = [pool.submit(players[1].post, ROTATE) for _ in range(20)]
        eventually(
            lambda: execute(database, f"{SESSIONS} wait_event_type = 'Lock'") != [(0,)], "a rotation to wait"
        )

        assert players[0].play(match, "draw_card")["version"] == 5
        assert not any(rotation.done() for rotation in rotations)
        assert {rotation.result().json()["errors"][0]["extensions"]["code"] for rotation in rotations} == {
            "UNAVAILABLE"
        }


def test_accounts_can_change_while_another_process_is_frozen_in_a_rotation(database):
    with Server(database) as frozen, Server(database) as other:
        early, late = frozen.register(), other.register()

        def rotate():
            with suppress(httpx.HTTPError):
                early.post(ROTATE)

        with frozen_holding(frozen, "players_revision", rotate):
            assert retried(lambda: late.query(ROTATE)) == {"__typename": "Registered"}


def test_a_session_that_froze_in_the_middle_of_a_pipeline_is_ended(database):
    """PostgreSQL does not count it as idle, so its own time-out never comes."""
    with Server(database) as server:
        player, frozen = (
            server.register(),
            psycopg.pq.PGconn.connect(f"{database}?application_name=ludolog".encode()),
        )
        frozen.enter_pipeline_mode()
        frozen.send_query_params(b"UPDATE players_revision SET revision = revision", None)
        frozen.send_flush_request()
        frozen.flush()
        eventually(
            lambda: (
                execute(database, f"{SESSIONS} backend_xid IS NOT NULL AND query LIKE 'UPDATE%'") == [(1,)]
            ),
            "its lock",
        )

        assert retried(lambda: player.query(ROTATE)) == {"__typename": "Registered"}
        frozen.finish()
