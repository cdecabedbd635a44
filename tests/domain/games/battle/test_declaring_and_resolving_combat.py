"""One combat at a time: who joins it, whom the target strikes, and what is left afterwards."""

import pytest

from tests.domain.games.battle.skirmish import A, B, C, X, Y, card, fight, next_turn, skirmish, unit, wounds


def test_an_8_10_kills_a_3_8_and_keeps_7_life_for_later_turns():
    battle = fight(skirmish([card("granite_colossus", A)], [card("old_legionary", X)]), X, A)

    assert battle.kinds("graveyard", 1) == ["old_legionary"]
    assert next_turn(battle).game[A].life_left == 7


def test_blows_land_together_and_surplus_damage_is_lost():
    battle = fight(skirmish([unit(A, 9, 2)], [unit(X, 2, 1), unit(Y)]), X, A)

    assert wounds(battle, A, X, Y) == ["dead", "dead", 0]
    assert battle.counter("life", 1) == 20


def test_a_general_does_not_strike_back():
    battle = fight(skirmish([unit(A, 3)], []), "general", A)

    assert (battle.counter("life", 1), wounds(battle, A)) == (17, [0])


def test_the_defender_picks_one_attacker_within_its_range():
    army = {"front": [unit(A, 2), unit(B, 3)], "back": [unit(C, 4, 9, "ranged")]}
    battle = fight(skirmish(army, [unit(X, 5)]), X, A, B, C)

    assert (battle.to_act, sorted(battle.moves())) == ([1], [f"strike {A}", f"strike {B}"])
    assert "one attacker that it can reach" in battle.attempt(f"strike {C}").message
    assert wounds(battle.play(f"strike {B}"), A, B, C, X) == [0, 5, 0, 9]


def test_the_only_attacker_in_reach_is_struck_without_asking():
    battle = skirmish({"front": [unit(A)], "back": [unit(B, 1, 9, "ranged")]}, [unit(X, 5)])

    assert wounds(fight(battle, X, A, B), A, B) == [5, 0]
    assert battle.phase == "attack"


def test_a_unit_attacks_once_and_a_target_is_attacked_once_a_turn():
    battle = fight(skirmish([unit(A), unit(B)], [unit(X), unit(Y)]), X, A)

    assert "has been attacked this turn" in battle.attempt(f"attack {X}").message
    assert "has attacked this turn" in battle.play(f"attack {Y}").attempt(f"add_attacker {A}").message

    next_turn(next_turn(battle.play(f"add_attacker {B}", "fight")))
    assert wounds(fight(battle, X, A).play("pass"), X) == [2]


@pytest.mark.parametrize(
    ("moves", "rule"),
    [
        ([f"attack {A}"], "only an enemy unit"),
        (["attack t99"], "only an enemy unit"),
        ([f"attack {X}", "fight"], "add an attacker first"),
        ([f"attack {X}", f"add_attacker {X}"], "not yours"),
        ([f"attack {X}", f"add_attacker {B}"], "must wait a turn"),
        ([f"attack {X}", f"add_attacker {C}"], "2 away and your Eager Recruit #3 has a range of 1"),
        ([f"attack {X}", f"add_attacker {A}", f"add_attacker {A}"], "has attacked this turn"),
    ],
)
def test_a_refused_declaration_names_the_rule(moves, rule):
    battle = skirmish({"front": [unit(A), unit(B, waiting=True)], "back": [unit(C)]}, [unit(X)])

    assert rule in battle.play(*moves[:-1]).attempt(moves[-1]).message


def test_a_general_alone_cannot_attack():
    assert "no unit to attack with" in skirmish([], [unit(X)]).attempt(f"attack {X}").message
