"""A command that is committed says so, even if an error costs the client its answer."""

import pytest

from tests.support.matches import position, start

FORBIDDEN = "... on Accepted { receipt match { view(open: true) { version } } }"


@pytest.fixture
def table(any_server):
    players = any_server.players(2)
    return players[0], start(
        players, position=position({"hand": ["charms"] * 400, "deck": ["charms"] * 9}, {})
    )


def play(match, selection, alias="play"):
    return f'{alias}: play(matchId: "{match}", move: "draw_card") {{ {selection} }}'


def commit(player, match, version):
    return {"matchId": match, "version": version, "receipt": player.log(match)[version - 1]["receipt"]}


def told(extensions):
    return {key: extensions.get(key) for key in ("matchId", "version", "receipt")}


def test_an_error_beneath_a_command_carries_its_version_and_receipt(table):
    player, match = table

    reply = player.post(f"mutation {{ {play(match, FORBIDDEN)} }}").json()

    (error,) = reply["errors"]
    assert (reply["data"], error["extensions"]["code"]) == (None, "FORBIDDEN")
    assert told(error["extensions"]) == commit(player, match, 5)
    assert player.matches(asOf=error["extensions"]["position"])


def test_so_does_the_error_of_an_answer_that_is_too_large(table):
    player, match = table
    pieces = "... on Accepted { match { view { zones { pieces { %s: kind } } } } }" % ("a" * 100_000)

    (error,) = player.post(f"mutation {{ {play(match, pieces)} }}").json()["errors"]

    assert "at most" in error["message"]
    assert told(error["extensions"]) == commit(player, match, 5)


def test_the_earlier_commands_of_the_request_are_listed_too(table):
    player, match = table
    commands = play(match, "__typename", "first"), play(match, FORBIDDEN, "second")

    (error,) = player.post(f"mutation {{ {' '.join(commands)} }}").json()["errors"]

    committed = {key: told(each) for key, each in error["extensions"]["committed"].items()}
    assert committed == {"first": commit(player, match, 5), "second": commit(player, match, 6)}


def test_an_error_of_a_query_claims_no_commit(table):
    player, match = table

    (error,) = player.post(f'{{ match(id: "{match}") {{ view(open: true) {{ version }} }} }}').json()[
        "errors"
    ]

    assert error["extensions"] == {"code": "FORBIDDEN"}
