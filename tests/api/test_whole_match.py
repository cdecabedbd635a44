"""The main job, through a third-party client: play, watch, crash, finish, seal and replay."""

import asyncio
from contextlib import AsyncExitStack
from random import Random

import pytest
from gql import Client, GraphQLRequest
from gql.transport.exceptions import TransportConnectionFailed
from gql.transport.httpx import HTTPXAsyncTransport
from gql.transport.websockets import WebsocketsTransport

from tests.support import documents


class Follower:
    """A seat or a spectator. Commands go over HTTP and entries come over the websocket."""

    def __init__(self, server):
        self.url = f"{server.url}/graphql"
        self.token = None
        self.entries = []

    async def ask(self, document, **variables):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        transport = HTTPXAsyncTransport(self.url, headers=headers, trust_env=False, verify=False, timeout=60)
        async with Client(transport=transport, execute_timeout=60) as session:
            (value,) = (await session.execute(GraphQLRequest(document, variable_values=variables))).values()
        return value

    async def command(self, call):
        result = await self.ask(f"mutation {{ {call} {{ {documents.RESULT} }} }}")
        assert "version" in result, result
        return result

    async def register(self, name):
        registered = await self.ask(
            f'mutation {{ register(name: "{name}") {{ ... on Registered {{ token }} }} }}'
        )
        self.token = registered["token"]

    async def follow(self, match, connections):
        transport = WebsocketsTransport(
            self.url.replace("http", "ws"),
            init_payload={"token": self.token} if self.token else {},
            subprotocols=[WebsocketsTransport.GRAPHQLWS_SUBPROTOCOL],
            connect_args={"proxy": None},
        )
        session = await connections.enter_async_context(Client(transport=transport))
        resume = {"id": match, "after": len(self.entries)}
        self.feed = session.subscribe(GraphQLRequest(documents.match_log(), variable_values=resume))
        connections.push_async_callback(self.feed.aclose)

    async def catch_up(self, version):
        while len(self.entries) < version:
            self.entries.append((await anext(self.feed))["matchLog"])


async def play_on(match, seats, everyone, version, choose, until):
    while True:
        await asyncio.gather(*(follower.catch_up(version) for follower in everyone))
        latest = everyone[-1].entries[-1]
        if until(latest):
            return version
        mover = seats[latest["toAct"][0]]
        move = choose(mover.entries[-1]["legalMoves"])["notation"]
        played = await mover.command(f'play(matchId: "{match}", move: "{move}", expectedVersion: {version})')
        version = played["version"]


async def test_a_match_survives_a_crash_and_replays_as_each_seat_saw_it(own_server):
    alice, bob, spectator = everyone = [Follower(own_server) for _ in range(3)]
    seats, choose = [alice, bob], Random(1).choice
    await alice.register("alice")
    await bob.register("bob")
    match = (await alice.command('createMatch(input: {game: "duel", seats: 2})'))["matchId"]

    async with AsyncExitStack() as connections:
        for follower in everyone:
            await follower.follow(match, connections)
            await follower.catch_up(1)
        for seat in seats:
            joined = await seat.command(f'joinMatch(matchId: "{match}", entropy: "salt")')
        version = await play_on(
            match, seats, everyone, joined["version"], choose, lambda e: e["version"] >= 14
        )
        own_server.kill()
        for follower in everyone:
            with pytest.raises(TransportConnectionFailed):
                await anext(follower.feed)

    assert spectator.entries[-1]["status"] == "PLAYING"
    own_server.start()
    async with AsyncExitStack() as connections:
        for follower in everyone:
            await follower.follow(match, connections)
        await play_on(match, seats, everyone, version, choose, lambda entry: entry["outcome"])
        for seat in seats:
            last = (await seat.command(f'acceptResult(matchId: "{match}")'))["version"]
        for follower in everyone:
            await follower.catch_up(last)
            assert [result async for result in follower.feed] == []

    own_server.restart()
    assert spectator.entries[-1]["kind"] == "SEALED"
    assert len(spectator.entries[-1]["outcome"]["winners"]) == 1
    assert alice.entries[4]["view"]["zones"] != bob.entries[4]["view"]["zones"]
    stranger = own_server.client()
    for seat, follower in zip([0, 1, None], everyone, strict=True):
        assert [entry["version"] for entry in follower.entries] == list(range(1, last + 1))
        assert stranger.log(match, seat=seat) == follower.entries
        for entry in follower.entries:
            assert stranger.view(match, entry["version"], seat) == entry["view"]
