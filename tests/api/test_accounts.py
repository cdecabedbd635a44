"""Names and tokens."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support import stores
from tests.support.matches import refused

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


def test_tokens_are_neither_stored_nor_logged(server):
    alice = server.register()
    alice.join(alice.create())

    stored = stores.dump(server.database)

    assert alice.name in stored
    assert alice.token not in stored + server.log
    assert len(alice.token) >= 32


def test_a_name_is_taken_in_any_case_and_spacing(server):
    alice = server.register()

    with refused("NAME_TAKEN"):
        server.register(f" {alice.name.upper()} ")


@pytest.mark.parametrize("name", ["", "   ", "x" * 1000, "a\x00b"], ids=["empty", "blank", "long", "control"])
def test_an_unusable_name_is_refused(server, name):
    with refused("INVALID_INPUT", "name"):
        server.client().register(name)
