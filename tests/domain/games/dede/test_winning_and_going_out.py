"""Exits, elimination, passes and the last round."""

import pytest

from tests.domain.games.dede.lair import (
    ARENA,
    START,
    beside,
    chief,
    go,
    holding,
    lair,
    pawn,
    square,
    standing,
)

BRIDGE = square("bridge")


def fall_from_the_bridge(*more, **position):
    game = lair([pawn("back_12")], [chief(BRIDGE)], *more, dragons=3, dice=[1, 1, 1], **position)
    return go(game, "back_12", BRIDGE)


def at_the_door(**own):
    return lair([holding("door"), chief(square("key"))], own=own, dragons=3, phase="start")


def test_the_last_exit_wins_without_the_chief():
    assert at_the_door(exited=["pawn"]).outcome.winners == (0,)


def test_elimination_never_lowers_the_exits_needed():
    game = at_the_door(eliminated=["pawn"])
    assert (game.outcome, game.counter("exits", 0), game.kinds("reserve", 0)) == (None, 1, ["pawn"])


def test_losing_the_last_pawn_brings_back_one_that_had_exited():
    game = fall_from_the_bridge(own={"exited": ["pawn"]})
    assert (game.counter("exits", 0), game.kinds("reserve", 0)) == (1, ["chief", "pawn"])


def test_with_no_pawn_left_a_seat_is_out_and_the_last_one_wins():
    assert fall_from_the_bridge(own={"eliminated": ["pawn"]}).outcome.winners == (1,)


def test_without_a_chief_a_seat_is_out_once_no_pawn_is_on_the_board():
    game = fall_from_the_bridge([], own={"eliminated": ["chief"]})
    assert (game.outcome, game.counter("out", 0), game.kinds("reserve", 0), game.to_act) == (None, 1, [], [1])


@pytest.mark.parametrize(("passes", "ends_on"), [(1, square("prison")), (2, "crossroads")])
def test_the_third_pass_in_a_row_frees_a_prisoner(passes, ends_on):
    game = lair([chief(square("prison"))], own={"passes": passes})
    assert game.moves() == ["end_turn"]
    assert standing(game.play("end_turn")) == [("chief", ends_on)]


def test_a_move_ends_a_run_of_passes():
    assert go(lair([pawn(START)], own={"passes": 2}, dice=[2]), START, ARENA).counter("passes", 0) == 0


def end_of_round(number, theirs, **position):
    game = lair(
        [pawn(START)], theirs, dragons=3, shared={"round": number, "first_seat": 1}, dice=[2], **position
    )
    return go(game, START, ARENA)


def test_play_goes_on_until_fifty_rounds_a_dragon():
    game = end_of_round(149, [])
    assert (game.outcome, game.counter("round")) == (None, 150)


@pytest.mark.parametrize(
    ("theirs", "rival", "winners"),
    [
        ([], {"exited": ["pawn"]}, (1,)),
        ([pawn("crossroads")], {}, (1,)),
        ([chief("crossroads")], {"gold": 9}, (0,)),
        ([pawn("tail_2_11")], {"gold": 1}, (1,)),
        ([pawn("tail_2_11")], {}, (0, 1)),
    ],
)
def test_the_last_round_ranks_by_exits_then_the_nearest_pawn_then_gold(theirs, rival, winners):
    assert end_of_round(150, theirs, rival=rival).outcome.winners == winners


def test_a_placed_unit_does_not_trigger_its_square():
    entry = square("teleport", value=10)
    game = go(lair([pawn(beside(entry))], dice=[1, 1, 1]), beside(entry), entry)
    assert standing(game) == [("pawn", square("teleport", value=1))]
