"""Rates, open places and slow readers on a real server, whose limits are made small."""

import asyncio
import json
import os
from contextlib import AsyncExitStack, contextmanager

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from api import limits
from tests.support.documents import match_log
from tests.support.matches import refused
from tests.support.server import Server, environment
from tests.support.waiting import PATIENCE

OPERATIONS, SOCKETS = 100, 6
SMALL_LIMITS = f"""
from api import limits
from projections.matches import open_matches

limits.OPERATIONS_OF_A_PLAYER = limits.Rate(1e-6, {OPERATIONS})
limits.MOST_SOCKETS_OF_AN_ADDRESS = {SOCKETS}
limits.MOST_SUBSCRIPTIONS_OF_A_PLAYER = 1
limits.SECONDS_TO_READ_A_MESSAGE = 0.5
open_matches.MOST_OPEN_MATCHES = 1
"""


@contextmanager
def small_server(folder):
    (folder / "sitecustomize.py").write_text(SMALL_LIMITS)
    path = f"{folder}{os.pathsep}{environment()['PYTHONPATH']}"
    with Server(str(folder / "ludolog.db"), env={"PYTHONPATH": path, "LUDOLOG_NO_RATE_LIMIT": "0"}) as server:
        yield server


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    with small_server(tmp_path_factory.mktemp("small")) as server:
        yield server


async def test_a_player_over_their_rate_is_refused_on_both_transports(small):
    alice, bob = small.players(2)
    half = "{ " + " ".join(f"a{number}: now" for number in range(OPERATIONS // 2)) + " }"
    async with alice.socket() as socket:
        assert alice.post(half).status_code == 200
        assert (await (await socket.subscribe(half)).frame())["type"] == "next"

        (error,) = await (await socket.subscribe("{ now }")).errors()
        rotation = await socket.subscribe("mutation { rotateToken { ... on Refused { code } } }")
        assert await rotation.next() == {"code": error["extensions"]["code"]} == {"code": "RATE_LIMITED"}
    reply = alice.post("{ now }")
    assert (reply.status_code, reply.headers["retry-after"]) == (429, "1")
    with refused("RATE_LIMITED", "try again"):
        alice.create()
    assert bob.create()


def test_closing_a_match_makes_room_for_another(small):
    alice = small.register()
    match = alice.create()

    with refused("RATE_LIMITED", "unsealed matches"):
        alice.create()
    alice.close(match)
    assert alice.create()


async def test_one_socket_too_many_is_closed(small):
    async with AsyncExitStack() as held:
        for _ in range(SOCKETS):
            await held.enter_async_context(small.client().socket())
        with pytest.raises(ConnectionClosed) as closed:
            await held.enter_async_context(small.client().socket())

    assert closed.value.rcvd.code == 1013
    assert f"{SOCKETS} open sockets" in closed.value.rcvd.reason


async def test_one_operation_too_many_is_refused_until_another_ends(any_server):
    match = any_server.register().create()
    async with any_server.client().socket() as socket:
        for _ in range(limits.MOST_OPERATIONS_ON_A_SOCKET):
            assert await (await socket.subscribe(match_log("version"), id=match)).next() == {"version": 1}

        (error,) = await (await socket.subscribe("{ now }")).errors()
        await socket.send({"type": "complete", "id": "0"})

        assert error["extensions"]["code"] == "RATE_LIMITED"
        assert await (await socket.subscribe("{ now }")).next()


async def test_one_subscription_too_many_is_refused_on_both_transports(small):
    alice = small.register()
    request = {"query": match_log("version"), "variables": {"id": alice.create()}}
    headers = {"Authorization": f"Bearer {alice.token}", "Accept": "text/event-stream"}
    async with alice.socket() as socket:
        await (await socket.subscribe(request["query"], **request["variables"])).next()

        (error,) = await (await socket.subscribe(request["query"], **request["variables"])).errors()

        assert error["extensions"]["code"] == "RATE_LIMITED"
        assert error["message"] in small.http.post("/graphql", json=request, headers=headers).text


async def test_a_slow_subscriber_is_dropped_and_resumes(small):
    host, guest, reader = small.players(3)
    match = host.create()
    for _ in range(45):
        guest.join(match)
        last = guest.leave(match)["version"]
    # 200 kB an entry is more, over this log, than the buffers between the two ends hold.
    request = {"query": match_log(f"version {'a' * 200_000}: kind"), "variables": {"id": match}}
    url, seen = small.url.replace("http", "ws") + "/graphql", []

    async def note(frame):
        seen.append(json.loads(await frame)["payload"]["data"]["matchLog"]["version"])

    async with connect(
        url, subprotocols=["graphql-transport-ws"], proxy=None, compression=None, max_queue=1
    ) as slow:
        await slow.send(json.dumps({"type": "connection_init", "payload": {"token": reader.token}}))
        await slow.recv()
        await slow.send(json.dumps({"type": "subscribe", "id": "slow", "payload": request}))
        await note(slow.recv())
        async with asyncio.timeout(PATIENCE), reader.socket() as socket:
            # The reader's one subscription is theirs again once the slow socket is dropped.
            while True:
                feed = await socket.subscribe(match_log("kind"), id=match)
                if (await feed.frame())["type"] == "next":
                    break
                await asyncio.sleep(0.25)
        with pytest.raises(ConnectionClosed):
            while seen[-1] < last:
                await note(slow.recv())
    async with host.socket() as socket:
        rest = await (await socket.subscribe(match_log("version"), id=match, after=seen[-1])).through(last)

    assert seen + [entry["version"] for entry in rest] == list(range(1, last + 1))
