"""The door's ten trials, the key, the door's control, and the limit on failures."""

import pytest

from domain.games.dede.board import SQUARES
from tests.domain.games.dede.errands import die, gold, idler, landing, pawn, rolls, spot, table, unit, where

DOOR = spot("door")
KEEPER = idler(pawn("t9", spot("door_control")))


def at_the_door(*units, **position):
    return table(pawn("t1", DOOR), *units, **position)


def has_left(game):
    return (game.counter("exits", 0), where(game, "t1")) == (1, None)


def test_the_d10_names_the_trial():
    trials = [at_the_door(dice=[face]).facts("trial_set")[0]["trial"] for face in range(1, 11)]

    assert (
        " ".join(trials) == "pick_lock cerberus pay_2 sneak be_cool pay_4 password combination pay_4 be_lucky"
    )


@pytest.mark.parametrize(("trial", "figure"), [(1, 13), (4, 1), (7, 7), (8, 20)])
@pytest.mark.parametrize("miss", [0, 1])
def test_a_figure_is_made_exactly_or_the_pawn_stays(trial, figure, miss):
    game = at_the_door(pawn("t2", die(30)), dice=[trial, figure + miss, 3])

    assert where(game, "t1") == (DOOR if miss else None)
    assert game.counter("exits", 0) == 1 - miss


def test_any_subset_of_all_the_dice_makes_the_figure():
    game = at_the_door(pawn("t2", die(20)), pawn("t3", die(6)), dice=[1, 11, 5, 2])

    assert rolls(game) == [10, 20, 6, 3]
    assert has_left(game)


def test_the_dice_of_a_figure_are_unmodified():
    assert has_left(at_the_door(pawn("t2", spot("precision")), commands=["command_22"], dice=[4, 1]))


@pytest.mark.parametrize(("face", "square"), [(23, None), (22, "crossroads")])
def test_cerberus_wins_a_tie_at_25_whatever_the_gold_or_the_peace(face, square):
    game = at_the_door(pawn("t2", die(30)), pawn("t3", spot("peace")), gold=9, dice=[2, face, 3])

    assert where(game, "t1") == square
    assert game.counter("door_failures", 0) == (3 if square else 0)


def test_combat_bonuses_and_one_card_count_against_cerberus():
    bonus = pawn("t3", spot("combat_bonus", value=2))
    game = at_the_door(pawn("t2", die(6)), bonus, hand=["dragonfire", "fury"], dice=[2, 6, 3])

    assert game.play("play_card dragonfire").moves() == ["attempt"]
    assert has_left(game.play("attempt"))


@pytest.mark.parametrize(("trial", "price"), [(3, 2), (6, 4), (9, 4)])
def test_a_toll_may_be_paid_declined_or_too_dear(trial, price):
    paid = at_the_door(gold=price, dice=[trial]).play("pay")
    declined = at_the_door(gold=price, dice=[trial]).play("attempt")
    poor = at_the_door(gold=price - 1, dice=[trial])

    assert has_left(paid)
    assert [gold(game) for game in (paid, declined, poor)] == [0, price, price - 1]
    assert [game.counter("door_failures", 0) for game in (declined, poor)] == [1, 1]


@pytest.mark.parametrize(
    ("trial", "held", "passes"),
    [
        (5, "happiness", True),
        (5, "chance", False),
        (10, "chance", True),
        (10, "mega_chance", True),
        (10, "happiness", False),
    ],
)
def test_being_cool_or_lucky_is_holding_the_square(trial, held, passes):
    assert has_left(at_the_door(pawn("t2", spot(held)), dice=[trial])) is passes


def test_the_key_opens_the_door_without_a_roll_even_against_its_control():
    game = at_the_door(pawn("t2", spot("key")), rivals=[KEEPER])

    assert has_left(game)
    assert rolls(game) == []


def test_an_enemy_on_the_door_control_chooses_the_trial():
    game = at_the_door(rivals=[KEEPER])
    assert (game.to_act, len(game.moves())) == ([1], 9)

    assert has_left(game.play("choose pay_2", "pay"))
    assert rolls(game) == []


def test_your_own_door_control_does_nothing():
    assert rolls(at_the_door(pawn("t2", spot("door_control")), dice=[5])) == [10]


def test_each_turn_brings_a_fresh_trial_and_the_one_after_six_failures_is_passed():
    game = at_the_door(dice=[5, 10] * 3).play(*["end_turn"] * 10)
    assert (where(game, "t1"), game.counter("door_failures", 0)) == (DOOR, 6)

    assert has_left(game.play("end_turn", "end_turn"))
    assert (rolls(game), game.counter("door_failures", 0)) == ([10] * 6, 0)


def test_each_failure_lends_a_d6_to_the_trials_that_follow():
    password = at_the_door(door_failures=2, dice=[7, 2, 3, 4])
    cerberus = at_the_door(door_failures=4, dice=[2, 2, 6, 6, 6, 6])

    assert has_left(password) and rolls(password) == [10, 3, 6, 6]
    assert has_left(cerberus) and rolls(cerberus) == [10, 3, 6, 6, 6, 6]


@pytest.mark.parametrize(("before", "after"), [(0, 3), (2, 3), (4, 5)])
def test_a_loss_to_cerberus_never_lowers_the_count(before, after):
    game = at_the_door(door_failures=before, dice=[2, *[1] * 5])

    assert (where(game, "t1"), game.counter("door_failures", 0)) == ("crossroads", after)


def test_a_trial_costs_no_move_and_the_pawn_never_walks_away():
    game = at_the_door(pawn("t2", "crossroads"), dice=[5])

    assert game.moves("roll") == ["roll t2 d3"]
    assert "end_turn" in game.moves()


def test_a_pawn_wins_the_door_by_combat_and_is_tried_in_its_next_turn():
    game = landing(DOOR, rivals=[idler(pawn("t9", DOOR), gold=0)], dice=[3, 1, 3])
    assert (where(game, "t1"), where(game, "t9"), game.facts("trial_set")) == (DOOR, None, [])

    assert has_left(game.play("end_turn", "pay"))


def test_the_chief_may_not_enter_the_door():
    game = table(unit("chief", "t1", SQUARES[DOOR].exits[0]), dice=[1]).play("roll t1 d3")

    assert "only a pawn" in game.attempt(f"stop {DOOR}").message


def test_a_skeleton_key_passes_a_known_trial_before_its_dice():
    game = at_the_door(hand=["skeleton_key"], dice=[8])
    assert game.pending["trial"] == "combination"

    assert has_left(game.play("play_card skeleton_key"))
    assert rolls(game) == [10]
