"""The deal, the options, and positions that cannot be."""

import pytest

from domain.games.dede import DedeLeDragon
from domain.table import Refusal
from domain.table.testing.scenarios import dealt
from tests.domain.games.dede.lair import ARENA, START, chief, lair, pawn, square, standing, unit


def test_each_seat_starts_with_a_chief_three_pawns_and_two_gold():
    game = dealt(DedeLeDragon)
    for seat in (0, 1):
        assert game.kinds("reserve", seat) == ["chief", "pawn", "pawn", "pawn"]
        assert (game.counter("gold", seat), standing(game, seat)) == (2, [])


@pytest.mark.parametrize("dragons", [3, 12])
def test_the_number_of_dragons_includes_the_chief(dragons):
    assert len(dealt(DedeLeDragon, options={"dragons": dragons}).kinds("reserve", 0)) == dragons


@pytest.mark.parametrize("dragons", [2, 13])
def test_dragons_number_three_to_twelve(dragons):
    with pytest.raises(Refusal, match="dragons"):
        dealt(DedeLeDragon, options={"dragons": dragons})


def test_brown_is_given_out_last():
    game = dealt(DedeLeDragon, seats=8)
    colours = [game.kinds("colour", seat)[0] for seat in range(8)]
    assert colours == ["black", "red", "green", "blue", "gold", "white", "skeleton", "brown"]


def test_a_chosen_colour_is_not_given_to_another_seat():
    game = dealt(DedeLeDragon, seat_options=[{}, {"colour": "black"}])
    assert game.kinds("colour", 0) + game.kinds("colour", 1) == ["red", "black"]


def test_any_seat_may_be_first():
    assert {dealt(DedeLeDragon, seats=3, seed=seed).to_act[0] for seed in range(20)} == {0, 1, 2}


@pytest.mark.parametrize(
    ("ours", "theirs", "cause"),
    [
        ([pawn("nowhere")], [], "nowhere"),
        ([pawn(START), pawn(START)], [], "never share a square"),
        ([pawn(ARENA)], [pawn(ARENA)], "the square is taken"),
        ([chief(START), chief(ARENA)], [], "only 1 of the kind Chief"),
        ([unit("unicorn", START)], [], "control square"),
        ([chief(square("door"))], [], "cannot be on"),
        ([pawn(START, captive=True)], [], "armed trap"),
        ([pawn(START, came_from="back_1")], [], "came_from"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(ours, theirs, cause):
    with pytest.raises(Refusal, match=cause):
        lair(ours, theirs)


def test_a_position_that_is_already_won_is_refused():
    with pytest.raises(Refusal, match="has won"):
        lair(own={"exits": 2}, dragons=3)
