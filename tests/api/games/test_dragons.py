"""Game of Dragons through a real server: what each seat learns, and a whole match."""

import json

import pytest

from tests.support import whole_matches
from tests.support.matches import kinds, position, refused, start, zone
from tests.support.rewinds import table

PREFERRED = ("raise", "draw_draft", "draw_deck", "pick", "end_turn")


def raise_what_you_can(moves):
    return next(move for action in PREFERRED for move in moves if move.startswith(action))


def start_from(players, *seats, phase="actions", deck=None):
    laid_out = position(*seats, phase=phase)
    if deck:
        laid_out["zones"].append({"name": "deck", "pieces": deck})
    # Left out, the revealed heroes would come from chance and differ between two matches.
    laid_out["zones"] += [{"name": name, "pieces": []} for name in ("gold_heroes", "silver_heroes")]
    return start(players, "dragons", position=laid_out)


def all_seen_by(viewer, match):
    """The view and the log, less what differs between any two matches."""
    log = [{**entry, "at": None, "receipt": None} for entry in viewer.log(match)]
    return viewer.view(match), log


def last_fact(viewer, match, name):
    return next(fact for fact in viewer.log(match)[-1]["facts"] if fact["name"] == name)


def test_only_the_taker_and_the_victim_learn_which_card_was_taken(any_server):
    players = taker, victim, third = any_server.players(3)
    matches = {}
    for element in ("gem", "fire"):
        match = start_from(players, {"heroes": ["thief"]}, {"hand": ["gem", "fire", *["sand"] * 4]}, {})
        assert kinds(taker.view(match), "hand", 1) == []
        taker.play(match, "look_with thief 1")
        assert set(kinds(taker.view(match), "hand", 1)) == {"gem", "fire", "sand"}
        taker.play(match, f"pick {element}")
        matches[element] = match

    for element, match in matches.items():
        assert kinds(taker.view(match), "hand", 0) == [element]
        assert kinds(taker.view(match), "hand", 1) == []
        for party in (taker, victim):
            assert party.log(match)[-1]["move"] == f"pick {element}"
            assert last_fact(party, match, "card_taken")["data"]["element"] == element
    for outsider in (third, any_server.client()):
        assert last_fact(outsider, matches["gem"], "card_taken")["text"] == "Seat 0 takes a card from seat 1."
        assert all_seen_by(outsider, matches["gem"]) == all_seen_by(outsider, matches["fire"])


def test_only_the_seer_learns_the_top_card(any_server):
    players = seer, rival = any_server.players(2)
    matches = {}
    for deck in (["gem", "fire"], ["fire", "gem"]):
        match = start_from(players, {"heroes": ["seer"]}, {}, phase="draw", deck=deck)
        seer.play(match, "peek")
        matches[deck[0]] = match

    for top, match in matches.items():
        assert last_fact(seer, match, "deck_peeked")["data"]["element"] == top
    for outsider in (rival, any_server.client()):
        assert all_seen_by(outsider, matches["gem"]) == all_seen_by(outsider, matches["fire"])


def test_after_a_storm_each_seat_sees_only_its_own_new_hand(any_server):
    players = any_server.players(3)
    rider = {"heroes": ["storm_rider"], "hand": ["sand"] * 5}
    match = start_from(players, rider, {"hand": ["gem", "fire"]}, {"hand": ["ice"]})

    players[0].play(match, "ride_storm")

    hands = [kinds(player.view(match), "hand", seat) for seat, player in enumerate(players)]
    assert sorted(hands) == [["fire"], ["gem"], ["ice"]]
    for viewer, hand in zip([*players, any_server.client()], [*hands, []], strict=True):
        entry = viewer.log(match)[-1]
        assert [zone(entry["view"], "hand", seat)["size"] for seat in range(3)] == [1, 1, 1]
        # A seat's changes name the cards that left its own hand, which it knew already.
        arrived = [change["added"] for change in entry["changes"]]
        told = json.dumps([entry["view"], entry["facts"], arrived])
        assert [card for card in ("fire", "gem", "ice") if f'"{card}"' in told] == hand


@pytest.mark.parametrize(
    ("hero", "phase", "move"), [("seer", "draw", "peek"), ("storm_rider", "actions", "ride_storm")]
)
def test_taking_back_a_peek_or_a_storm_needs_consent(any_server, hero, phase, move):
    players = mover, _ = any_server.players(2)
    match = start_from(
        players, {"heroes": [hero], "hand": ["sand"] * 5}, {"hand": ["gem", "ice"]}, phase=phase
    )
    version, before = mover.version(match), table(mover, match)
    mover.play(match, move)

    with refused("NEEDS_CONSENT"):
        mover.undo(match)
    whole_matches.rewind_by_consent(players, match, version)

    assert table(mover, match) == before


def play_five_seats_with_a_rewind(humans):
    match = whole_matches.start_with_bots(humans, "dragons", seats=5)
    mover, _ = whole_matches.await_a_human(humans, match)
    version, before = mover.version(match), table(mover, match)
    mover.play(match, "draw_deck")
    whole_matches.rewind_by_consent(humans, match, version)
    assert table(mover, match) == before
    whole_matches.play_to_the_end(humans, match, raise_what_you_can)
    whole_matches.seal(humans, match)
    return match


def test_five_seats_play_through_a_rewind_to_a_record_that_verifies(any_server):
    humans = any_server.players(2)

    match = play_five_seats_with_a_rewind(humans)

    outcome, view = humans[0].match(match)["outcome"], humans[0].view(match)
    assert outcome["reason"] in ("five_empty_piles", "turn_cap")
    assert outcome["scores"] == [
        counter["value"] for counter in view["counters"] if counter["name"] == "score"
    ]
    assert outcome["winners"] == [
        seat for seat in range(5) if outcome["scores"][seat] == max(outcome["scores"])
    ]
    record = whole_matches.verified_record(any_server.client(), match)
    assert record.game == "dragons"
    assert record.moves > 0
