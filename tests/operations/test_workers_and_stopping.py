"""Several workers on one port, and stopping without losing an answer."""

import os
import signal
import socket
import sqlite3
from contextlib import AsyncExitStack, closing

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.server import LUDOLOG, Server
from tests.support.waiting import eventually

REGISTER = 'mutation { register(name: "latecomer") { __typename } }'


def exit_status(server):
    """It leaves the process for `Server` to collect."""
    return os.waitid(os.P_PID, server.pid, os.WEXITED | os.WNOWAIT).si_status


def is_listening(server):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", server.port)) == 0


async def test_workers_pool_their_metrics_are_replaced_and_end_with_their_parent(tmp_path, metric, logged):
    with Server(str(tmp_path / "ludolog.db"), env={"LUDOLOG_WORKERS": "2"}) as server:
        workers = [entry["pid"] for entry in logged(server, "ready")]
        assert len(set(workers)) == 2

        async with AsyncExitStack() as sockets:
            for paused in workers:  # So that the other takes the connection.
                os.kill(paused, signal.SIGSTOP)
                try:
                    line = await sockets.enter_async_context(server.client().socket())
                    await (await line.subscribe(REGISTER)).next()
                finally:
                    os.kill(paused, signal.SIGCONT)
            eventually(lambda: metric(server, "ludolog_connections") == 2, "both workers' sockets")

            os.kill(workers[0], signal.SIGKILL)
            eventually(lambda: len(logged(server, "ready")) == 3, "a new worker")
            assert metric(server, "ludolog_connections") == 1
            assert metric(server, "ludolog_command_seconds_count", command="register") == 2
        assert server.log.count("Ludolog is serving on") == 1

        server.kill()
        eventually(lambda: len(logged(server, "stopping")) == 2, "the workers to stop")
        assert not is_listening(server)


@pytest.mark.parametrize(("workers", "stop"), [("1", signal.SIGINT), ("2", signal.SIGTERM)])
async def test_stopping_answers_the_command_under_way_and_then_closes_sockets(tmp_path, workers, stop):
    database = str(tmp_path / "ludolog.db")
    with Server(database, "--workers", workers, command=LUDOLOG) as server:
        async with server.client().socket() as line:
            with closing(sqlite3.connect(database)) as blocker:
                blocker.execute("BEGIN IMMEDIATE")
                command = await line.subscribe(REGISTER)
                await (await line.subscribe("{ __typename }")).next()  # Operations begin in order.
                os.kill(server.pid, stop)
                eventually(lambda: not is_listening(server), "the port to close")

            assert await command.next() == {"__typename": "Registered"}
            with pytest.raises(ConnectionClosed) as closed:
                while True:
                    await line.receive()

        assert closed.value.rcvd.code == 1012
        assert exit_status(server) == 0
        assert "Traceback" not in server.log
