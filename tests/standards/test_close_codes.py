"""How graphql-transport-ws sends a client away."""

import json

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.server import Server
from tests.support.waiting import PATIENCE

INIT = {"type": "connection_init"}
LOBBY = {"type": "subscribe", "id": "1", "payload": {"query": "subscription { lobby { id } }"}}
OFFENCES = {
    "not JSON": (4400, ["{"]),
    "not an object": (4400, [[]]),
    "binary": (4400, [b"{}"]),
    "unknown type": (4400, [INIT, {"type": "start"}]),
    "no id": (4400, [INIT, LOBBY | {"id": None}]),
    "no payload": (4400, [INIT, LOBBY | {"payload": None}]),
    "a token in place of the payload": (4400, [INIT | {"payload": "token"}]),
    "subscribing first": (4401, [LOBBY]),
    "a wrong token": (4403, [INIT | {"payload": {"token": "wrong"}}]),
    "a token that is not Unicode": (4403, [INIT | {"payload": {"token": "\ud800"}}]),
    "silence": (4408, []),
    "an id in use": (4409, [INIT, LOBBY, LOBBY]),
    "two introductions": (4429, [INIT, INIT]),
}


def socket_to(server, protocol="graphql-transport-ws"):
    return connect(f"ws://127.0.0.1:{server.port}/graphql", subprotocols=[protocol], proxy=None)


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            socket.recv(PATIENCE)
    return closed.value.rcvd.code


def answer(socket, frame):
    socket.send(json.dumps(frame))
    return json.loads(socket.recv(PATIENCE))


@pytest.mark.parametrize(("code", "frames"), OFFENCES.values(), ids=OFFENCES)
def test_each_offence_has_its_close_code(any_server, code, frames):
    with socket_to(any_server) as socket:
        for frame in frames:
            socket.send(frame if isinstance(frame, str | bytes) else json.dumps(frame))
        assert close_code(socket) == code


def test_another_subprotocol_is_not_acceptable(any_server):
    with socket_to(any_server, "graphql-ws") as socket:
        assert close_code(socket) == 4406


def test_a_ping_is_answered_and_a_completed_id_can_be_used_again(any_server):
    with socket_to(any_server) as socket:
        assert answer(socket, {"type": "ping"}) == {"type": "pong"}
        assert answer(socket, INIT) == {"type": "connection_ack"}
        for _ in range(2):
            assert answer(socket, LOBBY | {"payload": {"query": "{ now }"}})["type"] == "next"
            assert json.loads(socket.recv(PATIENCE)) == {"id": "1", "type": "complete"}


def test_a_server_that_stops_says_that_it_is_restarting(tmp_path):
    with Server(str(tmp_path / "ludolog.db")) as server, socket_to(server) as socket:
        answer(socket, INIT)
        server.terminate()
        assert close_code(socket) == 1012
