"""The server, as the reference clients on npm find it."""

import json
import subprocess
from pathlib import Path

import pytest

from tests.support.matches import start
from tests.support.server import Server
from tests.support.waiting import PATIENCE

HERE = Path(__file__).parent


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
