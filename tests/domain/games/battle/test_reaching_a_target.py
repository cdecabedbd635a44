"""Range, distance, loyalty and flight decide who may attack whom."""

import pytest

from tests.domain.games.battle.skirmish import A, B, X, Y, Z, card, fight, next_turn, skirmish, unit, wounds

RANGES = [((), 1), (("ranged",), 2), (("artillery",), 3), (("ranged", "artillery"), 3)]
# The attacker's line, the target's line, and the distance with the enemy front held and empty.
DISTANCES = [
    ("front", "front", 1, 1),
    ("front", "back", 2, 1),
    ("front", "plain", 3, 2),
    ("back", "front", 2, 2),
    ("back", "back", 3, 2),
    ("back", "plain", 4, 3),
    ("plain", "front", 3, 3),
    ("plain", "back", 4, 3),
    ("plain", "plain", 5, 4),
]


@pytest.mark.parametrize(("abilities", "reach"), RANGES)
@pytest.mark.parametrize("front_held", [True, False])
@pytest.mark.parametrize(("own_line", "enemy_line", "held", "empty"), DISTANCES)
def test_a_unit_attacks_as_far_as_its_best_range(
    own_line, enemy_line, held, empty, front_held, abilities, reach
):
    enemy = {"front": [unit(Y)] if front_held else []}
    enemy.setdefault(enemy_line, []).append(unit(X))
    battle = skirmish({own_line: [unit(A, 2, 9, *abilities)]}, enemy)
    distance = held if front_held else empty

    if distance <= reach:
        assert wounds(fight(battle, X, A), X) == [2]
    else:
        assert (
            f"is {distance} away and your Eager Recruit has a range of {reach}"
            in battle.attempt(f"attack {X}").message
        )


@pytest.mark.parametrize(("abilities", "reach"), RANGES)
@pytest.mark.parametrize(("line", "distance"), [("front", 1), ("back", 2), ("plain", 3)])
def test_the_target_strikes_back_only_within_its_own_range(line, distance, abilities, reach):
    battle = skirmish({line: [unit(A, 1, 9, "artillery")]}, [unit(X, 4, 9, *abilities)])

    assert wounds(fight(battle, X, A), A) == [4 if distance <= reach else 0]


def test_striking_back_uses_the_distance_of_the_attack():
    battle = skirmish([unit(A)], {"back": [unit(X, 4)]})

    assert wounds(fight(battle, X, A), A) == [4]


def test_a_place_holds_no_line_and_cannot_be_attacked():
    battle = skirmish([unit(A)], [card("market_town", X)])

    assert "only an enemy unit or the enemy general" in battle.attempt(f"attack {X}").message
    assert fight(battle, "general", A).counter("life", 1) == 19


def test_the_next_combat_uses_the_distances_that_the_dead_leave():
    battle = skirmish([unit(A), unit(B, 5)], [unit(X, 1, 1)])
    assert "2 away" in battle.attempt("attack general").message

    fight(fight(battle, X, A), "general", B)

    assert battle.counter("life", 1) == 15


@pytest.mark.parametrize("target", [Y, "general"])
def test_loyalty_shields_its_line_even_after_being_attacked(target):
    battle = skirmish([unit(A), unit(B)], {"back": [card("gate_sentry", X), unit(Y)]})

    assert "is loyal" in battle.attempt(f"attack {target}").message
    assert "is loyal" in fight(battle, X, A).attempt(f"attack {target}").message


def test_the_attacker_picks_among_loyal_units():
    battle = skirmish([unit(A)], [card("gate_sentry", X), card("gate_sentry", Y), unit(Z)])

    assert sorted(battle.moves("attack")) == [f"attack {X}", f"attack {Y}"]


def test_loyalty_does_not_shield_another_line():
    battle = skirmish([unit(A, 2, 9, "ranged")], [card("gate_sentry", X)])

    assert fight(battle, "general", A).counter("life", 1) == 18


def test_loyalty_does_not_stop_a_spell():
    battle = skirmish([card("gate_sentry", A), unit(B)], {"hand": ["lightning_bolt"]})

    assert wounds(battle.play("pass", f"cast lightning_bolt {B}"), B) == [3]


@pytest.mark.parametrize("abilities", [(), ("artillery",), ("deathblow",)])
def test_a_flyer_cannot_be_attacked_from_the_ground(abilities):
    battle = skirmish([unit(A, 2, 9, *abilities)], [card("hunting_falcon", X)])

    assert "only flying or ranged units can wound it" in battle.attempt(f"attack {X}").message


@pytest.mark.parametrize("other", [unit(X, 2, 9, "ranged"), unit(X, 2, 9, kind="belfry_bat")])
def test_a_shooter_or_a_flyer_wounds_a_flyer_in_defence_and_attack(other):
    battle = skirmish([unit(A, 1, 9, kind="hunting_falcon")], [other])

    assert wounds(fight(battle, X, A), A) == [2]
    assert wounds(fight(next_turn(battle), A, X), A) == [4]


def test_a_flyer_takes_neither_blow_nor_deathblow_from_the_ground():
    battle = skirmish([card("hunting_falcon", A)], [unit(X, 9, 9, "artillery", "deathblow")])

    assert wounds(fight(battle, X, A), A, X) == [0, 3]


def test_a_flyer_holds_its_line():
    battle = skirmish([unit(A)], [card("hunting_falcon", X)])

    assert "2 away" in battle.attempt("attack general").message


def test_only_spells_that_deal_no_damage_touch_a_flyer():
    enemy = {"front": [unit(X)], "hand": ["lightning_bolt", "sudden_dread"]}
    battle = fight(skirmish([card("hunting_falcon", A)], enemy), X, A)

    assert "is flying" in battle.attempt(f"cast lightning_bolt {A}").message
    assert wounds(battle.play(f"cast sudden_dread {A}", "pass"), X) == [0]
