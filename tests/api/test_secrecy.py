"""Nothing that a viewer is sent, in any output or phase, depends on what they may not see."""

import json
import secrets
from contextlib import AsyncExitStack

import pytest

from tests.support import documents
from tests.support.client import QueryFailed
from tests.support.matches import kinds, position, refused, start, zone
from tests.support.schema import every_detail, served_schema

UNIQUE_TO_A_MATCH = {"id", "at", "receipt", "commitment", "matchId", "position"}


def comparable(value):
    if isinstance(value, dict):
        unique = UNIQUE_TO_A_MATCH | ({"label"} if "origin" in value else set())
        return {key: comparable(inner) for key, inner in value.items() if key not in unique}
    return [comparable(inner) for inner in value] if isinstance(value, list) else value


async def all_sent_to(viewers, players, game, table, moves):
    """Play `(seat, move)`s from a position, and collect every output of each viewer after each one."""
    label = secrets.token_hex(8)
    reading = {"after": players[0].events(after="now")["position"], "filter": {"label": label}}
    match = start(players, game, position=table, label=label)
    sent = []
    async with AsyncExitStack() as stack:
        sockets = [await stack.enter_async_context(viewer.socket()) for viewer in viewers]
        details = every_detail(game.title().replace("_", ""), served_schema(viewers[0]))
        standing = (
            "whyUnrated forADraw timeCalled seats { absent reservedFor { id } player { ratings { rating } } }"
        )
        typed = f"facts {{ details {details} }} match {{ mySeat invite seed options {standing} }}"
        everything = documents.ENTRY + documents.WORDS_OF_AN_ENTRY + typed
        feeds = [await socket.subscribe(documents.match_log(everything), id=match) for socket in sockets]
        for seat, move in moves:
            version = players[seat].play(match, move)["version"]
            for viewer, feed in zip(viewers, feeds, strict=True):
                await feed.through(version)
                sent += [viewer.match(match), viewer.view(match)]
        # The feed of all matches is a spectator's, whoever reads it: even the seat that holds the secret.
        insider = await stack.enter_async_context(players[0].socket())
        feed = await insider.subscribe(documents.event_feed(everything), **reading)
        sent += await feed.until(lambda event: event["entry"]["version"] == version)
    sent += players[0].events(everything, first=20, **reading)["events"]
    for viewer, socket in zip(viewers, sockets, strict=True):
        sent += [socket.frames, viewer.log(match), [viewer.view(match, v) for v in range(1, version + 1)]]
    return comparable(sent)


def spell_that_picks_lessons(server):
    catalogue = server.client().query('{ game(id: "duel") { catalogue { kind traits } } }')["catalogue"]
    return next(
        card
        for card in catalogue
        if [(e["effect"], e["amount"] > 1) for e in card["traits"].get("effects", [])] == [("recover", True)]
    )


async def test_duels_that_differ_only_in_hidden_cards_look_the_same_in_every_phase(server):
    alice, bob = players = server.players(2)
    spell = spell_that_picks_lessons(server)
    lessons = [spell["traits"]["lesson_type"]] * spell["traits"]["cost"]
    moves = [
        (0, f"play_spell {spell['kind']}"),
        (0, "pick potions"),
        (0, "stop"),
        (0, "draw_card"),
        (1, "play_lesson charms"),
        (1, "draw_card"),
        (0, "end_turn"),
    ]

    def table(secret):
        return position(
            {
                "hand": [spell["kind"], secret],
                "deck": [secret] * 9,
                "lessons": lessons,
                "discard": ["potions"] * 3,
            },
            {"hand": ["charms"], "deck": ["charms"] * 5 + [secret] * 4},
        )

    async def outputs(viewers, secret):
        return await all_sent_to(viewers, players, "duel", table(secret), moves)

    others = [bob, server.client()]
    seen = await outputs(others, "surly_hound")

    assert seen == await outputs(others, "transfiguration")
    assert '"phase": "picking"' in json.dumps(seen)
    assert await outputs([alice], "surly_hound") != await outputs([alice], "transfiguration")


async def test_a_secret_choice_looks_the_same_whatever_was_chosen(server):
    players = server.players(3)

    async def outputs(viewers, sign):
        moves = [(0, f"choose {sign}"), (1, f"choose {sign}")]
        return await all_sent_to(viewers, players, "odd_one_out", {"phase": "choosing"}, moves)

    others = [players[2], server.client()]
    assert await outputs(others, "fist") == await outputs(others, "palm")
    assert await outputs(players[:1], "fist") != await outputs(players[:1], "palm")


async def test_the_opening_deal_and_a_brought_list_reach_only_their_owner(server):
    alice, bob = server.players(2)
    match = alice.create(rulesVersion=1)  # Later rules turn three cards of one list face up.
    alice.join(match, options={"cards": ["transfiguration"] * 40}, entropy="alices-entropy")
    version = bob.join(match, options={"cards": ["charms"] * 40})["version"]

    for viewer, may_know in [(alice, True), (bob, False), (server.client(), False)]:
        async with viewer.socket() as socket:
            await (await socket.subscribe(documents.match_log(), id=match)).through(version)
        for output in (socket.frames, viewer.view(match), viewer.log(match)):
            assert ("transfiguration" in json.dumps(output)) == may_know
        assert zone(viewer.view(match), "deck", 0)["pieces"] == []
    assert "alices-entropy" not in json.dumps([bob.match(match), bob.log(match)])


@pytest.mark.parametrize("asking", [{"seat": 0}, {"open": True}], ids=["another seat", "all cards"])
def test_other_hands_stay_closed_until_the_match_is_sealed(server, asking):
    alice, bob = server.players(2)
    match = start([alice, bob])
    alice.resign(match)

    for viewer in (bob, server.client()):
        for read in (viewer.view, viewer.log):
            with pytest.raises(QueryFailed) as failure:
                read(match, **asking)
            assert failure.value.code == "FORBIDDEN"


async def test_a_leaver_can_neither_move_for_the_next_occupant_nor_see_their_hand(server):
    leaver, successor, opponent = server.players(3)
    match = leaver.create(position=position({"hand": ["surly_hound"]}, {}))
    seated = leaver.join(match)["version"]

    async with leaver.socket() as socket:
        feed = await socket.subscribe(documents.match_log(), id=match)
        await feed.through(seated)
        leaver.leave(match)
        successor.join(match)
        opponent.join(match)
        with refused("FORBIDDEN"):
            leaver.play(match, "draw_card")
        entries = await feed.through(successor.play(match, "draw_card")["version"])

    assert "surly_hound" in kinds(successor.view(match), "hand", 0)
    assert "surly_hound" not in json.dumps([socket.frames, leaver.view(match), leaver.log(match)])
    assert entries == server.client().log(match)[seated:]
    assert leaver.match(match)["mySeat"] is None
