"""What each ability does to a combat, alone and with the others that it is ordered against."""

import pytest

from tests.domain.games.battle.skirmish import A, B, C, X, Y, card, fight, next_turn, skirmish, unit, wounds


@pytest.mark.parametrize(
    ("attacker", "target", "expected"),
    [
        ("", "", [4, 5]),
        ("armor", "armor", [2, 3]),
        ("", "armor armor", [4, 3]),
        ("double_attack", "double_attack", [4, 10]),
        ("double_attack double_attack", "", [4, 10]),
        ("stealth", "stealth", [4, 4]),
        ("fanatic", "fanatic", [6, 7]),
        ("encouragement", "encouragement", [4, 5]),
        ("double_attack", "stealth", [4, 8]),
        ("double_attack fanatic", "", [4, 12]),
        ("double_attack", "armor", [4, 8]),
        ("double_attack fanatic", "stealth armor", [4, 8]),
        ("warriors_honor", "", [0, 5]),
        ("warriors_honor", "initiative", [0, 5]),
        ("", "warriors_honor", [4, 5]),
        ("deathblow", "", [4, "dead"]),
        ("", "deathblow", ["dead", 5]),
        ("deathblow armor", "deathblow armor", ["dead", "dead"]),
        ("warriors_honor", "deathblow", ["dead", 5]),
        ("paralysis", "", [4, 5]),
        ("paralysis", "deathblow", ["dead", 5]),
    ],
)
def test_the_wounds_when_strength_5_attacks_strength_4(attacker, target, expected):
    battle = skirmish([unit(A, 5, 20, *attacker.split())], [unit(X, 4, 20, *target.split())])

    assert wounds(fight(battle, X, A), A, X) == expected


@pytest.mark.parametrize(
    ("strength", "attacker", "target", "expected"),
    [
        (1, "", "armor", 0),
        (0, "double_attack", "stealth", 0),
        (0, "fanatic", "stealth", 2),
        (1, "fanatic", "armor", 1),
        (0, "deathblow", "", "dead"),
    ],
)
def test_a_feeble_blow_never_goes_below_nothing(strength, attacker, target, expected):
    battle = skirmish([unit(A, strength, 9, *attacker.split())], [unit(X, 1, 9, *target.split())])

    assert wounds(fight(battle, X, A), X) == [expected]


@pytest.mark.parametrize(
    ("attacker", "target", "expected"),
    [
        ("initiative", "", [0, "dead"]),
        ("", "initiative", ["dead", 0]),
        ("initiative", "initiative", ["dead", "dead"]),
        ("initiative", "armor", ["dead", 1]),
        ("initiative", "deathblow", ["dead", "dead"]),
        ("deathblow", "initiative", ["dead", "dead"]),
    ],
)
def test_initiative_between_units_that_could_kill_each_other(attacker, target, expected):
    battle = skirmish([unit(A, 3, 3, *attacker.split())], [unit(X, 3, 3, *target.split())])

    assert wounds(fight(battle, X, A), A, X) == expected


def test_initiative_on_both_sides_of_a_group_cancels_for_everybody():
    battle = skirmish([unit(A, 1, 3, "initiative"), unit(B, 2, 3)], [unit(X, 3, 9, "initiative")])

    assert wounds(fight(battle, X, A, B).play(f"strike {B}"), B, X) == ["dead", 3]


def test_one_attackers_initiative_is_not_the_whole_groups():
    battle = skirmish([unit(A, 1, 3, "initiative"), unit(B, 2, 3)], [unit(X, 2, 3)])

    assert wounds(fight(battle, X, A, B).play(f"strike {A}"), A, X) == [2, "dead"]


@pytest.mark.parametrize(("ability", "expected"), [("armor", 3), ("stealth", 5)])
def test_armor_and_stealth_lessen_each_blow_of_a_group(ability, expected):
    battle = skirmish([unit(A, 3), unit(B, 4)], [unit(X, 1, 20, ability)])

    assert wounds(fight(battle, X, A, B).play(f"strike {A}"), X) == [expected]


def test_armor_lessens_a_spell():
    battle = skirmish([unit(A, 1, 9, "armor")], {"hand": ["lightning_bolt"]})

    assert wounds(battle.play("pass", f"cast lightning_bolt {A}"), A) == [1]


def test_armor_lessens_ravage():
    battle = next_turn(
        skirmish([unit(A, 1, 9, "armor"), unit(B)], [card("spore_druid", X), card("spore_druid", Y)]),
        "deploy",
    )

    assert wounds(battle.play(f"ravage {X} {A}", f"ravage {Y} {B}"), A, B) == [0, 1]


def test_items_and_each_encouragement_on_any_line_count_before_stealth_and_doubling():
    army = {
        "front": [unit(A, 3, 9, "double_attack")],
        "back": [unit(B, 1, 1, "encouragement")],
        "plain": [unit(C, 1, 1, "encouragement")],
        "items": [card("short_sword", "t9", bearer=A)],
    }
    battle = skirmish(army, [unit(X, 1, 20, "stealth")])

    assert wounds(fight(battle, X, A), X) == [(3 + 2 + 1 + 1 - 1) * 2]


def test_encouragement_does_nothing_in_defence():
    battle = skirmish([unit(A)], [unit(X, 2), unit(Y, 1, 1, "encouragement")])

    assert wounds(fight(battle, X, A), A, X) == [2, 1]


def test_a_fanatic_deals_nothing_more_to_its_own_clan():
    battle = skirmish([unit(A, 3, 9, "fanatic")], [unit(X, 2, 9, "fanatic", kind="old_legionary")])

    assert wounds(fight(battle, X, A), A, X) == [2, 3]


@pytest.mark.parametrize("ability", ["fanatic", "deathblow", "poison", "paralysis"])
def test_a_general_suffers_only_the_blow(ability):
    battle = next_turn(fight(skirmish([unit(A, 3, 9, ability)], []), "general", A))

    assert battle.counter("life", 1) == 17
    assert not battle.piece(*battle.kinds("back", 1), seat=1).marks


def test_deathblow_kills_every_attacker_within_its_range_and_no_other():
    army = {"front": [unit(A), unit(B)], "back": [unit(C, 1, 9, "ranged")]}
    battle = fight(skirmish(army, [unit(X, 1, 1, "deathblow")]), X, A, B, C).play(f"strike {A}")

    assert wounds(battle, A, B, C, X) == ["dead", "dead", 0, "dead"]


def test_warriors_honor_is_lost_in_a_group():
    battle = skirmish([unit(A, 1, 9, "warriors_honor"), unit(B)], [unit(X, 4)])

    assert wounds(fight(battle, X, A, B).play(f"strike {A}"), A) == [4]


def test_poison_needs_no_wound_ignores_armor_and_bites_in_its_victims_turns():
    battle = fight(skirmish([unit(A, 1, 9, "poison")], [unit(X, 1, 3, "armor")]), X, A)

    assert wounds(battle, X) == [0]
    assert [wounds(next_turn(battle), X)[0] for _ in range(5)] == [1, 1, 2, 2, "dead"]


def test_poison_does_not_stack():
    battle = skirmish([unit(A, 0, 9, "poison")], [unit(X, poisoned=True)])

    assert wounds(next_turn(fight(battle, X, A)), X) == [1]


def test_poison_kills_a_producer_only_after_it_has_given_its_gold():
    battle = next_turn(skirmish([], [unit(X, 1, 1, "producer", poisoned=True)]))

    assert (wounds(battle, X), battle.counter("gold", 1)) == (["dead"], 4)


@pytest.mark.parametrize(("ability", "condition"), [("poison", "poisoned"), ("paralysis", "paralysed")])
def test_an_affliction_comes_from_attacking_even_unto_death_and_not_from_striking_back(ability, condition):
    battle = skirmish(
        [unit(A, 1, 1, ability), unit(B)], [unit(X, 1, 9, "initiative"), unit(Y, 1, 9, ability)]
    )

    fight(fight(battle, X, A), Y, B)

    assert wounds(battle, A) == ["dead"]
    assert [battle.piece(tag).has(condition) for tag in (X, B)] == [True, False]


def test_paralysis_lasts_to_the_end_of_the_attackers_next_turn():
    battle = fight(skirmish([unit(A, 1, 9, "paralysis"), unit(B)], [unit(X, 2)]), X, A)

    assert "paralysed" in next_turn(battle, "move").attempt(f"move {X} back").message
    assert "paralysed" in battle.play("pass").attempt(f"attack {A}").message
    assert wounds(fight(next_turn(battle), X, B).play("pass"), B) == [0]
    assert wounds(fight(next_turn(battle), B, X).play("pass"), B) == [2]


def test_a_paralysed_unit_keeps_its_armor_but_has_no_deathblow():
    battle = skirmish([unit(A, 3)], [unit(X, 2, 9, "deathblow", "armor", paralysed=1)])

    assert wounds(fight(battle, X, A), A, X) == [0, 1]


def test_a_paralysed_unit_may_heal_but_use_no_other_ability():
    battle = skirmish([unit(A, 1, 9, "paralysis")], [unit(X, 2, 9, "heal", "telekinesis")])
    next_turn(fight(battle, X, A), "move")

    assert "paralysed" in battle.attempt(f"shift {X} {A} back").message
    next_turn(battle.play("pass", "pass", f"heal {X}"))
    assert wounds(fight(battle, X, A).play("pass"), A) == [4]
