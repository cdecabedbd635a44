"""What the arbiter and the operator may decide, and what a dispute lets anyone see."""

import pytest

from tests.support.client import QueryFailed
from tests.support.matches import kinds, refused, start, zone
from tests.support.rewinds import let_seat_0_score, start_three, table
from tests.support.server import Server

OPERATOR_TOKEN = "the-operator-token-of-this-test-module"


@pytest.fixture(scope="module")
def operated(tmp_path_factory):
    with Server(
        str(tmp_path_factory.mktemp("store") / "ludolog.db"), "--operator-token", OPERATOR_TOKEN
    ) as server:
        yield server


def referred(server):
    """Seat 0 has asked to go back to the start, and seat 1 has objected."""
    *players, arbiter = server.players(4)
    match, started = start_three(players, arbiter=arbiter.id)
    let_seat_0_score(players, match)
    dispute = players[0].dispute(match, started)
    with refused("WRONG_STATUS", "not been referred"):
        arbiter.rule(match, dispute, "DISMISS")
    players[1].answer(match, dispute, False)
    return arbiter, players, match, dispute


def test_the_arbiter_may_rewind_to_another_version_than_was_asked_for(server):
    arbiter, players, match, dispute = referred(server)
    version = arbiter.disputes(match)[0]["rewindTo"] + 1

    arbiter.rule(match, dispute, "REWIND", rewindTo=version, chance="SAME")

    (ruled,) = players[0].disputes(match)
    assert (ruled["status"], ruled["rewindTo"], ruled["ruledBy"]["id"]) == ("UPHELD", version, arbiter.id)
    assert table(players[0], match) == table(players[0], match, version=version)


@pytest.mark.parametrize(
    ("verdict", "details", "status", "conceded"),
    [("DISMISS", {}, "PLAYING", []), ("FORFEIT", {"seat": 1}, "PLAYING", [1]), ("VOID", {}, "SEALED", [])],
)
def test_each_other_verdict_ends_the_dispute_in_its_own_way(any_server, verdict, details, status, conceded):
    arbiter, _, match, dispute = referred(any_server)

    arbiter.rule(match, dispute, verdict, "My reasons.", **details)

    after = arbiter.match(match)
    assert after["status"] == status
    assert [seat["number"] for seat in after["seats"] if seat["conceded"]] == conceded
    assert [(d["verdict"], d["note"]) for d in after["disputes"]] == [(verdict, "My reasons.")]


def test_a_ruling_must_come_from_an_official_and_make_sense(any_server):
    arbiter, players, match, dispute = referred(any_server)

    with refused("FORBIDDEN", "arbiter"):
        players[0].rule(match, dispute, "REWIND")
    with refused("WRONG_STATUS", "referred"):
        players[2].answer(match, dispute, True)
    for verdict, details in (("FORFEIT", {}), ("FORFEIT", {"seat": 3}), ("REWIND", {"rewindTo": 0})):
        with refused("INVALID_INPUT"):
            arbiter.rule(match, dispute, verdict, **details)
    assert arbiter.disputes(match)[0]["status"] == "REFERRED"


def test_a_dispute_shows_hands_only_to_the_arbiter_only_while_referred_and_never_a_pile(any_server):
    first, second, arbiter = any_server.players(3)
    match = start([first, second], arbiter=arbiter.id)
    started, hand = first.version(match), kinds(first.view(match), "hand", 0)
    others = [first, second, any_server.client()]
    before = {viewer.id: viewer.view(match)["zones"] for viewer in [*others, arbiter]}

    def assert_nothing_new(viewers):
        for viewer in viewers:
            assert viewer.view(match)["zones"] == before[viewer.id]
            for look in (viewer.view, viewer.log):
                with pytest.raises(QueryFailed, match="FORBIDDEN"):
                    look(match, open=True)

    dispute = first.dispute(match, started)
    assert_nothing_new([*others, arbiter])

    second.answer(match, dispute, False)
    assert_nothing_new(others)
    assert hand
    for eyes in ({}, {"open": True}, {"seat": 0}):
        assert kinds(arbiter.view(match, **eyes), "hand", 0) == hand
        for entry in arbiter.log(match, **eyes)[started - 1 :]:
            deck = zone(entry["view"], "deck", 0)
            assert (deck["size"] > 0, deck["pieces"]) == (True, [])
            assert not any(change["added"] for change in entry["changes"] if change["zone"] == "deck")

    arbiter.rule(match, dispute, "REWIND")
    assert_nothing_new([*others, arbiter])


def test_the_operator_may_raise_and_rule_in_a_private_match_with_no_arbiter(operated):
    operator, players = operated.client(OPERATOR_TOKEN), operated.players(3)
    match, started = start_three(players, private=True, players=[player.id for player in players])
    let_seat_0_score(players, match)

    operator.rule(match, operator.dispute(match, started), "REWIND")

    (ruled,) = players[0].disputes(match)
    assert (ruled["status"], ruled["raisedBy"], ruled["ruledBy"] is None) == ("UPHELD", None, False)
    assert table(players[0], match) == table(players[0], match, version=started)


def test_a_creator_may_close_a_match_only_while_it_is_open(any_server):
    first, second = players = any_server.players(2)
    unfilled, playing = first.create(), start(players)

    for player, match in ((second, unfilled), (first, playing)):
        with refused("FORBIDDEN"):
            player.close(match)
    first.close(unfilled)

    closed = first.match(unfilled)
    assert (closed["status"], closed["outcome"]["winners"], closed["outcome"]["reason"]) == (
        "SEALED",
        [],
        "void",
    )


def test_the_operator_may_make_a_seat_forfeit_and_then_void_the_result(operated):
    operator, match = operated.client(OPERATOR_TOKEN), start(operated.players(2))

    operator.close(match, forfeitSeat=0)
    outcome = operator.match(match)["outcome"]
    assert (outcome["winners"], outcome["reason"]) == ([1], "forfeit")

    operator.close(match)
    assert operator.match(match)["outcome"]["winners"] == []
    with refused("WRONG_STATUS", "sealed"):
        operator.close(match)
