"""The defender's windows: when they open, what an instant does to a combat, and that they betray no hand."""

import pytest

from domain.table.visibility import SPECTATOR, Viewer, zones_for
from tests.domain.games.battle.skirmish import A, B, X, card, fight, skirmish, unit, wounds

HANDS = [["lightning_bolt"], ["battle_fury"], ["sabotage"], ["fireball"], ["granite_colossus"]]
OPENINGS = [([f"attack {X}", f"add_attacker {A}", "fight"], "combat_window"), (["pass"], "end_window")]


def defender(*hand, gold=9):
    return {"front": [unit(X, 2)], "hand": hand, "gold": gold}


def seen_by(viewer, battle):
    zones = zones_for(viewer, battle.referee.game.sights, battle.last.table)
    return battle.phase, battle.to_act, battle.pending, battle.texts(viewer), battle.last_move(viewer), zones


@pytest.mark.parametrize(("moves", "window"), OPENINGS)
@pytest.mark.parametrize("hand", HANDS)
def test_a_window_opens_for_one_gold_and_any_card(hand, moves, window):
    battle = skirmish([unit(A)], defender(*hand, gold=1)).play(*moves)

    assert (battle.phase, battle.to_act) == (window, [1])


@pytest.mark.parametrize("moves", [moves for moves, _ in OPENINGS])
@pytest.mark.parametrize("enemy", [defender("battle_fury", gold=0), defender()])
def test_no_window_opens_without_gold_or_without_a_card(enemy, moves):
    assert skirmish([unit(A)], enemy).play(*moves).to_act == [0]


@pytest.mark.parametrize("viewer", [Viewer(0), SPECTATOR])
@pytest.mark.parametrize("hand", HANDS)
def test_others_see_the_same_windows_whatever_the_hand_holds(hand, viewer):
    one, other = (
        skirmish([unit(A)], defender("sudden_dread", *held, gold=3)) for held in (hand, ["wild_boar"])
    )
    declaring = [f"attack {X}", f"add_attacker {A}", "fight"]

    for move in [*declaring, f"cast sudden_dread {A}", "pass", "pass", "pass"]:
        assert seen_by(viewer, one.play(move)) == seen_by(viewer, other.play(move))
        assert one.moves(seat=0) == other.moves(seat=0)
    assert one.phase == "end"


def test_instants_resolve_one_at_a_time_and_nobody_responds_to_them():
    army = {"front": [unit(A, 5)], "hand": ["battle_fury"]}
    battle = fight(skirmish(army, defender("lightning_bolt", "stone_skin", "fireball")), X, A)

    battle.play(f"cast lightning_bolt {A}")
    assert (wounds(battle, A, X), battle.to_act, battle.moves(seat=0)) == ([3, 0], [1], [])
    assert "only an instant" in battle.attempt(f"cast fireball {A}").message
    assert wounds(battle.play(f"cast stone_skin {X}", "pass"), A, X) == [5, 3]


def test_the_defender_picks_whom_to_strike_after_the_window():
    battle = fight(skirmish([unit(A), unit(B)], defender("fireball")), X, A, B)

    assert (battle.phase, battle.play("pass").phase) == ("combat_window", "strike_back")


def test_a_combat_ends_when_no_attacker_is_left_and_stays_spent():
    battle = fight(skirmish([unit(A, 5, 3), unit(B)], defender("lightning_bolt", "fireball")), X, A)

    battle.play(f"cast lightning_bolt {A}")

    assert (battle.phase, wounds(battle, A, X)) == ("attack", ["dead", 0])
    assert "has been attacked this turn" in battle.attempt(f"attack {X}").message


def test_an_attacker_that_loses_its_range_drops_out_and_stays_spent():
    army = {"front": [unit(A, 1)], "back": [unit(B, 5)], "items": [card("hunting_bow", "t9", bearer=B)]}
    battle = fight(skirmish(army, defender("sabotage")), X, A, B).play("cast sabotage t9")

    assert wounds(battle, A, X) == [2, 1]
    assert battle.piece(B).has("attacked")


def test_warriors_honor_does_not_return_when_the_other_attacker_drops_out():
    battle = skirmish([unit(A, 1, 9, "warriors_honor"), unit(B, 1, 3)], defender("lightning_bolt"))

    fight(battle, X, A, B).play(f"cast lightning_bolt {B}")

    assert wounds(battle, A, B, X) == [2, "dead", 1]


def test_the_item_of_an_attacker_killed_in_the_window_is_recovered_before_the_combat_goes_on():
    army = {"front": [unit(A), unit(B, 1, 3)], "items": [card("short_sword", "t9", bearer=B)]}
    battle = fight(skirmish(army, defender("lightning_bolt")), X, A, B).play(f"cast lightning_bolt {B}")

    assert (battle.phase, battle.to_act, wounds(battle, X)) == ("recover", [0], [0])
    assert wounds(battle.play("recover t9"), X) == [1]
