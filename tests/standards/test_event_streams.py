"""GraphQL over server-sent events."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from api import limits
from tests.support.documents import match_log
from tests.support.event_streams import Event, stream
from tests.support.matches import start
from tests.support.waiting import eventually

VERSIONS = match_log("version")
COMPLETE = Event("complete", None)


def entry(version):
    return Event("next", {"data": {"matchLog": {"version": version}}}, id=str(version))


def test_a_query_is_one_event_and_then_complete(any_server):
    player = any_server.register()
    with stream(player, "{ me { id } }") as events:
        assert list(events) == [Event("next", {"data": {"me": {"id": player.id}}}), COMPLETE]


def test_a_mutation_is_stored_and_answered(any_server):
    player = any_server.register()
    match = player.create()
    join = "mutation ($id: ID!) { joinMatch(matchId: $id) { ... on Accepted { version } } }"
    with stream(player, join, id=match) as events:
        assert list(events) == [Event("next", {"data": {"joinMatch": {"version": 2}}}), COMPLETE]
    assert player.match(match, "mySeat") == {"mySeat": 0}


def test_a_subscription_gives_stored_entries_then_live_ones_and_completes_at_the_seal(any_server):
    players = any_server.players(2)
    match = start(players)
    with stream(players[0], VERSIONS, id=match, after=2) as events:
        assert [next(events), next(events)] == [entry(3), entry(4)]
        players[0].resign(match)
        assert next(events) == entry(5)
        for player in players:
            player.accept(match)
        assert list(events) == [*map(entry, range(6, players[0].version(match) + 1)), COMPLETE]


def test_an_invalid_document_is_reported_in_the_stream(any_server):
    with stream(any_server.register(), "subscription { weather }") as events:
        (_, response, _), last = events
    assert "weather" in response["errors"][0]["message"]
    assert last == COMPLETE


def test_a_revoked_token_ends_the_stream(any_server):
    player = any_server.register()
    with stream(player, VERSIONS, id=player.create()) as events:
        assert next(events) == entry(1)
        rotated = player.query("mutation { rotateToken { ... on Registered { token } } }")
        any_server.client(rotated["token"]).query("{ me { id } }")
        assert list(events) == []


async def test_a_client_that_leaves_frees_its_subscription(any_server):
    player = any_server.register()
    match = player.create()

    def is_let_in():
        with stream(player, VERSIONS, id=match) as events:
            return next(events) == entry(1)

    async with AsyncExitStack() as sockets:
        for taken in range(limits.MOST_SUBSCRIPTIONS_OF_A_PLAYER - 1):
            if taken % limits.MOST_OPERATIONS_ON_A_SOCKET == 0:
                socket = await sockets.enter_async_context(player.socket())
            await (await socket.subscribe(VERSIONS, id=match)).next()
        with stream(player, VERSIONS, id=match) as last_place:
            assert next(last_place) == entry(1)
            assert not is_let_in()
        assert await asyncio.to_thread(eventually, is_let_in, "the place to be freed")


def test_last_event_id_resumes_the_log_in_place_of_after(any_server):
    players = any_server.players(2)
    match = start(players)
    with stream(players[0], VERSIONS, id=match, after=1) as events:
        last = [next(events), next(events)][-1]

    with stream(players[0], VERSIONS, last.id, id=match, after=1) as events:
        assert next(events) == entry(4)


def test_a_large_event_has_its_id_too(any_server):
    player, alias = any_server.register(), "v" * (limits.HEAVY_BYTES // 2)
    match = start([player, any_server.register()])
    with stream(player, match_log(f"view {{ zones {{ {alias}: size }} }}"), id=match, after=3) as events:
        assert next(events).id == "4"


@pytest.mark.parametrize("last_event_id", ["soon", "-1", "99"])
def test_a_last_event_id_that_is_no_version_is_refused(any_server, last_event_id):
    player = any_server.register()
    with stream(player, VERSIONS, last_event_id, id=player.create()) as events:
        refusal, last = events
    assert (refusal.data["errors"][0]["extensions"], refusal.id, last) == (
        {"code": "INVALID_INPUT"},
        None,
        COMPLETE,
    )


def test_a_subscription_that_never_begins_has_no_data(any_server):
    with stream(any_server.register(), VERSIONS, id="nothing") as events:
        assert list(next(events).data) == ["errors"]
