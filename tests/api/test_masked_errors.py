"""An unexpected error is logged, and its text reaches no client on any transport."""

import json

import pytest

from tests.games.faulty import MARKER
from tests.support.matches import start
from tests.support.waiting import eventually

EXPLODE = 'mutation ($id: ID!) { play(matchId: $id, move: "explode") { __typename } }'
FAULTS = {
    "fact": ("babble", "facts { text }"),
    "label": ("smudge", "legalMoves { label }"),
}


async def over_http(player, document, match):
    reply = player.post(document, id=match)
    return reply.json()["errors"], reply.text


async def over_websocket(player, document, match):
    async with player.socket() as socket:
        errors = await (await socket.subscribe(document, id=match)).errors()
    return errors, json.dumps(socket.frames)


async def assert_masked_and_logged(server, player, send, document, match, place):
    logged = len(server.log)

    errors, everything = await send(player, document, match)

    assert errors[0]["message"]
    assert MARKER not in everything
    assert "Traceback" not in everything
    eventually(lambda: f"{MARKER} in a {place}" in server.log[logged:], "the error to be logged")


@pytest.mark.parametrize("send", [over_http, over_websocket])
async def test_a_move_that_raises_stores_nothing_and_play_goes_on(any_server, send):
    player, _ = players = any_server.players(2)
    match = start(players, "faulty")
    version = player.version(match)

    await assert_masked_and_logged(any_server, player, send, EXPLODE, match, "move")

    assert player.play(match, "wait")["version"] == version + 1


@pytest.mark.parametrize("place", FAULTS)
@pytest.mark.parametrize(
    ("send", "document"),
    [
        (over_http, "query ($id: ID!) { match(id: $id) { log { %s } } }"),
        (over_websocket, "query ($id: ID!) { match(id: $id) { log { %s } } }"),
        (over_websocket, "subscription ($id: ID!) { matchLog(matchId: $id) { %s } }"),
    ],
    ids=["http query", "websocket query", "subscription"],
)
async def test_wording_that_raises_is_masked(any_server, send, document, place):
    player, _ = players = any_server.players(2)
    match = start(players, "faulty")
    move, selection = FAULTS[place]
    player.play(match, move)

    await assert_masked_and_logged(any_server, player, send, document % selection, match, place)


@pytest.mark.parametrize("send", [over_http, over_websocket])
async def test_a_mistake_in_the_query_is_explained_not_masked(any_server, send):
    errors, _ = await send(any_server.client(), "{ gamez { id } }", None)

    assert "gamez" in errors[0]["message"]


@pytest.mark.parametrize(
    "body", [b"", b"1", b"[]", b"{", b"\xff\xfe", b'{"query": 1}', b'{"query": "{ now }", "variables": 1}']
)
def test_a_body_that_is_no_graphql_request_is_a_bad_request(any_server, body):
    reply = any_server.http.post("/graphql", content=body, headers={"Content-Type": "application/json"})

    assert reply.status_code == 400
