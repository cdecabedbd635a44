"""Strength, and what a combat does to the winner and the loser."""

import pytest

from tests.domain.games.dede.lair import (
    ARENA,
    START,
    chief,
    fought,
    go,
    holding,
    lair,
    pawn,
    squares,
    standing,
)


def attack(ours=(), theirs=(), *, dice, **position):
    return go(lair([pawn(START), *ours], [pawn(ARENA), *theirs], dice=[2, *dice], **position), START, ARENA)


def test_the_higher_roll_wins_and_the_loser_returns_to_the_reserve():
    game = attack(dice=[3, 2])
    assert (fought(game), standing(game), standing(game, 1)) == ((3, 2), [("pawn", ARENA)], [])
    assert len(game.kinds("reserve", 1)) == 8


def test_the_defender_wins_a_tie():
    game = attack(dice=[2, 2])
    assert (standing(game), standing(game, 1)) == ([], [("pawn", ARENA)])


def test_only_the_defender_adds_gold_and_spends_none():
    game = attack(dice=[3, 1], own={"gold": 9}, rival={"gold": 4})
    assert (fought(game), game.counter("gold", 1)) == ((3, 5), 4)


def test_a_chief_adds_five_on_either_side():
    assert fought(go(lair([chief(START)], [chief(ARENA)], dice=[1, 1, 2]), START, ARENA)) == (6, 7)


def test_combat_bonuses_and_power_dragons_add_up():
    held = [
        holding("combat_bonus", value=4),
        holding("power_dragon", value=2),
        holding("move_bonus", value=5),
    ]
    assert fought(attack(held, [holding("combat_bonus", value=3)], dice=[1, 1])) == (7, 4)


def test_mushrooms_add_up_and_strength_stops_at_nothing():
    mushrooms = [holding("mushroom_control", value=value) for value in (1, 2)]
    assert fought(attack([holding("combat_bonus", value=5)], mushrooms, dice=[3, 1])) == (5, 1)
    assert fought(attack([], mushrooms, dice=[1, 1])) == (0, 1)
    assert fought(attack([holding("healer")], mushrooms, dice=[1, 1])) == (1, 1)


def test_precision_counts_in_combat():
    assert fought(attack([holding("precision")], dice=[1, 1])) == (2, 1)


def test_the_attacker_declares_first_and_each_rolls_one_die():
    game = attack([pawn("tail_2_7")], [pawn("tail_3_4")], dice=[6, 4])
    assert game.to_act == [0]
    assert game.play("add_die d6").to_act == [1]
    assert fought(game.play("add_die d4")) == (6, 4)


def test_several_dice_are_added_and_each_counts_once():
    held = [holding("multi_dice", value=2), pawn("tail_2_7"), pawn("tail_3_4")]
    game = attack(held, dice=[5, 4, 1]).play("add_die d6")
    assert "counts once" in game.attempt("add_die d6").message
    assert "no D20" in game.attempt("add_die d20").message
    assert fought(game.play("add_die d4")) == (9, 1)


def test_several_dice_squares_add_up():
    held = [holding("multi_dice", value=2), holding("multi_dice", value=3)]
    held += [pawn(key) for key in squares("die", value=6)[:5]]
    assert fought(attack(held, dice=[2, 2, 2, 2, 2, 1], dragons=12)) == (10, 1)


def test_a_contested_die_serves_the_defender_only():
    game = go(lair([pawn(START)], [pawn("tail_1_12")], dice=[3, 3, 6]), START, "tail_1_12")
    assert (game.to_act, set(game.moves("add_die"))) == ([1], {"add_die d3", "add_die d6"})


@pytest.mark.parametrize(("face", "gold"), [(3, 1), (1, 0)])
def test_only_a_winning_attacker_triggers_the_square(face, gold):
    game = go(lair([pawn(START)], [pawn("tail_1_10")], dice=[1, face, 2]), START, "tail_1_10")
    assert game.counter("gold", 0) == gold
