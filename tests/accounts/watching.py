"""Acting on accounts as an operator, and seeing what several processes make of a token."""

from contextlib import asynccontextmanager

import pytest
from click.testing import CliRunner
from websockets.exceptions import ConnectionClosed

from ludolog.cli.players import players

ME = "{ me { id } }"


def operate(server, *arguments):
    return (
        CliRunner()
        .invoke(players, [*arguments, "--database", server.database], catch_exceptions=False)
        .stdout
    )


def statuses(servers, token):
    return {server.client(token).post(ME).status_code for server in servers}


@asynccontextmanager
async def losing_sockets(servers, player):
    async with (
        servers[0].client(player.token).socket() as one,
        servers[1].client(player.token).socket() as two,
    ):
        yield
        for socket in (one, two):
            with pytest.raises(ConnectionClosed) as closed:
                await socket.receive()
            assert closed.value.rcvd.code == 4403
