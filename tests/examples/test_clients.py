"""The example clients, run as their users run them."""

import sqlite3
import sys
import threading
from contextlib import closing, contextmanager
from functools import partial
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.examples.client_runs import CLIENTS, running_in, waiting_opponent
from tests.support.server import Server


@pytest.fixture(params=["python", "typescript"])
def running(request, tmp_path):
    if request.param == "python":
        return partial(running_in, tmp_path, sys.executable, CLIENTS / "play.py")
    return partial(running_in, tmp_path, *map(request.getfixturevalue, ["node", "typescript_client"]))


@contextmanager
def losing_the_first_answer(server):
    """The URL of a proxy that passes every POST on, and hangs up in place of the first answer."""
    answers = []

    class Proxy(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            answers.append(answer := server.http.post(self.path, content=body, headers=dict(self.headers)))
            if len(answers) > 1:
                self.send_response_only(answer.status_code)
                self.send_header("Content-Type", answer.headers["Content-Type"])
                self.end_headers()
                self.wfile.write(answer.content)

    with HTTPServer(("127.0.0.1", 0), Proxy) as proxy:
        threading.Thread(target=proxy.serve_forever, args=[0.02]).start()
        try:
            yield f"http://127.0.0.1:{proxy.server_port}"
        finally:
            proxy.shutdown()


def turn_of(player, match, run):
    """The player's view once it has a move or the match is over. Until it acts, the client can only wait."""

    def ready():
        found = player.match(match, "status view { version legalMoves { notation } }")
        return (found["status"] == "FINISHED" or found["view"]["legalMoves"]) and found["view"]

    return run.wait_for(ready, "the client to move")


def test_a_client_plays_a_bot_and_proves_the_match(running, any_server):
    with running(any_server.url) as run:
        run.assert_proves_its_match()


def test_a_client_resumes_after_the_server_is_killed_mid_match(running, tmp_path):
    with Server(str(tmp_path / "ludolog.db")) as server:
        opponent, match = waiting_opponent(server)
        with running(server.url, "--match", match) as run:
            while (view := turn_of(opponent, match, run))["version"] < 10:
                opponent.play(match, view["legalMoves"][0]["notation"])
            assert opponent.status(match) == "PLAYING"
            run.wait_for(lambda: view["version"] in run.kept_versions(), "the client to catch up")

            server.kill()
            run.wait_for(lambda: "Retrying" in run.text("stderr"), "the client to miss the server")
            server.start()

            while moves := turn_of(opponent, match, run)["legalMoves"]:
                opponent.play(match, moves[0]["notation"])
            opponent.accept(match)
            run.assert_proves_its_match()


def test_a_client_reads_the_match_afresh_when_the_log_goes_back(running, tmp_path):
    with Server(str(tmp_path / "live.db")) as server:
        opponent, match = waiting_opponent(server)
        with running(server.url, "--match", match) as run:
            view = turn_of(opponent, match, run)
            with closing(sqlite3.connect(server.database)) as live:
                live.execute("VACUUM INTO ?", [str(tmp_path / "restored.db")])
            lost = opponent.play(match, view["legalMoves"][0]["notation"])
            run.wait_for(lambda: lost["version"] in run.kept_versions(), "the client to catch up")

            server.database = str(tmp_path / "restored.db")
            server.restart()
            run.wait_for(lambda: "The log went back" in run.text("stderr"), "the client to start again")

            opponent.resign(match)
            opponent.accept(match)
            run.assert_proves_its_match()
            assert lost["receipt"] in run.text("*.receipts.*")


def test_a_client_notices_a_kept_receipt_that_the_record_lacks(running, any_server):
    opponent, match = waiting_opponent(any_server)
    with running(any_server.url, "--match", match) as run:
        run.wait_for(run.kept_versions, "the first receipt")
        with next(run.folder.glob("*.receipts")).open("a") as receipts:
            receipts.write(f"2 {'0' * 64}\n")
        opponent.resign(match)
        opponent.accept(match)

        assert run.error() == "Error: The record lacks the receipt of version 2.\n"


def test_a_client_names_a_game_that_the_server_lacks(running, any_server):
    with running(any_server.url, "--game", "marbles") as run:
        assert run.error() == "Error: The server has no game marbles.\n"


def test_a_client_reports_a_refusal_and_does_not_retry_it(running, any_server):
    host = any_server.register()
    match = host.create(players=[host.id, any_server.register().id])
    with running(any_server.url, "--match", match) as run:
        (line,) = run.error().splitlines()
    assert line.startswith("Error: ")
    assert "invited" in line


def test_a_client_gets_its_account_though_the_answer_to_registering_is_lost(running, any_server):
    with losing_the_first_answer(any_server) as url, running(url, "--game", "marbles") as run:
        assert run.error().splitlines() == [
            "Retrying: The server cannot be reached.",
            "Error: The server has no game marbles.",
        ]
