"""How far a unit goes, and by which ways."""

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
    roll,
    square,
    squares,
    standing,
    stops,
)


def test_the_roll_is_a_maximum_and_the_tail_runs_one_way():
    game = roll(lair([pawn(START)], dice=[3]))
    assert stops(game) == {"tail_1_10", "tail_1_11", "tail_1_12"}
    assert "backwards in the tail" in game.attempt("stop tail_1_8").message
    assert "where it began" in game.attempt(f"stop {START}").message
    assert "3 steps or fewer" in game.attempt("stop crossroads").message
    assert "must move" in game.attempt("pass").message


def test_a_friend_is_passed_over_but_not_joined():
    game = roll(lair([pawn(START), pawn("tail_1_10")], dice=[2]))
    assert stops(game) == {ARENA}
    assert "never share" in game.attempt("stop tail_1_10").message


def test_a_roll_that_leaves_no_stop_loses_the_move():
    game = roll(lair([pawn(START), pawn("tail_1_10")], dice=[1]))
    assert len(game.facts("move_lost")) == 1
    assert game.to_act == [1]


def test_only_the_last_square_acts():
    assert go(lair([pawn(START)], dice=[2]), START, ARENA).counter("gold", 0) == 0
    assert go(lair([pawn(START)], dice=[2]), START, "tail_1_10").counter("gold", 0) == 1


def test_staying_on_a_treasure_pays_nothing():
    game = go(lair([pawn("tail_2_10"), pawn(START)], dice=[2], phase="start"), START, ARENA)
    assert game.counter("gold", 0) == 0


def test_the_crossroads_is_left_either_way_but_never_for_the_tail():
    game = roll(lair([pawn("crossroads")], dice=[1]), "crossroads")
    assert stops(game) == {"back_1", "belly_1"}
    assert "back into it" in game.attempt("stop tail_1_12").message


def test_a_unit_may_go_back_onto_a_shared_crossroads():
    game = lair([pawn("back_1"), pawn("crossroads")], [pawn("crossroads")], dice=[1])
    go(game, "back_1", "crossroads")
    assert (standing(game), game.facts("combat_fought")) == ([("pawn", "crossroads")] * 2, [])


def test_nature_is_shared_with_enemies_but_not_with_friends():
    game = roll(lair([pawn("tail_1_1"), pawn("tail_1_3")], [pawn("tail_1_2")], dice=[2]), "tail_1_1")
    assert stops(game) == {"tail_1_2"}
    assert game.play("stop tail_1_2").facts("combat_fought") == []


def test_nobody_stops_on_an_occupied_happiness():
    key = square("happiness", region="upper_jaw")
    game = roll(lair([pawn(beside(key))], [pawn(key)], dice=[2]), beside(key))
    assert "one unit at a time" in game.attempt(f"stop {key}").message


def test_a_sleep_held_by_a_friend_can_be_neither_entered_nor_passed():
    game = roll(lair([pawn("belly_25"), pawn("belly_26")], dice=[3]), "belly_25")
    assert stops(game) == {"belly_24", "belly_23"}


def test_bonuses_add_to_the_roll_and_the_chiefs_five():
    game = lair(
        [
            chief(START),
            holding("move_bonus", value=4),
            holding("power_dragon", value=3),
            holding("combat_bonus", value=5),
        ],
        dice=[2],
    )
    assert roll(game).pending["steps"] == 2 + 5 + 4 + 3


@pytest.mark.parametrize(("spiders", "steps"), [([1], 6), ([1, 2], 4), ([2, 3], 4)])
def test_spiders_add_up_but_leave_half_rounded_up(spiders, steps):
    game = lair([chief(START)], [holding("spider_control", value=value) for value in spiders], dice=[2])
    assert roll(game).pending["steps"] == steps


def test_a_healer_shields_from_spiders_and_ones_own_do_no_harm():
    healed = lair([chief(START), holding("healer")], [holding("spider_control", value=3)], dice=[2])
    owner = lair([chief(START), holding("spider_control", value=3)], dice=[2])
    assert roll(healed).pending["steps"] == roll(owner).pending["steps"] == 7


@pytest.mark.parametrize(
    ("faces", "floor"), [(3, 2), (4, 3), (6, 4), (8, 5), (10, 6), (12, 7), (20, 11), (30, 16)]
)
def test_precision_gives_each_die_a_floor(faces, floor):
    held = [pawn(key) for key in squares("die", value=faces, colour="")[:1]]
    for face, steps in ((1, floor), (faces, faces)):
        game = lair([pawn(START), holding("precision"), *held], dice=[face])
        assert roll(game, die=f"d{faces}").pending["steps"] == steps


def test_a_fork_rolls_among_every_way_but_the_one_come_by():
    ways = set()
    for face in (1, 2, 3):
        game = roll(lair([pawn("belly_7")], dice=[2, face]), "belly_7")
        assert "fork's roll" in game.attempt("stop belly_9").message
        (way,) = stops(game.play("cross belly_8"))
        ways.add(way)
    assert ways == {"belly_9", "hind_leg_1_1", "hind_leg_2_1"}


def test_a_fork_remembers_the_way_in_from_turn_to_turn():
    ways = set()
    for face in (1, 2):
        game = go(lair([pawn("head_4")], dice=[1, 1, 1, face]), "head_4", "head_5")
        ways |= stops(roll(game.play("birth chief tail_2 d3", "stop tail_2_1"), "head_5"))
    assert ways == {"head_6", "brow_1"}


def test_a_unit_placed_on_a_fork_may_be_sent_any_way():
    ways = [stops(roll(lair([pawn("head_5")], dice=[1, face]), "head_5")) for face in (1, 2, 3)]
    assert sorted(map(sorted, ways)) == [["brow_1"], ["head_4"], ["head_6"]]


def test_with_no_stop_beyond_a_fork_the_unit_stops_on_it():
    game = roll(lair([pawn("head_4"), pawn("head_6"), pawn("brow_1")], dice=[2, 1]), "head_4")
    assert ("pawn", "head_5") in standing(game.play("cross head_5"))


def test_a_unit_that_may_not_stop_on_the_fork_either_stays_where_it_began():
    game = lair([pawn("head_4"), pawn("head_5"), pawn("head_6"), pawn("brow_1")], dice=[2, 1])
    roll(game, "head_4").play("cross head_5")
    assert ("pawn", "head_4") in standing(game)
    assert game.to_act == [1]


def test_fork_control_replaces_the_roll_by_a_choice():
    game = roll(lair([pawn("head_4"), holding("fork_control")], dice=[2]), "head_4")
    assert {"head_6", "brow_1"} <= stops(game)
    assert game.moves("cross") == []


@pytest.mark.parametrize(("control", "is_open"), [("fork_control", False), ("shortcut_control", True)])
def test_only_shortcut_control_opens_a_shortcut(control, is_open):
    game = roll(lair([pawn("back_4"), holding(control)], dice=[2]), "back_4")
    assert ("shortcut_a_1" in stops(game)) == is_open
    assert "back_6" in stops(game)


def test_a_unit_inside_a_shortcut_may_go_on_or_leave():
    assert stops(roll(lair([pawn("shortcut_a_1")], dice=[1]), "shortcut_a_1")) == {"back_5", "shortcut_a_2"}
