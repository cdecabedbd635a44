"""Dédé le Dragon through a real server: its board, a full table, and the dice after a rewind."""

from domain.games.dede.content.editions import MOST_FAILURES
from tests.support import whole_matches
from tests.support.matches import position

SHORTEST = {"dragons": 3}


def first_on_offer(moves):
    return moves[0]


def test_the_board_is_served_with_277_squares_that_lead_only_to_each_other(any_server):
    games = any_server.client().query("{ games { id board { key kind exits } } }")

    (board,) = (game["board"] for game in games if game["id"] == "dede")
    squares = {square["key"]: square for square in board}
    assert len(board) == len(squares) == 277
    assert {key for square in board for key in square["exits"]} <= set(squares)
    assert squares["upper_jaw_6"]["kind"] == "door"


def test_eight_seats_play_to_a_record_that_verifies(any_server):
    humans = any_server.players(1)
    match = whole_matches.start_with_bots(humans, "dede", seats=8, options=SHORTEST)

    whole_matches.play_to_the_end(humans, match, first_on_offer)
    whole_matches.seal(humans, match)

    outcome, view = humans[0].match(match)["outcome"], humans[0].view(match)
    exits = [counter["value"] for counter in view["counters"] if counter["name"] == "exits"]
    assert len(exits) == 8
    assert outcome["scores"] == exits
    assert outcome["reason"] in ("all_pawns_out", "creator", "last_standing")
    assert whole_matches.verified_record(any_server.client(), match).game == "dede"


def start_a_turn_from_winning(humans):
    """Seat 0's Chief holds a D20. Its last pawn has failed so often that the door will open next turn."""
    chief = {"kind": "chief", "tag": "t1", "marks": {"square": "hind_leg_1_16"}}
    pawn = {"kind": "pawn", "tag": "t2", "marks": {"square": "upper_jaw_6"}}
    laid_out = position(
        {"board": [chief, pawn], "exited": ["pawn"]},
        phase="dragons",
        counters=[{"name": "door_failures", "seat": 0, "value": MOST_FAILURES}],
    )
    return whole_matches.start_with_bots(humans, "dede", seats=2, options=SHORTEST, position=laid_out)


def roll_again_and_again_and_then_win(humans):
    (human,) = humans
    match = start_a_turn_from_winning(humans)
    before_the_roll = human.version(match)

    def roll():
        human.play(match, "roll t1 d20")
        return human.view(match)["pending"]["steps"]

    def roll_after_a_rewind(chance):
        whole_matches.rewind_by_consent(humans, match, before_the_roll, chance=chance)
        return roll()

    first = roll()
    assert [roll_after_a_rewind("SAME") for _ in range(3)] == [first] * 3
    # One fresh roll in 20 matches the first by luck.
    assert any(roll_after_a_rewind("FRESH") != first for _ in range(8))

    human.play(match, "stop hind_leg_1_14")
    whole_matches.play_to_the_end(humans, match, first_on_offer)
    whole_matches.seal(humans, match)
    return match


def test_a_same_rewind_meets_the_same_roll_and_a_fresh_one_draws_anew(any_server):
    humans = any_server.players(1)

    match = roll_again_and_again_and_then_win(humans)

    outcome = humans[0].match(match)["outcome"]
    assert (outcome["reason"], outcome["winners"], outcome["scores"]) == ("all_pawns_out", [0], [2, 0])
    assert whole_matches.verified_record(any_server.client(), match).game == "dede"
