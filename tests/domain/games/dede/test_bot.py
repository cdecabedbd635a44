"""The bot hatches its pawns, posts its Chief, races for the door and keeps out of harm's way."""

import pytest

from domain.games.dede import DedeLeDragon
from domain.table.referee import Referee
from domain.table.testing import playout, scenario


def on(**squares):
    return [{"kind": kind, "marks": {"square": square}} for kind, square in squares.items()]


def last_pawn_on(square, *, roll, enemy=None):
    """The Chief holds a D10, and the pawn has just rolled it."""
    people = {"board": on(chief="head_3", pawn=square), "exited": ["pawn", "pawn"]}
    game = scenario(DedeLeDragon, people, enemy or {}, dice=[roll])
    return game.play(f"roll {game.tag('pawn', 0)} d10")


def test_the_bot_hatches_a_pawn_while_it_holds_an_egg():
    game = scenario(DedeLeDragon, {"board": on(chief="tail_1_5", pawn="back_4")})

    assert game.bot_move().startswith("birth pawn")


@pytest.mark.parametrize(("exited", "post"), [(0, "tail_1_5"), (2, "tail_1_7")])
def test_the_chief_takes_an_egg_only_while_pawns_are_unborn(exited, post):
    people = {"board": on(chief="tail_1_1", pawn="back_4"), "exited": ["pawn"] * exited}
    game = scenario(DedeLeDragon, people, dice=[1])

    game.play(f"roll {game.tag('chief', 0)} d3")

    assert game.bot_move() == f"stop {post}"


def test_the_chief_stays_on_a_good_die_while_a_pawn_runs_with_it():
    game = scenario(DedeLeDragon, {"board": on(chief="back_19", pawn="back_6"), "exited": ["pawn", "pawn"]})

    assert game.bot_move() == f"roll {game.tag('pawn', 0)} d10"


def test_a_pawn_takes_the_door_when_it_can():
    assert last_pawn_on("upper_jaw_1", roll=9).bot_move() == "stop upper_jaw_6"


def test_a_pawn_stops_short_of_a_teleport_and_of_death():
    assert last_pawn_on("back_6", roll=4).bot_move() == "stop back_8"


def test_a_pawn_does_not_pick_a_fight_that_it_would_lose():
    game = last_pawn_on("upper_jaw_3", roll=9, enemy={"board": on(pawn="upper_jaw_6"), "gold": 20})

    assert game.bot_move() == "stop upper_jaw_5"


def test_the_bot_brings_all_of_its_pawns_out_before_a_random_player():
    *_, last = playout(Referee(DedeLeDragon(), 2), 0, random_seats={1})

    outcome = last.table.flow.outcome
    assert (outcome.reason, outcome.winners) == ("all_pawns_out", (0,))
