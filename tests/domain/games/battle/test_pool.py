"""The card pool keeps to the limits that make a random reserve playable and every game finite."""

import re
from collections import Counter
from typing import get_args

import pytest

from domain.games.battle.abilities import Ability
from domain.games.battle.cards import (
    Aim,
    Damage,
    Destroy,
    Draw,
    Effect,
    Fixture,
    Grant,
    Item,
    Playable,
    Restore,
    Ritual,
    Token,
    Unit,
)
from domain.games.battle.pool import CARDS, CLANS, GENERALS, POOL

FIGHTERS = [card for card in CARDS.values() if isinstance(card, Unit)]
UNITS = [card for card in FIGHTERS if card.type == "unit"]
TOKENS = [card for card in FIGHTERS if isinstance(card, Token)]
RITUALS = [card for card in POOL.values() if isinstance(card, Ritual)]
EFFECTS = [(ritual.aim, effect) for ritual in RITUALS for effect in ritual.effects]
GRANTS = [effect for _, effect in EFFECTS if isinstance(effect, Grant)]
ITEMS = [card for card in POOL.values() if isinstance(card, Item)]
AURAS = [card.aura for card in POOL.values() if isinstance(card, Fixture) and card.aura]
UNIT_AIMS = {Aim.OWN_UNIT, Aim.ENEMY_UNIT, Aim.ALL_OWN_UNITS, Aim.ALL_ENEMY_UNITS, Aim.ALL_UNITS}


def copies(cards):
    return sum(card.copies for card in cards)


def test_the_pool_holds_332_cards_of_six_types():
    types = Counter(card.type for card in POOL.values() for _ in range(card.copies))
    assert types == {"unit": 200, "weapon": 20, "place": 20, "item": 28, "enchantment": 20, "ritual": 44}
    assert types.total() == 332
    assert copies(ritual for ritual in RITUALS if ritual.instant) == 20


def test_each_design_has_two_to_four_copies():
    assert {card.copies for card in POOL.values()} <= {2, 3, 4}


def test_generals_and_tokens_are_outside_the_pool():
    outside = [*GENERALS.values(), *TOKENS]
    assert CARDS.keys() - POOL.keys() == {card.kind for card in outside}
    assert copies(outside) == 0


def test_four_clans_have_a_general_and_fifty_units_each():
    assert [copies(unit for unit in UNITS if unit.clan == clan) for clan in CLANS] == [50] * 4
    assert sorted(general.clan for general in GENERALS.values()) == sorted(set(CLANS))
    assert {card.clan for card in FIGHTERS} | {aura.clan for aura in AURAS if aura.clan} == set(CLANS)


def test_a_kind_is_a_plain_word_that_a_move_cannot_mistake():
    for kind, card in CARDS.items():
        assert kind == card.kind
        assert re.fullmatch(r"[a-z]+(_[a-z]+)*", kind)
        assert kind != "general"


def test_costs_run_from_one_to_ten():
    assert {card.cost for card in CARDS.values() if isinstance(card, Playable)} == set(range(1, 11))


def test_enough_units_are_cheap_or_ranged_and_few_fly():
    total = copies(UNITS)
    assert copies(unit for unit in UNITS if unit.cost <= 3) >= 0.35 * total
    assert copies(unit for unit in UNITS if Ability.RANGED in unit.abilities) >= 0.15 * total
    assert copies(unit for unit in UNITS if Ability.FLYING in unit.abilities) <= 0.08 * total


def test_strength_and_life_follow_cost_and_abilities_to_within_a_point():
    for card in FIGHTERS:
        shortfall = 2 * card.cost + 1 - card.strength - card.life
        assert len(card.abilities) - 1 <= shortfall <= 2 * len(card.abilities) + 1, card.name
        assert card.life >= 1, card.name


def test_the_two_units_of_the_rulebook_example_exist():
    assert {(8, 10), (3, 8)} <= {(unit.strength, unit.life) for unit in UNITS if not unit.abilities}


@pytest.mark.parametrize("ability", Ability)
def test_each_ability_is_on_two_designs_and_alone_on_one(ability):
    holders = [unit for unit in FIGHTERS if unit.copies and ability in unit.abilities]
    assert len(holders) >= 2
    assert (ability,) in [unit.abilities for unit in holders]


def test_a_card_has_at_most_three_abilities_and_cannot_seal_a_line():
    for card in FIGHTERS:
        assert len(set(card.abilities)) == len(card.abilities) <= 3, card.name
        assert not {Ability.FLYING, Ability.LOYALTY} <= set(card.abilities), card.name


def test_summoners_state_their_token_and_ravagers_their_time():
    for card in FIGHTERS:
        assert (Ability.SUMMONER in card.abilities) == (card.summons in TOKENS), card.name
        assert (Ability.RAVAGE in card.abilities) == (card.ravage is not None), card.name
    assert {card.ravage for card in FIGHTERS} == {None, "on_arrival", "each_deploy", "both"}


def test_tokens_neither_summon_nor_come_back():
    assert not {ability for token in TOKENS for ability in token.abilities} & {
        Ability.SUMMONER,
        Ability.TETHER,
    }


def test_nothing_grants_an_ability_that_must_be_printed():
    granted = {ability for source in (*GRANTS, *ITEMS, *AURAS) for ability in source.bonus.abilities}
    assert not granted & {Ability.FLYING, Ability.LOYALTY, Ability.SUMMONER, Ability.RAVAGE, Ability.TETHER}


def test_rituals_use_every_aim_effect_and_duration_and_no_other():
    assert {aim for aim, _ in EFFECTS} == set(Aim)
    assert {type(effect) for _, effect in EFFECTS} == set(get_args(Effect))
    assert {grant.duration for grant in GRANTS} == {"lasting", "turn"}


def test_only_units_are_healed_or_changed():
    assert {aim for aim, effect in EFFECTS if isinstance(effect, Restore | Grant)} <= UNIT_AIMS


def test_a_ritual_draws_last():
    assert not [ritual for ritual in RITUALS if Draw in map(type, ritual.effects[:-1])]


def test_units_artefacts_and_enchantments_can_be_destroyed():
    aims = {aim for aim, effect in EFFECTS if isinstance(effect, Destroy)}
    assert aims == {Aim.ENEMY_UNIT, Aim.ENEMY_ARTEFACT, Aim.ENEMY_ENCHANTMENT}


def test_instants_can_wound_weaken_and_break_an_artefact():
    answers = [(ritual.aim, effect) for ritual in RITUALS if ritual.instant for effect in ritual.effects]
    assert any(isinstance(effect, Damage) for _, effect in answers)
    assert any(isinstance(effect, Grant) and effect.bonus.strength < 0 for _, effect in answers)
    assert (Aim.ENEMY_ARTEFACT, Destroy()) in answers


def test_auras_reach_either_side_by_line_and_by_clan():
    assert {aura.side for aura in AURAS if aura.line} == {"allied", "enemy"}
    assert {aura.side for aura in AURAS if aura.clan} == {"allied", "enemy"}
