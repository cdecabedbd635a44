"""An answer is bounded in bytes, is charged for its real size, and takes turns with other requests."""

import pytest

from api import limits
from bench.neighbours.largest import crowded_position
from tests.support.matches import start
from tests.support.server import Server
from tests.support.whole_matches import download_record

SMALLEST_LIMIT = 20_000
TOO_LARGE = "an answer may be at most"


def aliased(count, selection):
    return " ".join(f"a{number}: {selection}" for number in range(count))


def of_match(selection):
    return f"query ($id: ID!) {{ match(id: $id) {{ {selection} }} }}"


@pytest.fixture(scope="module")
def crowded(shared_server):
    players = shared_server("sqlite").players(2)
    return players[0], start(players, position=crowded_position())


@pytest.fixture(scope="module")
def stingy(patched, tmp_path_factory):
    """It has a match whose record alone is larger than an answer may be."""
    env = patched(f"limits.LARGEST_ANSWER = {SMALLEST_LIMIT}\n")
    database = str(tmp_path_factory.mktemp("stingy") / "ludolog.db")
    with Server(database, env=env) as server:
        host = server.register('Zoë "\N{GAME DIE}" \\')
        match = host.create(position=crowded_position())
        host.close(match)
        yield server, match


def test_one_record_of_any_size_can_be_read_but_not_many(stingy):
    server, match = stingy

    record = server.client().match(match, "record")["record"]
    reply = server.client().post(of_match(aliased(50, "record")), id=match).json()

    assert len(record) > SMALLEST_LIMIT
    assert record.encode() == download_record(server.client(), match)
    assert reply["data"] is None
    assert [error["message"].startswith(TOO_LARGE) for error in reply["errors"]] == [True]


def test_a_long_alias_in_a_long_list_is_stopped_at_the_limit(crowded):
    player, match = crowded

    reply = player.post(of_match(f"view {{ zones {{ pieces {{ {'a' * 200_000}: kind }} }} }}"), id=match)

    assert reply.json()["errors"][0]["message"].startswith(f"{TOO_LARGE} {limits.LARGEST_ANSWER} bytes")


async def test_many_lists_of_legal_moves_are_whole_and_let_a_later_request_pass(crowded):
    player, match = crowded
    moves = player.match(match, "view { legalMoves { label } }")["view"]["legalMoves"]
    async with player.socket() as socket:
        costly = await socket.subscribe(
            of_match(f"view {{ {aliased(5, 'legalMoves { label }')} }}"), id=match
        )
        cheap = await socket.subscribe(of_match("version"), id=match)

        assert list((await costly.next())["view"].values()) == [moves] * 5
        assert await cheap.next() == {"version": 4}

    assert len(moves) > 2000
    assert [frame["id"] for frame in socket.frames if frame["type"] == "next"] == ["1", "0"]


def test_a_large_answer_is_the_same_as_an_event_stream(crowded):
    player, match = crowded
    request = {
        "query": of_match(aliased(5, "view { zones { pieces { kind tag } } }")),
        "variables": {"id": match},
    }

    stream = player.http.post("/graphql", json=request, headers={"Accept": "text/event-stream"}).text
    plain = player.http.post("/graphql", json=request).text

    assert len(plain) > limits.HEAVY_BYTES
    assert stream == f":\n\nevent: next\ndata: {plain}\n\nevent: complete\ndata:\n\n"


def test_work_beyond_the_estimate_is_charged_afterwards(patched, tmp_path):
    env = {**patched("limits.COST_OF_AN_ADDRESS = limits.Rate(1e-6, 10**6)\n"), "LUDOLOG_NO_RATE_LIMIT": "0"}
    with Server(str(tmp_path / "ludolog.db"), env=env) as server:
        match = start(server.players(2), position=crowded_position())

        large = server.client().post(
            of_match(f"view {{ zones {{ pieces {{ {'a' * 5000}: kind }} }} }}"), id=match
        )
        after = server.client().post("{ now }")

    assert "errors" not in large.json()
    assert after.status_code == 429


def test_a_small_answer_that_takes_too_much_work_is_stopped(patched, tmp_path):
    with Server(str(tmp_path / "ludolog.db"), env=patched("limits.LONGEST_ANSWER_SECONDS = 0.2\n")) as server:
        players = server.players(2)
        match = start(players, position=crowded_position())

        reply = (
            players[0]
            .post(of_match(f"view {{ {aliased(50, 'blockedMoves { notation }')} }}"), id=match)
            .json()
        )

        assert reply["data"] is None
        assert reply["errors"][0]["message"].startswith("an answer may be at most 0.2 seconds of work")
        assert players[0].status(match) == "PLAYING"
