"""Nobody answers what they did not see, holds up a seal alone, or sees into a pile by way of a dispute."""

import pytest

from tests.support.matches import kinds, position, refused, start

DECK = ["charms", "potions", "potions", "potions", "potions"]


def test_every_command_that_answers_what_was_seen_takes_an_expected_version(any_server):
    arbiter, ann, bo = any_server.players(3)
    match = start([ann, bo], arbiter=arbiter.id)
    first, second = f"{match}:5", f"{match}:7"

    for send in (
        lambda **seen: ann.dispute(match, 4, **seen),
        lambda **seen: ann.withdraw(match, first, **seen),
        lambda **seen: ann.dispute(match, 4, **seen),
        lambda **seen: bo.answer(match, second, False, **seen),
        lambda **seen: arbiter.command(
            "ruleOnDispute",
            matchId=match,
            disputeId=second,
            ruling={"verdict": "DISMISS", "note": "No."},
            **seen,
        ),
        lambda **seen: bo.resign(match, **seen),
        lambda **seen: ann.accept(match, **seen),
        lambda **seen: arbiter.close(match, **seen),
    ):
        version = ann.version(match)
        with refused("STALE_VERSION"):
            send(expectedVersion=version - 1)
        send(expectedVersion=version)

    assert ann.status(match) == "SEALED"


@pytest.mark.parametrize("seats", [2, 3])
def test_the_winner_alone_cannot_reopen_a_finished_match(any_server, seats):
    winner, *losers = players = any_server.players(seats)
    match = start(players, "dragons")
    versions = [loser.resign(match)["version"] for loser in losers]
    for loser in losers:
        loser.accept(match)

    dispute = winner.dispute(match, versions[-1])

    assert winner.disputes(match)[-1]["asked"] == list(range(1, seats))
    losers[0].answer(match, dispute, False)
    winner.accept(match)
    assert winner.status(match) == "SEALED"


def test_a_seat_that_has_left_has_no_say_between_those_who_play_on(any_server):
    ann, bo, gone = players = any_server.players(3)
    match = start(players, "dragons")
    left = gone.resign(match)["version"]
    bo.resign(match)

    ann.dispute(match, left)

    assert ann.disputes(match)[-1]["asked"] == [1]


def folded_hand(viewer, match):
    """Seat 0's hand after each entry, as a client works it out from `changes`."""
    hand, hands = [], []
    for entry in viewer.log(match):
        for change in (each for each in entry["changes"] if (each["zone"], each["seat"]) == ("hand", 0)):
            for piece in change["removed"]:
                hand.remove(piece["kind"])
            hand += [piece["kind"] for piece in change["added"]]
        hands.append(sorted(hand))
    return hands


def test_an_arbiter_sees_no_hand_on_a_line_that_was_undone(any_server):
    arbiter, ann, bo = any_server.players(3)
    table = position({"hand": ["potions"], "deck": DECK}, {"deck": DECK})
    match = start([ann, bo], arbiter=arbiter.id, position=table)
    drawn = ann.play(match, "draw_card")["version"]
    bo.answer(match, ann.dispute(match, drawn - 1, chance="SAME"), True)
    bo.answer(match, ann.dispute(match, drawn - 1), False)

    hands = [kinds(arbiter.view(match, version), "hand", 0) for version in range(1, ann.version(match) + 1)]

    assert hands[drawn - 2 :] == [["potions"], [], [], [], ["potions"], ["potions"], ["potions"]]
    assert folded_hand(arbiter, match) == hands
    assert (
        "charms"
        not in str([arbiter.log(match, **eyes) for eyes in ({}, {"seat": 0}, {"open": True})]).lower()
    )


def test_an_arbiter_sees_no_hand_from_before_it_went_into_a_pile(any_server):
    arbiter, ann, bo = any_server.players(3)
    table = position(
        {"hand": ["fury", "wings"], "board": [{"kind": "chief", "marks": {"square": "back_2"}}]}, {}
    )
    match = start([ann, bo], "dede", arbiter=arbiter.id, position=table)
    played = ann.play(match, "play_card wings")["version"]
    bo.answer(match, ann.dispute(match, played), False)

    assert [kinds(arbiter.view(match, version), "hand", 0) for version in (played - 1, played)] == [
        [],
        ["fury"],
    ]
    assert folded_hand(arbiter, match)[played - 2 : played] == [[], ["fury"]]
