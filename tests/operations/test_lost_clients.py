"""Clients that vanish leave nothing behind, and one that is ahead of the log is told so."""

import json
import re

import pytest
from websockets.asyncio.client import connect

from tests.support.client import QueryFailed
from tests.support.documents import match_log
from tests.support.server import Server
from tests.support.waiting import eventually

SOCKETS = 200


def gauges(server):
    metrics = server.http.get("/metrics").raise_for_status().text
    return [
        float(re.search(rf"^ludolog_{name} (\S+)$", metrics, re.MULTILINE)[1])
        for name in ("subscribers", "connections")
    ]


async def subscribed(server, document, **variables):
    """A bare connection that has had its first value."""
    url = f"ws://127.0.0.1:{server.port}/graphql"
    connection = await connect(url, subprotocols=["graphql-transport-ws"], proxy=None)
    await connection.send(json.dumps({"type": "connection_init"}))
    assert json.loads(await connection.recv())["type"] == "connection_ack"
    payload = {"query": document, "variables": variables}
    await connection.send(json.dumps({"type": "subscribe", "id": "1", "payload": payload}))
    assert json.loads(await connection.recv())["type"] == "next"
    return connection


async def test_sockets_dropped_with_no_close_frame_leave_no_subscriber_or_connection(tmp_path):
    with Server(str(tmp_path / "ludolog.db")) as server:
        player = server.register()
        match = player.create()
        baseline = gauges(server)
        connections = [await subscribed(server, match_log("version"), id=match) for _ in range(SOCKETS // 2)]
        connections += [
            await subscribed(server, "subscription { lobby { id } }") for _ in range(SOCKETS // 2)
        ]
        eventually(lambda: gauges(server) == [n + SOCKETS for n in baseline], "every socket to be counted")

        for connection in connections:
            connection.transport.abort()
            await connection.wait_closed()

        eventually(lambda: gauges(server) == baseline, "the counts to return to their baseline")
        assert player.join(match)["version"] == 2
        assert "Traceback" not in server.log


async def test_a_version_beyond_the_end_of_the_log_is_an_error_and_not_a_wait(server):
    player = server.register()
    match = player.create()
    beyond = "there is no version 2: the log runs from 1 to 1"

    async with player.socket() as socket:
        feed = await socket.subscribe(match_log("version"), id=match, after=2)
        (error,) = await feed.errors()

    assert (error["message"], error["extensions"]["code"]) == (beyond, "INVALID_INPUT")
    assert player.match(match, "log(after: 1) { version }") == {"log": []}
    for selection in ("log(after: 2) { version }", "view(version: 2) { version }"):
        with pytest.raises(QueryFailed, match=beyond):
            player.match(match, selection)
    with pytest.raises(QueryFailed, match="the log ends at"):
        player.matches(asOf=str(10**9))
