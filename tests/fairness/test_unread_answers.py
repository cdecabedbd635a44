"""A client that does not read loses its connection, on every transport, and with it all that was held for it."""

import json
import socket
from contextlib import ExitStack, contextmanager

import pytest
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from tests.support.documents import match_log
from tests.support.server import Server
from tests.support.waiting import PATIENCE, eventually

ENTRIES = 61
BULKY = f"{'a' * 200_000}: kind"
"""Over the whole log, this is more than the kernel's buffers hold."""


def long_match(server):
    host = server.register()
    match = host.create()
    for _ in range(ENTRIES // 2):
        host.join(match)
        host.leave(match)
    return match


@pytest.fixture(scope="module")
def match(strict):
    return long_match(strict)


def post(client, request, accept):
    body = json.dumps(request)
    head = f"Host: test\r\nAccept: {accept}\r\nContent-Type: application/json\r\nContent-Length: {len(body)}"
    client.sendall(f"POST /graphql HTTP/1.1\r\n{head}\r\n\r\n{body}".encode())


def over_http(client, match):
    post(client, {"query": f'{{ match(id: "{match}") {{ log {{ {BULKY} }} }} }}'}, "application/json")


def over_an_event_stream(client, match):
    post(client, {"query": match_log(BULKY), "variables": {"id": match}}, "text/event-stream")


def over_a_socket(client, match):
    protocol = ClientProtocol(parse_uri("ws://test/graphql"), subprotocols=["graphql-transport-ws"])
    protocol.send_request(protocol.connect())
    client.sendall(b"".join(protocol.data_to_send()))
    while not protocol.events_received():
        protocol.receive_data(client.recv(4096))
    request = {"query": match_log(BULKY), "variables": {"id": match}}
    for frame in ({"type": "connection_init"}, {"type": "subscribe", "id": "1", "payload": request}):
        protocol.send_text(json.dumps(frame).encode())
    client.sendall(b"".join(protocol.data_to_send()))


@contextmanager
def not_reading(server, ask, match):
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as client:
        ask(client, match)
        assert client.recv(1, socket.MSG_PEEK)
        yield client


def was_reset(client):
    """A reset comes only once the server has given up its socket, and all that it had yet to send."""
    return client.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR) != 0


@pytest.mark.parametrize("ask", [over_http, over_an_event_stream, over_a_socket])
def test_a_client_that_never_reads_is_cut_off(strict, match, ask):
    with not_reading(strict, ask, match) as client:
        eventually(lambda: was_reset(client), "the server to give up the connection")

    eventually(lambda: "\nludolog_connections 0" in strict.http.get("/metrics").text, "it to be forgotten")
    assert strict.client().version(match) == ENTRIES


def test_when_too_much_is_unread_the_longest_waiting_goes_at_once(patched, tmp_path):
    env = patched("limits.SECONDS_TO_READ_A_MESSAGE = 3600\nlimits.MOST_UNREAD_BYTES = 1\n")
    with Server(str(tmp_path / "ludolog.db"), env=env) as server, ExitStack() as held:
        match = long_match(server)
        clients = [held.enter_context(not_reading(server, over_http, match)) for _ in range(2)]

        (cut_off,) = eventually(lambda: list(filter(was_reset, clients)), "one to be cut off")

        clients.remove(cut_off)
        assert len(held.enter_context(clients[0].makefile("rb")).read(ENTRIES * 200_000)) == ENTRIES * 200_000
