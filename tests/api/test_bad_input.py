"""Each kind of bad input has its own code and a message that names the cause, and stores nothing."""

from uuid import uuid4

import pytest

from tests.support.client import QueryFailed
from tests.support.matches import kinds, position, refused, start

TABLE = position({"hand": ["surly_hound", "potions"], "lessons": ["potions"] * 4}, {})


@pytest.fixture
def duel(server):
    """Alice is to act. Whatever the test sends, the match must not change."""
    alice, bob = server.players(2)
    match = start([alice, bob], position=TABLE)
    before = alice.match(match)
    yield match, alice, bob
    assert alice.match(match) == before


@pytest.mark.parametrize(
    ("move", "code", "naming"),
    [
        ("", "INVALID_INPUT", "draw_card"),
        ("dance", "INVALID_INPUT", "dance"),
        ("play_lesson", "INVALID_INPUT", "play_lesson"),
        ("draw_card twice", "INVALID_INPUT", "draw_card"),
        ("play_creature surly_hond", "INVALID_INPUT", "surly_hond"),
        ("draw_card\x00", "INVALID_INPUT", ""),
        ("play_lesson charms", "ILLEGAL_MOVE", "hand"),
        ("play_creature surly_hound", "ILLEGAL_MOVE", "Care of Magical Creatures"),
        ("stop", "ILLEGAL_MOVE", "phase"),
    ],
)
def test_a_malformed_move_differs_from_an_illegal_one(duel, move, code, naming):
    match, alice, _ = duel
    with refused(code, naming):
        alice.play(match, move)


def test_a_move_out_of_turn_names_the_seat_to_act(duel):
    match, _, bob = duel
    with refused("NOT_YOUR_TURN", "seat 0"):
        bob.play(match, "draw_card")


@pytest.mark.parametrize("offset", [-1, 1])
def test_a_move_for_another_version_is_stale(duel, offset):
    match, alice, _ = duel
    version = alice.version(match)
    with refused("STALE_VERSION", str(version)):
        alice.play(match, "draw_card", expectedVersion=version + offset)


def test_only_a_seat_may_play_or_resign(server, duel):
    match, _, _ = duel
    for sender, code in [(server.register(), "FORBIDDEN"), (server.client(), "UNAUTHENTICATED")]:
        with refused(code):
            sender.play(match, "draw_card")
        with refused(code):
            sender.resign(match)


def test_a_match_in_play_cannot_be_left_or_accepted(duel):
    match, alice, _ = duel
    for command in (alice.leave, alice.accept):
        with refused("WRONG_STATUS"):
            command(match)


@pytest.mark.parametrize("version", [0, -1, 99])
def test_a_view_of_a_version_that_does_not_exist_is_an_error(duel, version):
    match, alice, _ = duel
    with pytest.raises(QueryFailed) as failure:
        alice.view(match, version)
    assert failure.value.code == "INVALID_INPUT"


def test_no_move_is_taken_before_the_start_or_after_the_end(server):
    alice, bob = server.players(2)
    match = alice.create(position=TABLE)
    alice.join(match)
    with refused("WRONG_STATUS"):
        alice.play(match, "draw_card")
    bob.join(match)
    version = bob.resign(match)["version"]

    with refused("WRONG_STATUS"):
        alice.play(match, "draw_card")
    assert alice.version(match) == version


@pytest.mark.parametrize("match", [str(uuid4()), "not an id", ""], ids=["unknown", "malformed", "empty"])
def test_an_unknown_match_is_not_found(server, match):
    alice = server.register()
    with refused("NOT_FOUND", "match"):
        alice.join(match)
    assert alice.match(match) is None


@pytest.mark.parametrize(
    ("settings", "code", "naming"),
    [
        ({"game": "chess"}, "NOT_FOUND", "chess"),
        ({"seats": 3}, "INVALID_INPUT", "2 seats"),
        ({"options": {"turbo": True}}, "INVALID_INPUT", "turbo"),
        ({"options": [1]}, "INVALID_INPUT", "options"),
        ({"label": "x" * 10_000}, "INVALID_INPUT", "label"),
        ({"label": "a\x00b"}, "INVALID_INPUT", "label"),
        ({"position": "start"}, "INVALID_INPUT", "position"),
        ({"position": {"toAct": 2}}, "INVALID_INPUT", "toAct"),
        ({"position": {"toAct": 0.5}}, "INVALID_INPUT", "toAct"),
        ({"position": position({"pocket": []})}, "INVALID_INPUT", "pocket"),
        ({"position": position({"hand": ["joker"]})}, "INVALID_INPUT", "joker"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_bad_settings_open_no_match(any_server, settings, code, naming):
    alice = any_server.register()
    before = alice.matches(asOf=alice.join(alice.create())["position"])["totalCount"]

    with refused(code, naming):
        alice.create(**settings)

    assert alice.matches(asOf=alice.join(alice.create())["position"])["totalCount"] == before + 1


@pytest.mark.parametrize(
    ("options", "naming"),
    [
        ({"deck": "nonesuch"}, "nonesuch"),
        ({"cards": ["potions"] * 39}, "40"),
        ({"cards": ["potions"] * 39 + ["joker"]}, "joker"),
        ({"cards": ["potions"] * 35 + ["surly_hound"] * 5}, "4"),
        ({"colour": "red"}, "colour"),
        ("potions", "options"),
    ],
    ids=["unknown deck", "too few", "unknown card", "too many copies", "unknown option", "not an object"],
)
def test_a_bad_deck_takes_no_seat(any_server, options, naming):
    alice = any_server.register()
    match = alice.create()

    for command in (alice.join, alice.add_bot):
        with refused("INVALID_INPUT", naming):
            command(match, options=options)

    assert alice.version(match) == 1


def test_moves_kinds_and_names_are_read_as_people_type_them(any_server):
    alice, _ = players = any_server.players(2)
    match = start(players, " Duel ", position=position({" Hand": ["POTIONS ", "Surly Hound"]}))

    alice.play(match, "  Play_Lesson   POTIONS ")

    assert alice.log(match)[-1]["move"] == "play_lesson potions"
    assert kinds(alice.view(match), "hand", 0) == ["surly_hound"]
    found = alice.query(
        "query ($name: String!) { player(name: $name) { id } }", name=f" {alice.name.upper()} "
    )
    assert found == {"id": alice.id}
