"""What follows when a unit comes to a square, or leaves one, by anything but its own move."""

from domain.games.dede import DedeLeDragon
from domain.games.dede.board import OF_KIND
from domain.games.dede.content.rights import Right
from domain.games.dede.dice import dice_of
from domain.table.testing import scenario

CHANCE, MAGIC = OF_KIND["chance"][-1], next(square for square in OF_KIND["magic"] if not square.is_shortcut)


def unit(kind, square, tag, **marks):
    return {"kind": kind, "tag": tag, "marks": {"square": getattr(square, "key", square), **marks}}


def swapped(chief_from, pawn_from, **second):
    """Seat 0 reaches a magic square, and swaps seat 1's Chief (t2) with seat 2's pawn (t3)."""
    game = scenario(
        DedeLeDragon,
        {"board": [unit("chief", MAGIC.exits[0], "t1")]},
        {"board": [unit("chief", chief_from, "t2")], **second},
        {"board": [unit("pawn", pawn_from, "t3")]},
    )
    return game.play("roll t1 d3", f"stop {MAGIC.key}", "choose t2", "choose t3")


def test_a_placed_dragon_gains_the_creature_of_its_square():
    home = OF_KIND["creature_control"][0]

    assert home.species in swapped(home, CHANCE).kinds("board", 2)


def test_a_placed_unit_holds_its_square_but_does_not_trigger_it():
    game = swapped(OF_KIND["treasure"][-1], CHANCE)

    assert game.counter("gold", 2) == 2
    assert game.game.has_right(game.game.sides[1], Right.CHANCE)


def test_a_displaced_holder_loses_its_die_at_once():
    game = swapped(OF_KIND["die"][-1], CHANCE).game

    assert [[die.faces for die in dice_of(game, game.sides[seat])] for seat in (1, 2)] == [[3], [30, 3]]


def test_the_eye_eliminates_a_pawn_that_is_placed_on_it():
    assert swapped("eye", CHANCE).kinds("eliminated", 2) == ["pawn"]


def test_the_prison_holds_a_unit_that_is_placed_in_it():
    assert swapped(OF_KIND["prison"][0], CHANCE).game["t3"].is_held


def test_three_passes_free_a_captive():
    trap = OF_KIND["trap"][0]
    game = scenario(
        DedeLeDragon,
        {"board": [unit("chief", trap, "t1", captive=True)], "passes": 2},
        {"traps": [unit("armed_trap", trap, "t2")]},
    ).play("end_turn")

    assert game.piece("t1").word("square") == "crossroads"
    assert game.kinds("traps", 1) == []


def test_the_eye_pays_before_the_trial_at_the_door():
    board = [unit("chief", "eye", "t1"), unit("pawn", OF_KIND["door"][0], "t2")]
    game = scenario(DedeLeDragon, {"board": board, "gold": 1}, dice=[3])

    assert game.play("choose gold", "pay").counter("exits", 0) == 1


def test_a_nap_spares_the_rest_of_this_turn_and_costs_the_next():
    game = scenario(DedeLeDragon, {"board": [unit("chief", "eye", "t1")]}, shared={"deck": ["nap"]})

    game.play("choose card", "roll t1 d3")
    game.play("stop nests_1")

    assert game.piece("t1").number("frozen") == 1
