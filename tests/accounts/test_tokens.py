"""Sending a token, in every way that a client may."""

import json
from uuid import uuid4

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support import stores
from tests.support.matches import position, refused, start
from tests.support.waiting import PATIENCE, eventually

ME = "{ me { id name } }"


async def test_a_token_names_its_player_on_both_transports(server):
    alice = server.register()

    async with alice.socket() as socket:
        assert await (await socket.subscribe(ME)).rest() == [alice.query(ME)]
    assert alice.query(ME) == {"id": alice.id, "name": alice.name}


def test_no_token_is_a_spectator(any_server):
    spectator = any_server.client()

    assert spectator.query(ME) is None
    with refused("UNAUTHENTICATED"):
        spectator.create()


@pytest.mark.parametrize("header", ["Bearer wrong", "Bearer", "Basic d3Jvbmc="])
def test_a_wrong_token_over_http_is_never_a_spectator(any_server, header):
    reply = any_server.http.post("/graphql", json={"query": ME}, headers={"Authorization": header})

    assert reply.status_code == 401


@pytest.mark.parametrize("token", ["wrong", "", 7, "\ud800"], ids=ascii)
async def test_a_wrong_token_closes_the_websocket(any_server, token):
    with pytest.raises(ConnectionClosed) as closed:
        async with any_server.client(token).socket():
            pass

    assert closed.value.rcvd.code == 4403


def test_tokens_and_codes_are_neither_stored_nor_logged(server):
    alice = server.register()
    alice.join(alice.create())
    command = str(uuid4())
    code = alice.device_code(commandId="one")["code"]
    phone = server.client().redeem(alice.device_code()["code"], commandId=command)
    codes = (code, alice.recovery_code)
    secrets = (alice.token, phone.token, command, *codes, *(each.replace("-", "") for each in codes))

    stored = stores.dump(server.database)

    assert alice.name in stored
    assert [secret for secret in secrets if secret in stored + server.log] == []
    assert len(alice.token) >= 32


def me_over_a_socket(server, payload, header=None):
    """The caller's id, or the code with which the socket is closed."""
    url, headers = f"ws://127.0.0.1:{server.port}/graphql", {"Authorization": header} if header else {}
    with connect(
        url, subprotocols=["graphql-transport-ws"], additional_headers=headers, proxy=None
    ) as socket:
        try:
            socket.send(json.dumps({"type": "connection_init", "payload": payload}))
            socket.recv(PATIENCE)
            socket.send(json.dumps({"type": "subscribe", "id": "1", "payload": {"query": ME}}))
            return (json.loads(socket.recv(PATIENCE))["payload"]["data"]["me"] or {}).get("id")
        except ConnectionClosed as closed:
            return closed.rcvd.code


WAYS = {
    "a header": lambda token: (None, f"Bearer {token}"),
    "Authorization": lambda token: ({"Authorization": f"Bearer {token}"},),
    "authorization, with no scheme": lambda token: ({"authorization": token},),
    "headers": lambda token: ({"headers": {"Authorization": f"bearer {token}"}},),
    "authToken": lambda token: ({"authToken": token},),
    "token, with a scheme": lambda token: ({"token": f"Bearer {token}"},),
    "token, which wins over a header": lambda token: ({"token": token}, "Bearer another"),
}


@pytest.mark.parametrize("way", WAYS.values(), ids=WAYS)
def test_a_socket_uses_or_refuses_a_token_wherever_a_stock_client_puts_it(any_server, way):
    alice = any_server.register()

    assert me_over_a_socket(any_server, *way(alice.token)) == alice.id
    assert me_over_a_socket(any_server, *way("wrong")) == 4403


def test_an_empty_authorization_and_a_proxys_password_are_no_token(any_server):
    reply = any_server.http.post("/graphql", json={"query": ME}, headers={"Authorization": ""})

    assert reply.json() == {"data": {"me": None}}
    assert me_over_a_socket(any_server, {"authorization": ""}, "Basic cHJveHk6cGFzcw==") is None


def test_a_move_over_http_needs_no_query_for_its_token(server):
    """Its row is changed behind the server's back, which only a query could notice."""
    alice, bob = players = server.players(2)
    match = start(players, position=position({"deck": ["charms"] * 5}, {"deck": ["charms"] * 5}))

    def plays_with_its_row_hidden():
        alice.query(ME)
        stores.execute(
            server.database, f"UPDATE devices SET player_id = '-{alice.id}' WHERE player_id = '{alice.id}'"
        )
        reply = alice.post(f'mutation {{ play(matchId: "{match}", move: "draw_card") {{ __typename }} }}')
        stores.execute(
            server.database, f"UPDATE devices SET player_id = '{alice.id}' WHERE player_id = '-{alice.id}'"
        )
        return reply.status_code == 200

    eventually(
        plays_with_its_row_hidden, "a move from a cached token"
    )  # A stalled machine makes it look once more.
    assert bob.log(match)[-1]["move"] == "draw_card"
