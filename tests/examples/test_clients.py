"""The example clients, run as their users run them."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from tests.conftest import IN_CI
from tests.support.server import REPOSITORY, Server, run_ludolog
from tests.support.waiting import PATIENCE, eventually

CLIENTS = REPOSITORY / "examples/clients"


@pytest.fixture(params=["python", "javascript"])
def program(request):
    if request.param == "python":
        return [sys.executable, CLIENTS / "play.py"]
    node = shutil.which("node")
    if node is None or not (REPOSITORY / "node_modules/graphql-ws").exists():
        (pytest.fail if IN_CI else pytest.skip)("the JavaScript client needs Node.js, and then `npm ci`")
    return [node, CLIENTS / "play.mjs"]


class Run:
    """A client's process, and what it leaves in its folder."""

    def __init__(self, process, folder):
        self.process = process
        self.folder = folder

    def text(self, pattern):
        return "".join(file.read_text() for file in self.folder.glob(pattern))

    def kept_versions(self):
        return [int(line.split()[0]) for line in self.text("*.receipts").splitlines()]

    def wait_for(self, condition, what):
        def holds():
            assert self.process.poll() is None, self.text("stderr")
            return condition()

        return eventually(holds, what)

    def error(self):
        assert self.process.wait(PATIENCE) == 1
        return self.text("stderr")

    def assert_proves_its_match(self):
        assert self.process.wait(PATIENCE) == 0, self.text("stderr")
        *command, record, flag, receipt = self.text("stdout").splitlines()[-1].split()
        assert (command, flag) == (["ludolog", "verify"], "--receipt")
        assert receipt == self.text("*.receipts").split()[-1]
        entries = len((self.folder / record).read_bytes().splitlines()) - 1
        assert self.kept_versions() == list(range(1, entries + 1))
        verified = run_ludolog("verify", str(self.folder / record), flag, receipt)
        assert verified.returncode == 0, verified.stdout + verified.stderr


@pytest.fixture
def running(program, tmp_path):
    @contextmanager
    def run(*arguments):
        with (
            (tmp_path / "stdout").open("w") as stdout,
            (tmp_path / "stderr").open("w") as stderr,
            subprocess.Popen([*program, *arguments], cwd=tmp_path, stdout=stdout, stderr=stderr) as process,
        ):
            try:
                yield Run(process, tmp_path)
            finally:
                process.kill()

    return run


def waiting_opponent(server):
    """A player, and a match in which they hold the first of two seats."""
    opponent = server.register()
    match = opponent.create()
    opponent.join(match)
    return opponent, match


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
