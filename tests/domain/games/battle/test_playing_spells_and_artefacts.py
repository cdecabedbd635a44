"""Rituals, instants, auras, items and weapons."""

import pytest

from domain.games.battle.abilities import Ability
from tests.domain.games.battle.camp import camp, card, figures, pass_to, why_not

BOAR = card("wild_boar", "t1")


def armies_facing(ritual):
    """Seat 0 has a wounded 8/10. Seat 1 has a 3/8, and one of everything else that can be aimed at."""
    mine = {"hand": [ritual], "front": [card("granite_colossus", "t1", damage=5)]}
    theirs = {
        "front": [card("gate_sentry", "t3"), card("oathsworn_guard", "t4"), card("belfry_bat", "t5")],
        "back": [card("iron_regent", "t6"), card("trebuchet", "t7")],
        "plain": [card("old_legionary", "t2"), card("gold_mine", "t8"), card("midas_pact", "t9")],
        "items": [card("short_sword", "t10", bearer="t3")],
        "gold": 0,
    }
    return camp(mine, theirs)


@pytest.mark.parametrize(
    ("ritual", "targets"),
    [
        ("knighthood", "t1"),
        ("death_warrant", "t2 t3 t4 t5 t7"),
        ("lightning_bolt", "t2 t3 t4 t7"),
        ("fireball", "t2 t3 t4 t6 t7"),
        ("sabotage", "t7 t8 t10"),
        ("unravel", "t9"),
    ],
)
def test_a_ritual_is_aimed_regardless_of_range_and_loyalty(ritual, targets):
    assert set(armies_facing(ritual).moves("cast")) == {f"cast {ritual} {tag}" for tag in targets.split()}


@pytest.mark.parametrize(
    ("cast", "expected"),
    [
        ("fireball t2", {"t2": (3, 4)}),
        ("fireball general", {"t6": (0, 16)}),
        ("lightning_bolt t4", {"t4": (4, 3)}),
        ("arrow_storm", {"t1": (8, 5), "t2": (3, 6), "t4": (4, 4), "t5": (2, 1), "t6": (0, 20)}),
        ("earthquake", {"t1": (8, 1), "t2": (3, 4), "t5": (2, 1), "t7": (7, 2)}),
        ("second_wind t1", {"t1": (8, 9)}),
        ("knighthood t1", {"t1": (10, 7)}),
        ("grand_charge", {"t1": (10, 5), "t2": (3, 8)}),
        ("sudden_dread t2", {"t2": (0, 8)}),
    ],
)
def test_a_ritual_has_its_effect_and_goes_to_the_graveyard(cast, expected):
    ritual = cast.split()[0]
    table = armies_facing(ritual).play(f"cast {cast}")

    assert {tag: figures(table, tag) for tag in expected} == expected
    assert table.kinds("graveyard", 0) == [ritual]


@pytest.mark.parametrize(
    ("cast", "destroyed"),
    [
        ("death_warrant t5", "belfry_bat"),
        ("sabotage t7", "trebuchet"),
        ("plunder t8", "gold_mine"),
        ("sabotage t10", "short_sword"),
        ("unravel t9", "midas_pact"),
    ],
)
def test_what_is_destroyed_goes_to_its_owners_graveyard(cast, destroyed):
    assert armies_facing(cast.split()[0]).play(f"cast {cast}").kinds("graveyard", 1) == [destroyed]


@pytest.mark.parametrize(
    ("cast", "rule"),
    [
        ("fireball t5", "only flying or ranged"),
        ("fireball", "enemy unit or general"),
        ("second_wind general", "allied unit"),
        ("war_council t1", "takes no target"),
        ("wild_boar", "not a ritual"),
    ],
)
def test_a_refused_ritual_names_its_rule(cast, rule):
    assert rule in why_not(armies_facing(cast.split()[0]), f"cast {cast}")


def test_a_spell_needs_a_legal_target():
    table = camp({"hand": ["arrow_storm", "grand_charge", "unravel"]}, {"front": ["belfry_bat"]})

    assert table.moves() == ["pass"]


def test_a_ritual_is_paid_for_and_draws_from_the_top():
    table = camp({"hand": ["war_council"], "reserve": ["pikeman", "ambush", "fireball"]})

    table.play("cast war_council")

    assert (table.kinds("hand", 0), table.counter("gold", 0)) == (["ambush", "pikeman"], 7)


def test_a_grant_lasts_for_good_or_for_the_turn_as_the_card_says():
    table = camp({"front": [BOAR], "hand": ["knighthood", "ambush"]})

    table.play("cast knighthood t1", "cast ambush t1")
    assert (figures(table, "t1"), table.game["t1"].has(Ability.INITIATIVE)) == ((6, 4), True)
    pass_to(table, "deploy", 1)
    assert (figures(table, "t1"), table.game["t1"].has(Ability.INITIATIVE)) == ((5, 4), False)


def test_only_instants_are_cast_on_the_other_seats_turn_with_unspent_gold():
    table = camp({"front": [BOAR]}, {"hand": ["fireball", "lightning_bolt"], "gold": 4}, phase="end")

    assert "only an instant" in why_not(table, "cast fireball t1")
    table.play("cast lightning_bolt t1")
    assert (table.kinds("graveyard", 0), table.counter("gold", 1)) == (["wild_boar"], 2)


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("battle_hymn", [(4, 2), (4, 2), (3, 2), (3, 2)]),
        ("palisade", [(3, 3), (3, 2), (3, 2), (3, 2)]),
        ("sacred_grove", [(4, 4), (3, 2), (3, 2), (3, 2)]),
        ("sucking_mire", [(3, 2), (3, 2), (2, 2), (3, 2)]),
        ("creeping_blight", [(3, 2), (3, 2), (3, 1), (3, 2)]),
    ],
)
def test_an_aura_falls_on_its_side_line_and_clan(kind, expected):
    mine = {"hand": [kind], "front": [BOAR], "back": [card("grave_hound", "t2")]}
    theirs = {"front": [card("wild_boar", "t3")], "back": [card("grave_hound", "t4")]}

    table = camp(mine, theirs).play(f"deploy {kind} plain")

    assert [figures(table, tag) for tag in ("t1", "t2", "t3", "t4")] == expected


def test_an_aura_can_kill_as_it_arrives():
    table = camp({"hand": ["creeping_blight"]}, {"front": ["marsh_adder"]})

    assert table.play("deploy creeping_blight plain").kinds("graveyard", 1) == ["marsh_adder"]


def test_a_unit_dies_on_leaving_the_aura_that_kept_it_alive():
    table = camp({"front": [card("wild_boar", "t1", damage=2)], "plain": ["palisade"]}, phase="move")

    assert table.play("move t1 back").kinds("graveyard", 0) == ["wild_boar"]


def test_items_add_up_and_take_no_square():
    front = [BOAR, *["pikeman", "moss_bear"] * 3]
    table = camp({"front": front, "hand": ["short_sword", "short_sword", "oak_shield"]})

    table.play("equip short_sword t1", "equip short_sword t1", "equip oak_shield t1")

    assert (figures(table, "t1"), table.counter("gold", 0)) == ((7, 4), 7)


@pytest.mark.parametrize(
    ("tag", "rule"), [("t7", "carries no item"), ("t6", "not a unit"), ("t1", "not yours")]
)
def test_an_item_goes_on_an_own_unit_that_is_no_weapon(tag, rule):
    mine = {"hand": ["oak_shield"], "back": [card("iron_regent", "t6"), card("trebuchet", "t7")]}

    assert rule in why_not(camp(mine, {"front": [BOAR]}), f"equip oak_shield {tag}")


def test_a_dead_bearers_items_are_bought_back_at_once_or_lost():
    items = [
        card(k, f"t{n}", bearer="t1") for n, k in enumerate(["short_sword", "venom_vial", "twin_sabres"], 2)
    ]
    table = camp({"hand": ["fireball"]}, {"front": [BOAR], "items": items}).play("cast fireball t1")

    assert (table.phase, table.to_act) == ("recover", [1])
    assert "costs 5 gold; you have 2" in why_not(table, "recover t4")
    table.play("recover t2", "pass")
    assert (table.kinds("hand", 1), table.counter("gold", 1)) == (["short_sword"], 1)
    assert table.kinds("graveyard", 1) == ["twin_sabres", "venom_vial", "wild_boar"]
    assert (table.phase, table.to_act) == ("deploy", [0])


def test_losing_an_items_life_bonus_can_kill():
    theirs = {"front": [card("wild_boar", "t1", damage=2)], "items": [card("oak_shield", "t2", bearer="t1")]}

    table = camp({"hand": ["sabotage"]}, theirs).play("cast sabotage t2")

    assert table.kinds("graveyard", 1) == ["oak_shield", "wild_boar"]
