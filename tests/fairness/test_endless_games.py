"""Wherever a game's code runs for ever, that one command or field fails, and all else goes on."""

import json

import pytest

from tests.support.client import QueryFailed
from tests.support.matches import position, start
from tests.support.server import run_ludolog
from tests.support.waiting import eventually

STOPPED = "the game's code was stopped after"
PLAY = (
    "mutation ($id: ID!, $move: String!) { play(matchId: $id, move: $move) { ... on Accepted { version } } }"
)


def endless(players, place):
    return start(players, "endless", options={"place": place})


@pytest.mark.parametrize("place", ["move", "caught"])
def test_an_endless_move_fails_and_stores_nothing(strict, place):
    players = strict.players(2)
    match = endless(players, place)
    version = players[0].version(match)

    with pytest.raises(QueryFailed, match=STOPPED) as failure:
        players[0].play(match, "step")

    assert failure.value.code == "INTERNAL"
    assert players[0].resign(match)["version"] == version + 1


@pytest.mark.parametrize("terms", [{"options": {"place": "options"}}, {"position": {"toAct": 0}}], ids=str)
def test_no_match_is_made_on_terms_that_take_for_ever_to_check(strict, terms):
    with pytest.raises(QueryFailed, match=STOPPED):
        strict.register().create("endless", **terms)


def test_an_endless_deal_leaves_the_match_open(strict):
    players = strict.players(2)
    match = players[0].create("endless", options={"place": "deal"})
    players[0].join(match)

    with pytest.raises(QueryFailed, match=STOPPED):
        players[1].join(match)

    assert players[0].match(match, "status version") == {"status": "OPEN", "version": 2}


@pytest.mark.parametrize(
    ("place", "selection"),
    [
        ("candidates", "view { legalMoves { notation } }"),
        ("candidates", "view { blockedMoves { reason } }"),
        ("label", "log { legalMoves { label } }"),
        ("text", "log { facts { text } }"),
        ("move", "game { board { key } }"),
    ],
)
def test_an_endless_field_fails_alone(strict, place, selection):
    players = strict.players(2)
    match = endless(players, place)

    reply = players[0].post(
        f"query ($id: ID!) {{ bad: match(id: $id) {{ {selection} }} good: match(id: $id) {{ view {{ phase }} }} }}",
        id=match,
    )

    assert reply.json()["data"] == {"bad": None, "good": {"view": {"phase": "walking"}}}
    assert [STOPPED in error["message"] for error in reply.json()["errors"]] == [True]


async def test_a_feed_reports_an_endless_field(strict):
    match = endless(strict.players(2), "text")
    async with strict.client().socket() as socket:
        feed = await socket.subscribe(
            "subscription ($id: ID!) { matchLog(matchId: $id) { facts { text } } }", id=match
        )

        assert STOPPED in (await feed.errors())[0]["message"]


def test_an_endless_bot_is_stopped_and_its_match_can_be_ended(strict):
    host, earlier = strict.register(), strict.log.count(STOPPED)
    match = host.create("endless")
    host.add_bot(match)
    host.join(match)

    eventually(lambda: strict.log.count(STOPPED) > earlier, "the bot to be stopped")

    host.resign(match)
    assert host.status(match) == "FINISHED"


async def test_another_match_is_played_while_endless_moves_are_sent_again_and_again(strict):
    players = strict.players(2)
    stuck, sound = endless(players, "move"), start(players, position=position({}, {}))
    async with players[0].socket() as socket:
        repeats = [await socket.subscribe(PLAY, id=stuck, move="step") for _ in range(4)]
        await repeats[0].errors()

        assert await (await socket.subscribe(PLAY, id=sound, move="end_turn")).next() == {"version": 5}

        assert sum(STOPPED in json.dumps(frame) for frame in socket.frames) < len(repeats)
        assert STOPPED in (await repeats[-1].errors())[0]["message"]


@pytest.mark.parametrize(
    "command", [("check", "endless"), ("simulate", "endless", "--matches", "1")], ids=" ".join
)
def test_the_command_line_does_not_hang(patched, command):
    done = run_ludolog(*command, env=patched())

    assert done.returncode == 1
    assert STOPPED in done.stderr
