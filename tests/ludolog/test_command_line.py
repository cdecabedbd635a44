"""The commands, and how they fail."""

import asyncio
import signal
import socket
from importlib.metadata import version

import pytest

from tests.support import stores
from tests.support.server import Server, run_ludolog


def assert_fails_in_one_line(done, naming):
    assert done.returncode != 0
    (line,) = (done.stdout + done.stderr).splitlines()
    assert naming in line


def test_version_is_the_packages():
    assert version("ludolog") in run_ludolog("--version").stdout


@pytest.mark.parametrize(
    ("command", "naming"),
    [("serve", "--port"), ("simulate", "--matches"), ("migrate", "--check"), ("schema", "GraphQL")],
)
def test_each_command_has_help(command, naming):
    done = run_ludolog(command, "--help")

    assert done.returncode == 0
    assert naming in done.stdout


def test_a_busy_port_is_one_clear_line():
    with socket.create_server(("127.0.0.1", 0)) as occupant:
        port = str(occupant.getsockname()[1])

        assert_fails_in_one_line(run_ludolog("serve", env={"LUDOLOG_PORT": port}), port)


@pytest.mark.parametrize(
    "command", [("serve", "--port", "0"), ("migrate",), ("simulate", "duel")], ids=" ".join
)
def test_an_unreachable_database_is_one_clear_line_without_the_password(command):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        port = closed.getsockname()[1]

        done = run_ludolog(*command, "--database", f"postgresql://ada:hunter2@127.0.0.1:{port}/ludolog")

    assert_fails_in_one_line(done, str(port))
    assert "hunter2" not in done.stdout + done.stderr


@pytest.mark.parametrize("name", ["notes.txt/ludolog.db", "notes.txt"], ids=["unwritable", "not a database"])
def test_an_unusable_file_is_one_clear_line(tmp_path, name):
    # A path below a plain file is unwritable even for root.
    (tmp_path / "notes.txt").write_text("Buy milk.\n" * 100)

    done = run_ludolog("serve", "--port", "0", "--database", str(tmp_path / name))

    assert_fails_in_one_line(done, name)
    assert (tmp_path / "notes.txt").read_text() == "Buy milk.\n" * 100


@pytest.mark.parametrize(
    ("arguments", "naming"),
    [(["chess"], "chess"), (["duel", "--seats", "3"], "2 seats")],
    ids=["game", "seats"],
)
def test_a_simulation_that_cannot_be_played_is_one_clear_line(arguments, naming):
    assert_fails_in_one_line(run_ludolog("simulate", *arguments), naming)


def test_migrate_check_fails_until_the_store_is_migrated(database):
    def migrate(*flags):
        return run_ludolog("migrate", "--database", database, *flags).returncode

    assert [migrate("--check"), migrate(), migrate("--check")] == [1, 0, 0]


def test_a_simulation_run_again_stores_nothing_twice(database):
    def simulate(matches):
        settings = ("--matches", matches, "--seed", "7", "--jobs", "1")
        done = run_ludolog("simulate", "duel", *settings, "--database", database)
        assert done.returncode == 0, done.stderr
        return stores.count_events(database)

    assert 0 < simulate("2") == simulate("2") < simulate("3")
    with Server(database) as server:
        sealed = {"origin": "SIMULATED", "status": "SEALED"}
        alice = server.register()
        assert alice.matches(filter=sealed, asOf=alice.join(alice.create())["position"])["totalCount"] == 3


async def test_the_server_stops_when_asked_although_a_subscription_is_open(own_server):
    alice = own_server.register()
    alice.create()

    async with alice.socket() as connection:
        await (await connection.subscribe("subscription { myMatches { id } }")).next()

        assert await asyncio.to_thread(own_server.terminate) in (0, -signal.SIGTERM)
    assert "Traceback" not in own_server.log
