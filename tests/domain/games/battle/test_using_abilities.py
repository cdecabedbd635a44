"""The abilities that work outside a combat."""

import pytest

from domain.table.visibility import SPECTATOR
from tests.domain.games.battle.camp import camp, card, figures, pass_to, why_not

LEGIONARY = {"plain": [card("old_legionary", "t2")]}


def test_discard_takes_a_random_card_for_2_gold_once_a_turn():
    lost = set()
    for seed in range(10):
        table = camp({"front": [card("dream_thief", "t1")]}, {"hand": ["pikeman", "fireball"]}, seed=seed)
        table.play("force_discard t1")
        lost.add(*table.visible(SPECTATOR, "graveyard", 1))

        assert (table.counter("gold", 0), len(table.kinds("hand", 1))) == (8, 1)
        assert "has used Discard this turn" in why_not(table, "force_discard t1")
    assert lost == {"pikeman", "fireball"}


@pytest.mark.parametrize(
    ("holder", "gold", "move", "rule"),
    [
        (card("dream_thief", "t1"), 2, "force_discard t1", "hand is empty"),
        (card("dream_thief", "t1"), 1, "force_discard t1", "costs 2 gold"),
        (card("dream_thief", "t1", paralysed=2), 2, "force_discard t1", "paralysed"),
        (card("wild_boar", "t1"), 2, "force_discard t1", "does not have Discard"),
        (card("bone_caller", "t1"), 1, "summon t1 plain", "costs 2 gold"),
        (card("bone_caller", "t1"), 2, "summon t1 front", "arrives on the plain"),
        (card("torch_thrower", "t1"), 0, "ravage t1 t2", "only on arrival"),
        (card("spore_druid", "t1"), 0, "ravage t1 t1", "your own"),
    ],
)
def test_a_refused_ability_names_its_rule(holder, gold, move, rule):
    assert rule in why_not(camp({"front": [holder], "gold": gold}, LEGIONARY), move)


def test_a_waiting_summoner_pays_for_one_token_a_turn_which_waits_too():
    table = camp({"plain": [card("bone_caller", "t1", waiting=True)]}).play("summon t1 plain")

    assert (table.counter("gold", 0), table.moves("summon")) == (8, [])
    assert "must wait" in why_not(table.play("pass"), f"move {table.tag('skeleton')} front")
    assert pass_to(table, "deploy").moves("summon") == ["summon t1 plain"]


def test_a_dead_token_vanishes():
    table = camp({"hand": ["fireball"]}, {"front": [card("skeleton", "t1")]}).play("cast fireball t1")

    assert [table.kinds(zone, 1) for zone in ("front", "graveyard", "hand")] == [[], [], []]


@pytest.mark.parametrize(("kind", "next_turn"), [("torch_thrower", 0), ("caldera_dragon", 1)])
def test_ravage_on_arrival_is_that_turns_use(kind, next_turn):
    table = camp({"hand": [kind]}, LEGIONARY).play(f"deploy {kind} plain")

    assert table.phase == "ravage"
    table.play(f"ravage {table.tag(kind)} t2")
    assert (figures(table, "t2"), table.phase, table.moves("ravage")) == ((3, 7), "deploy", [])
    assert len(pass_to(table, "deploy").moves("ravage")) == next_turn


def test_ravage_on_arrival_may_be_declined_and_is_then_gone():
    table = camp({"hand": ["torch_thrower"]}, LEGIONARY).play("deploy torch_thrower plain", "pass")

    assert (figures(table, "t2"), table.phase, table.moves("ravage")) == ((3, 8), "deploy", [])


def test_ravage_in_each_deploy_phase_is_free_and_comes_back():
    table = camp({"plain": [card("spore_druid", "t1")]}, LEGIONARY).play("ravage t1 t2")

    assert (table.counter("gold", 0), table.moves("ravage")) == (10, [])
    assert figures(pass_to(table, "deploy").play("ravage t1 t2"), "t2") == (3, 6)


def test_ravage_spares_generals_needs_range_for_fliers_and_is_stopped_by_armor():
    mine = {"plain": [card("spore_druid", "t1"), card("hollow_king", "t2")]}
    table = camp(mine, {"front": [card("belfry_bat", "t3"), card("shield_bearer", "t4")]})

    assert sorted(table.moves("ravage")) == ["ravage t1 t4", "ravage t2 t3", "ravage t2 t4"]
    assert figures(table.play("ravage t1 t4"), "t4") == (3, 2)


@pytest.mark.parametrize(("damage", "life"), [(5, 6), (1, 9)])
def test_heal_restores_up_to_2_life_for_1_gold_once_in_the_end_phase(damage, life):
    table = camp({"front": [card("elder_oak", "t1", damage=damage)]})

    assert table.moves("heal") == []
    pass_to(table, "end").play("heal t1")
    assert (figures(table, "t1"), table.counter("gold", 0), table.moves("heal")) == ((6, life), 9, [])


def test_heal_may_be_bought_just_to_cure_poison_and_paralysis():
    table = camp({"front": [card("moss_bear", "t1", poisoned=True, paralysed=3)]}, phase="end")

    pass_to(table.play("heal t1"), "move")

    assert (figures(table, "t1"), len(table.moves("move"))) == ((3, 3), 2)


def telekinesis():
    mine = {"plain": [card("poltergeist", "t1"), card("wild_boar", "t2")]}
    plain = [
        card("pikeman", "t3", waiting=True, paralysed=2),
        card("gold_mine", "t4"),
        card("midas_pact", "t5"),
    ]
    return camp(mine, {"plain": plain, "back": [card("iron_regent", "t6")]}, phase="move")


@pytest.mark.parametrize(("tag", "kind"), [("t3", "pikeman"), ("t4", "gold_mine")])
def test_telekinesis_shifts_an_enemy_unit_or_place_on_its_own_side_once(tag, kind):
    table = telekinesis().play(f"shift t1 {tag} front")

    assert (table.kinds("front", 1), table.kinds("front", 0), table.moves("shift")) == ([kind], [], [])


def test_being_shifted_is_not_a_units_move():
    assert telekinesis().play("shift t1 t2 back", "move t2 front").kinds("front", 0) == ["wild_boar"]


@pytest.mark.parametrize("tag", ["t5", "t6"])
def test_telekinesis_spares_enchantments_and_generals(tag):
    assert "never a general or an enchantment" in why_not(telekinesis(), f"shift t1 {tag} front")


def test_a_tethered_unit_comes_back_clean_without_its_items_and_is_paid_for_again():
    mine = {
        "front": [card("barrow_knight", "t1", damage=3, strength=2)],
        "items": [card("short_sword", "t2", bearer="t1")],
        "hand": ["earthquake"],
    }
    table = camp(mine).play("cast earthquake", "pass")

    assert table.kinds("graveyard", 0) == ["earthquake", "short_sword"]
    tag = table.play("deploy barrow_knight plain").tag("barrow_knight")
    assert tag != "t1"
    assert (figures(table, tag), table.counter("gold", 0)) == ((4, 4), 0)


def test_tether_applies_to_destruction_too():
    table = camp({"hand": ["sabotage"]}, {"front": [card("scythed_hearse", "t1")]}).play("cast sabotage t1")

    assert (table.kinds("hand", 1), table.kinds("graveyard", 1)) == (["scythed_hearse"], [])
