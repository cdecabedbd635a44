"""Health, readiness and metrics."""

import sqlite3
from contextlib import closing

import pytest

from projections.matches.projection import MatchList
from tests.support.matches import refused
from tests.support.postgres import Cluster, find_binaries
from tests.support.server import Server
from tests.support.waiting import eventually


async def test_metrics_follow_commands_subscribers_and_read_models(tmp_path, metric):
    database = str(tmp_path / "ludolog.db")
    with Server(database) as server:
        player = server.register()
        match = player.create()
        with refused("UNAUTHENTICATED"):
            server.client().create()
        for result in ("accepted", "UNAUTHENTICATED"):
            assert metric(server, "ludolog_commands_total", command="createMatch", result=result) == 1
        assert metric(server, "ludolog_command_seconds_count", command="createMatch") == 2

        async with player.socket() as line:
            await line.subscribe("subscription($id: ID!) { matchLog(matchId: $id) { version } }", id=match)
            eventually(lambda: metric(server, "ludolog_subscribers") == 1, "a subscriber")
            assert metric(server, "ludolog_connections") == 1
        eventually(lambda: metric(server, "ludolog_subscribers") == 0, "the subscriber to go")

        def match_list(figure):
            return metric(server, f"ludolog_projection_{figure}", projection=MatchList.name)

        eventually(lambda: match_list("lag") == 0, "the match list to catch up")
        assert match_list("stopped") == 0
        with closing(sqlite3.connect(database, isolation_level=None)) as connection:
            for table in MatchList.tables.tables:
                for change in ("INSERT", "UPDATE"):
                    fault = f"BEFORE {change} ON {table} BEGIN SELECT RAISE(ABORT, 'a fault'); END"
                    connection.execute(f"CREATE TRIGGER no_{change}_{table} {fault}")
        player.add_bot(match)
        eventually(lambda: match_list("stopped") == 1, "the match list to stop")
        assert match_list("lag") > 0


@pytest.mark.skipif(find_binaries() is None, reason="it needs a PostgreSQL of its own to stop")
def test_a_server_is_healthy_but_not_ready_while_its_database_is_down(metric):
    with Cluster() as cluster, Server(cluster.url) as server:
        assert server.http.get("/readyz").status_code == 200

        cluster.stop("immediate")
        assert server.http.get("/readyz").status_code == 503
        assert server.http.get("/healthz").status_code == 200
        assert metric(server, "ludolog_database_up") == 0

        cluster.start()
        eventually(lambda: server.http.get("/readyz").status_code == 200, "the server to be ready again")
        assert metric(server, "ludolog_database_up") == 1
