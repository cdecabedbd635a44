"""Unicorns, pegasi, centaurs and the Chimera."""

import pytest

from domain.games.dede.board import OF_KIND, SQUARE_TEXTS, SQUARES
from tests.domain.games.dede.lair import (
    ARENA,
    START,
    beside,
    chief,
    fought,
    go,
    holding,
    lair,
    pawn,
    square,
    squares,
    standing,
    stops,
    tag_on,
    unit,
)

HOMES = squares("creature_control", species="unicorn")
HOME = HOMES[0]
CALL = square("call")


def with_unicorn(at=START, ours=(), theirs=(), **position):
    return lair([pawn(HOME), unit("unicorn", at), *ours], theirs, phase="start", **position)


def advance(game, at=START, kind="unicorn"):
    return game.play(f"advance {tag_on(game, at, kind)}")


@pytest.mark.parametrize(("home", "kind"), [(HOME, "unicorn"), (CALL, "chimera")])
def test_a_creature_appears_beside_its_controller_and_moves_next_turn(home, kind):
    game = go(lair([pawn(beside(home))], dice=[1, 1]), beside(home), home)
    assert standing(game) == sorted([("pawn", home), (kind, home)])
    if game.to_act == [0]:  # The square that it left may have given further moves.
        game.play("end_turn")
    game.play("birth chief tail_2 d3", "stop tail_2_1")
    assert game.moves() == [f"advance {game.tag(kind)}"]


@pytest.mark.parametrize(
    ("kin", "steps", "strength"),
    [(1, 10, 20), (2, 12, 24), (3, 14, 28), (4, 16, 32), (5, 18, 36), (6, 20, 40)],
)
def test_creatures_of_one_species_strengthen_each_other(kin, steps, strength):
    others = [*map(pawn, HOMES[1:kin]), holding("creature_control", species="pegasus")]
    game = advance(with_unicorn(ours=others, theirs=[pawn(ARENA)], dice=[1]))
    assert game.pending["steps"] == steps
    assert fought(game.play(f"stop {ARENA}")) == (strength, 1)


def test_bonuses_and_penalties_apply_to_a_creature():
    theirs = [pawn(ARENA), holding("spider_control", value=1), holding("mushroom_control", value=2)]
    game = advance(with_unicorn(ours=[holding("power_dragon", value=5)], theirs=theirs, dice=[1]))
    assert game.pending["steps"] == 14
    assert fought(game.play(f"stop {ARENA}")) == (23, 1)


def test_a_beaten_creature_sends_its_controller_to_the_crossroads():
    game = advance(with_unicorn(theirs=[pawn(ARENA)], rival={"gold": 19}, dice=[1])).play(f"stop {ARENA}")
    assert standing(game) == [("pawn", "crossroads")]


def test_a_defending_creature_adds_its_owners_gold():
    game = lair([pawn(START)], [pawn(HOME), unit("unicorn", ARENA)], rival={"gold": 3}, dice=[2, 1])
    assert fought(go(game, START, ARENA)) == (1, 23)


def test_a_creature_goes_home_when_its_controller_leaves():
    game = go(lair([pawn(HOME), unit("unicorn", START)], dice=[1]), HOME, beside(HOME))
    assert standing(game) == [("pawn", beside(HOME))]


def test_only_the_controller_defends_and_the_winner_gains_the_creature():
    game = go(lair([chief(beside(HOME))], [pawn(HOME)], dice=[1, 1, 3]), beside(HOME), HOME)
    assert fought(game) == (6, 3)
    assert (standing(game), standing(game, 1)) == ([("chief", HOME), ("unicorn", HOME)], [])


@pytest.mark.parametrize(
    "kind", [*(kind for kind in OF_KIND if kind.endswith("_control")), "call", "door", "storm"]
)
def test_a_creature_never_stops_on_a_control_square(kind):
    key = squares(kind)[-1]
    game = advance(with_unicorn())
    assert f"never stops on a {SQUARE_TEXTS[kind][0]} square" in game.attempt(f"stop {key}").message


def test_a_creature_passes_over_a_control_square():
    key = square("sleep_control")
    game = advance(with_unicorn(beside(key)), beside(key))
    assert set(SQUARES[key].exits) - {beside(key)} <= stops(game)


def test_a_creature_does_not_stack_with_its_own_dragons():
    assert "never share" in advance(with_unicorn(ours=[pawn(ARENA)])).attempt(f"stop {ARENA}").message


def test_a_creature_that_cannot_move_stays_unpunished():
    held = with_unicorn(square("prison"))
    assert (held.phase, len(standing(held))) == ("dragons", 2)


def test_an_eliminated_creature_leaves_its_square_inert():
    game = advance(
        with_unicorn("back_12", theirs=[holding("bridge")], rival={"gold": 30}, dice=[1]), "back_12"
    )
    game.play(f"stop {square('bridge')}")
    assert (standing(game), game.kinds("lost_creatures")) == ([("pawn", "crossroads")], ["lost_creature"])
    later = lair([pawn(beside(HOME))], shared={"lost_creatures": [unit("lost_creature", HOME)]}, dice=[1])
    assert standing(go(later, beside(HOME), HOME)) == [("pawn", HOME)]


def test_the_chimera_moves_fifteen_and_fights_at_thirty():
    game = advance(
        lair([pawn(CALL), unit("chimera", START)], [pawn(ARENA)], phase="start", dice=[1]), kind="chimera"
    )
    assert game.pending["steps"] == 15
    assert fought(game.play(f"stop {ARENA}")) == (30, 1)


def test_the_chimera_passes_over_a_teleport_but_never_stops_there():
    key = square("teleport", value=10)
    game = advance(lair([pawn(CALL), unit("chimera", beside(key))], phase="start"), beside(key), "chimera")
    assert key not in stops(game)
    assert set(SQUARES[key].exits) - {beside(key)} <= stops(game)
