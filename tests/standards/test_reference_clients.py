"""The server, as the reference clients on npm find it."""

import json
import os
import subprocess
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

import pytest

from tests.support.matches import start
from tests.support.server import Server, environment
from tests.support.waiting import PATIENCE

HERE = Path(__file__).parent
QUICK_PINGS = """
from functools import partialmethod
from uvicorn import Config

Config.__init__ = partialmethod(Config.__init__, ws_ping_interval=0.2, ws_ping_timeout=1)
"""


@contextmanager
def following(node, library, server, match):
    """`follow.js`, as an iterator of the lines that it prints."""
    command = [node, HERE / "follow.js", library, f"{server.url}/graphql", match]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as client:
        try:
            yield map(str.strip, client.stdout)
        finally:
            client.kill()


def seal(players, match):
    """Ends the match, and gives each of its versions as a line."""
    players[0].resign(match)
    for player in players:
        player.accept(match)
    return [str(version) for version in range(1, players[0].version(match) + 1)]


def test_every_check_of_the_graphql_over_http_audit_passes(node, any_server):
    command = [node, HERE / "audit.js", f"{any_server.url}/graphql"]

    results = json.loads(subprocess.check_output(command, timeout=PATIENCE))

    assert len(results) >= 60
    assert [result for result in results if result["status"] != "ok"] == []


@pytest.mark.parametrize("stop", [Server.terminate, Server.kill], ids=["SIGTERM", "SIGKILL"])
def test_the_graphql_ws_client_plays_a_match_across_a_restart(node, tmp_path, stop):
    with Server(str(tmp_path / "ludolog.db")) as server:
        players = server.players(2)
        match = start(players)
        url = f"ws://127.0.0.1:{server.port}/graphql"
        command = [node, HERE / "play.js", url, match, *(player.token for player in players)]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as client:
            try:
                assert client.stdout.readline() == "pause\n"
                stop(server)
                server.start()
                output, _ = client.communicate("go on\n", timeout=PATIENCE)
            finally:
                client.kill()

        assert players[0].status(match) == "FINISHED"
        versions = list(range(1, players[0].version(match) + 1))
        assert json.loads(output) == [{"versions": versions, "connections": 2}] * 2
        assert "Traceback" not in server.log


@pytest.mark.parametrize("stop", [Server.terminate, Server.kill], ids=["SIGTERM", "SIGKILL"])
def test_the_graphql_sse_client_gets_each_version_once_across_a_restart(node, tmp_path, stop):
    with Server(str(tmp_path / "ludolog.db")) as server:
        players = server.players(2)
        match = start(players)
        with following(node, "graphql-sse", server, match) as lines:
            before = list(islice(lines, players[0].version(match)))
            stop(server)
            server.start()
            versions = seal(players, match)

            assert [*before, *lines] == versions


def test_the_graphql_ws_client_comes_back_by_itself_after_its_pongs_stop(node, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(QUICK_PINGS)
    path = f"{tmp_path}{os.pathsep}{environment()['PYTHONPATH']}"
    with Server(str(tmp_path / "ludolog.db"), env={"PYTHONPATH": path}) as server:
        players = server.players(2)
        match = start(players)
        with following(node, "graphql-ws", server, match) as lines:
            *before, closed = islice(lines, players[0].version(match) + 1)
            assert closed == "closed with 1013"
            versions = seal(players, match)

            assert [*before, *lines] == versions
