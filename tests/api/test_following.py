"""`matchLog` gives every entry after a version, once each and in order."""

import asyncio

from tests.support import documents
from tests.support.matches import position, start
from tests.support.server import Server

VERSIONS = documents.match_log("version")


def end_turns(players, match, count):
    return [players[turn % 2].play(match, "end_turn") for turn in range(count)][-1]["version"]


async def test_resuming_while_moves_arrive_misses_and_repeats_nothing(server):
    alice, bob = players = server.players(2)
    match = start(players, position=position())
    stored = end_turns(players, match, 2)

    async with alice.socket() as socket:
        playing = asyncio.create_task(asyncio.to_thread(end_turns, players, match, 20))
        feeds = [await socket.subscribe(VERSIONS, id=match, after=after) for after in range(stored + 1)]
        await playing
        bob.resign(match)
        last = [player.accept(match) for player in players][-1]["version"]

        for after, feed in enumerate(feeds):
            assert [entry["version"] for entry in await feed.rest()] == list(range(after + 1, last + 1))
        assert await (await socket.subscribe(VERSIONS, id=match, after=last)).rest() == []


async def test_the_first_entry_after_a_reconnection_carries_the_whole_pending_state(server):
    _, bob = players = server.players(2)
    match = start(players, position=position())
    version = end_turns(players, match, 1)

    async with bob.socket() as socket:
        entry = await (await socket.subscribe(documents.match_log(), id=match, after=version - 1)).next()

    assert entry["view"] == bob.view(match)
    assert (entry["version"], entry["status"], entry["toAct"]) == (version, "PLAYING", [1])
    assert "end_turn" in [move["notation"] for move in entry["legalMoves"]]


async def test_a_subscriber_who_then_takes_a_seat_gets_that_seats_view(server):
    alice, bob = server.players(2)
    match = alice.create(position=position({"hand": ["surly_hound"]}))

    async with alice.socket() as socket:
        feed = await socket.subscribe(documents.match_log(), id=match)
        await feed.next()
        alice.join(match)
        entries = await feed.through(bob.join(match)["version"])

    assert entries[-1]["view"] == alice.view(match)
    assert entries[-1]["legalMoves"] != []


async def test_moves_through_one_process_reach_readers_of_another(own_server):
    alice, bob = own_server.players(2)
    match = start([alice, bob], position=position())

    with Server(own_server.database) as other:
        players = [alice, other.client(bob.token)]
        async with other.client().socket() as socket:
            feed = await socket.subscribe(VERSIONS, id=match)
            first = await feed.next()
            last = end_turns(players, match, 5)
            assert players[1].version(match) == last
            entries = [first, *await feed.through(last)]

    assert [entry["version"] for entry in entries] == list(range(1, last + 1))


def test_the_log_is_paged_by_version(any_server):
    players = any_server.players(2)
    match = start(players, position=position())
    end_turns(players, match, 3)

    page = players[0].match(match, "log(after: 2, first: 3) { version }")["log"]

    assert [entry["version"] for entry in page] == [3, 4, 5]
