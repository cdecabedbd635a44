"""What holds of the whole catalogue and of every ready-made deck, as clients read them."""

import pytest

from application.matches.game_description import describe
from domain.games.duel import WizardDuel
from domain.table.testing import dealt

CARE = "care_of_magical_creatures"

CATALOGUE = {card.kind: card for card in WizardDuel().catalogue()}
TRAITS = {kind: card.traits for kind, card in CATALOGUE.items()}
DECKS = dict(WizardDuel().decks())
LESSON_TYPES = {CARE, "charms", "potions", "transfiguration"}
CHOICES = {"damage_creature", "damage_any", "heal", "discard_lesson", "discard_creature", "recover"}
EFFECTS = CHOICES | {"damage_opponent", "draw", "heal_creatures"}


def of_type(card_type):
    return {kind: traits for kind, traits in TRAITS.items() if traits["type"] == card_type}


def effects_of(*kinds):
    return [effect for kind in kinds for effect in TRAITS[kind].get("effects", ())]


def test_the_pool_has_four_lessons_two_wizards_twelve_creatures_and_twenty_four_spells():
    assert set(of_type("lesson")) == LESSON_TYPES
    assert [len(of_type(card_type)) for card_type in ("wizard", "creature", "spell")] == [2, 12, 24]


def test_the_hound_is_the_rulebooks():
    assert TRAITS["surly_hound"] == {
        "type": "creature",
        "lesson_type": CARE,
        "cost": 3,
        "damage": 1,
        "health": 3,
    }


@pytest.mark.parametrize("kind", of_type("creature"))
def test_a_creature_needs_care_and_keeps_within_bounds(kind):
    card = TRAITS[kind]

    assert (card["lesson_type"], effects_of(kind)) == (CARE, [])
    assert 1 <= card["cost"] <= 8 and 1 <= card["damage"] <= 5 and 1 <= card["health"] <= 6


@pytest.mark.parametrize("kind", of_type("spell"))
def test_a_spell_has_one_or_two_effects_at_most_one_choice_and_is_marked_if_it_heals(kind):
    effects = [effect["effect"] for effect in effects_of(kind)]

    assert 1 <= TRAITS[kind]["cost"] <= 10 and 1 <= len(effects) <= 2
    assert sum(effect in CHOICES for effect in effects) <= 1
    assert TRAITS[kind].get("healing", False) == ("heal" in effects)


@pytest.mark.parametrize("lesson_type", sorted(LESSON_TYPES))
def test_every_lesson_type_has_three_spells(lesson_type):
    assert sum(spell["lesson_type"] == lesson_type for spell in of_type("spell").values()) >= 3


def test_text_is_worded_from_the_data():
    assert next(each.text for each in describe(WizardDuel()).catalogue if each.kind == "golden_cordial") == (
        "To play this, discard 2 of your Potions lessons. "
        "Shuffle up to 10 non-healing cards from your discard into your deck. Draw 1 card. Healing."
    )


def test_the_ready_made_decks_use_every_card_every_effect_and_the_extra_cost():
    used = {kind for cards in DECKS.values() for kind in cards}

    assert used == set(CATALOGUE) - set(of_type("wizard"))
    assert {effect["effect"] for effect in effects_of(*used)} == EFFECTS
    assert any("sacrifice_lessons" in TRAITS[kind] for kind in used)


@pytest.mark.parametrize("name", DECKS)
def test_a_ready_made_deck_is_a_legal_list_with_the_lessons_it_needs_and_bounded_healing(name):
    cards = DECKS[name]
    lessons = [kind for kind in cards if kind in LESSON_TYPES]

    assert dealt(WizardDuel, seat_options=[{"cards": list(cards)}, {}]).phase == "actions"
    assert 17 <= len(lessons) <= 20 and len(set(lessons)) in (2, 3)
    assert all(lessons.count(TRAITS[kind]["lesson_type"]) >= 6 for kind in cards)
    assert sum(effect["amount"] for effect in effects_of(*cards) if effect["effect"] == "heal") <= 20
