"""A database that is down, or a disk that is full, fails commands cleanly, and the server recovers by itself."""

import resource
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from tests.support.client import QueryFailed
from tests.support.documents import match_log
from tests.support.matches import start
from tests.support.outages import await_readiness
from tests.support.postgres import Cluster, find_binaries
from tests.support.server import Server, run_ludolog
from tests.support.stores import count_events, execute
from tests.support.waiting import eventually

SAFE_TO_RETRY = "safe to retry with the same commandId"
LONGEST_FAILURE_SECONDS = 15
"""The client's time-out during an outage: a command that hangs raises instead of failing as it should."""


@pytest.fixture(scope="module")
def cluster():
    if not find_binaries():
        pytest.skip("stopping PostgreSQL takes a local installation")
    with Cluster() as cluster:
        yield cluster


@pytest.fixture(scope="module")
def servers(cluster):
    with Server(cluster.url) as one, Server(cluster.url) as other:
        yield one, other


def test_while_the_database_is_down_commands_fail_as_safe_to_retry_and_then_all_resumes(cluster, servers):
    server, _ = servers
    players = server.players(3)
    match = start(players, "odd_one_out")
    version = players[0].version(match)
    await_readiness(server)

    cluster.stop()
    patience, server.http.timeout = server.http.timeout, LONGEST_FAILURE_SECONDS
    try:
        with pytest.raises(QueryFailed, match=SAFE_TO_RETRY) as failure:
            players[0].play(match, "choose fist", commandId="once")
        probes = [server.http.get(path).status_code for path in ("/readyz", "/healthz")]
    finally:
        server.http.timeout = patience
        cluster.start()
    await_readiness(server)

    assert (failure.value.code, probes) == ("UNAVAILABLE", [503, 200])
    assert players[0].play(match, "choose fist", commandId="once")["version"] == version + 1
    assert "Traceback" not in server.log


async def test_subscribers_and_statistics_catch_up_by_themselves_after_a_database_restart(cluster, servers):
    one, other = servers
    players = one.players(2)
    match = start(players)
    async with other.client().socket() as socket:
        feed = await socket.subscribe(match_log("version kind"), id=match)
        entries = await feed.through(players[0].version(match))

        cluster.restart("immediate")
        await_readiness(one)
        players[0].resign(match)
        for player in players:
            last = player.accept(match)
        entries += await feed.rest()

    def counted():
        with suppress(QueryFailed):
            return other.client().query('{ stats(game: "duel") { matches } }')["matches"]

    assert [entry["version"] for entry in entries] == list(range(1, last["version"] + 1))
    assert entries[-1]["kind"] == "SEALED"
    assert eventually(counted, "the statistics to count the match") == 1
    listening = "SELECT count(*) FROM pg_stat_activity WHERE query LIKE 'LISTEN %'"
    eventually(lambda: execute(cluster.url, listening) == [(2,)], "both processes to listen again")


@contextmanager
def full_disk(server):
    """No file of the server's may outgrow its write-ahead log, to which every commit adds."""
    before = resource.prlimit(server.pid, resource.RLIMIT_FSIZE)
    size = Path(f"{server.database}-wal").stat().st_size
    resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, before)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="prlimit is Linux's")
async def test_a_full_disk_harms_only_the_command_that_met_it(tmp_path):
    with Server(str(tmp_path / "ludolog.db")) as server:
        players = server.players(3)
        match = start(players, "odd_one_out")
        view, stored = players[0].view(match), count_events(server.database)
        async with server.client().socket() as socket:
            feed = await socket.subscribe(match_log("version receipt"), id=match, after=view["version"])

            with full_disk(server):
                with pytest.raises(QueryFailed, match=SAFE_TO_RETRY):
                    players[0].play(match, "choose fist", commandId="once")
                assert (players[0].view(match), count_events(server.database)) == (view, stored)
            answer = players[0].play(match, "choose fist", commandId="once")

            assert await feed.next() == {"version": view["version"] + 1, "receipt": answer["receipt"]}
        assert players[0].matches(asOf=answer["position"])["edges"][0]["node"]["moves"] == 1
        assert "Traceback" not in server.log
        assert run_ludolog("verify", "--database", server.database).returncode == 0
