"""Being born, the dice in hand, and what a turn holds."""

import pytest

from domain.games.dede import DedeLeDragon
from domain.table.testing.scenarios import dealt
from tests.domain.games.dede.lair import (
    ARENA,
    START,
    beside,
    chief,
    dice_offered,
    go,
    holding,
    lair,
    pawn,
    square,
    standing,
    stops,
    tag_on,
)


def test_the_chief_is_born_first_on_any_branch_with_the_d3():
    game = dealt(DedeLeDragon)
    assert set(game.moves()) == {f"birth chief tail_{branch} d3" for branch in (1, 2, 3, 4)}
    assert "Chief is born first" in game.attempt("birth pawn tail_1 d3").message


def test_the_first_square_of_a_branch_is_step_one():
    game = lair(dice=[1]).play("birth chief tail_2 d3")
    assert stops(game) == {f"tail_2_{number}" for number in range(1, 7)}
    assert standing(game.play("stop tail_2_2")) == [("chief", "tail_2_2")]
    assert game.to_act == [1]


@pytest.mark.parametrize("egg", [square("egg", colour="black"), square("egg_multi")])
def test_an_egg_gives_births_even_with_the_chief_in_the_reserve(egg):
    game = lair([pawn(egg)], dice=[1]).play("birth pawn tail_3 d3", "stop tail_3_1")
    assert ("pawn", "tail_3_1") in standing(game)


@pytest.mark.parametrize("held", [START, square("egg", colour="red")])
def test_no_pawn_is_born_without_an_egg_of_its_own(held):
    assert "egg of your colour" in lair([chief(held)]).attempt("birth pawn tail_3 d3").message


def test_there_are_no_births_once_the_chief_is_eliminated():
    game = lair([holding("egg_multi")], own={"eliminated": ["chief"]})
    assert "no more births" in game.attempt("birth pawn tail_3 d3").message


def test_a_move_is_compulsory():
    assert "compulsory" in lair([pawn(START)]).attempt("end_turn").message


def test_only_a_die_in_hand_is_rolled_for_a_dragon_of_ones_own():
    game = lair([pawn("tail_1_4")], [pawn(START)])
    assert dice_offered(game) == {"d3", "d4"}
    assert "no D6" in game.attempt(f"roll {tag_on(game, 'tail_1_4')} d6").message
    assert "your dragons" in game.attempt(f"roll {tag_on(game, START, seat=1)} d3").message


def test_a_die_that_is_left_lasts_to_the_end_of_the_turn_only():
    game = lair([pawn("tail_1_7"), holding("multi_pawn", value=2)], dice=[2, 1])
    go(game, "tail_1_7", START, "d6")
    assert dice_offered(game) == {"d3", "d6"}
    game.play("end_turn", "birth chief tail_2 d3", "stop tail_2_1")
    assert dice_offered(game) == {"d3"}


@pytest.mark.parametrize(("values", "moves"), [([2], 2), ([3], 3), ([4], 4), ([2, 3], 5)])
def test_several_pawns_squares_add_up(values, moves):
    assert lair([holding("multi_pawn", value=value) for value in values]).counter("moves_left") == moves


def test_no_dragon_moves_twice_and_only_the_first_move_is_compulsory():
    game = go(lair([pawn(START), holding("multi_pawn", value=2)], dice=[2]), START, ARENA)
    assert "has moved" in game.attempt(f"roll {tag_on(game, ARENA)} d3").message
    assert game.play("end_turn").to_act == [1]


def test_taking_a_several_pawns_square_adds_no_move_to_that_turn():
    key = square("multi_pawn", value=4)
    game = go(lair([pawn(beside(key)), pawn(START)], dice=[1]), beside(key), key)
    assert game.to_act == [1]


def test_a_replay_may_be_declined():
    key = square("replay", region="lower_jaw")
    game = go(lair([pawn(beside(key))], dice=[1]), beside(key), key)
    assert game.phase == "replay"
    assert game.play("pass").to_act == [1]


def test_each_replay_square_serves_a_unit_once_a_turn():
    first, second = square("replay", region="lower_jaw"), square("replay", region="upper_jaw")
    game = lair([chief(beside(first)), holding("fork_control")], dice=[1, 1, 1])
    go(game, beside(first), first).play("replay d3", f"stop {second}", "replay d3", f"stop {first}")
    assert game.to_act == [1]
