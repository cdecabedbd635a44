"""Frozen: the cards that differ under version 1 of the rules, and its ready-made decks."""

from domain.games.duel.cards import Creature, Spell
from domain.games.duel.decks import deck_of
from domain.games.duel.effects import (
    DamageAny,
    DamageOpponent,
    DiscardCreature,
    DiscardLesson,
    Draw,
    HealCreatures,
    RecoverCreature,
)
from domain.games.duel.pool import CARE, CHARMS, TRANSFIGURATION, by_kind

CREATURES = by_kind(
    Creature("Ink Beetle", CARE, cost=1, damage=2, health=2, sacrifice=1),
    Creature("Cinder Fox", CARE, cost=3, damage=3, health=3, sacrifice=1),
    Creature("Granite Ram", CARE, cost=5, damage=1, health=6),
    Creature("Storm Heron", CARE, cost=5, damage=4, health=4, sacrifice=1),
    Creature("Thicket Boar", CARE, cost=6, damage=3, health=3),
    Creature("Cave Bear", CARE, cost=7, damage=3, health=5),
    Creature("Crag Griffin", CARE, cost=8, damage=4, health=4),
    Creature("Elder Wyvern", CARE, cost=8, damage=5, health=6, sacrifice=1),
)

SPELLS = by_kind(
    Spell("Wandering Bolt", CHARMS, cost=3, effects=(DamageAny(2),)),
    Spell("Dazzling Flash", CHARMS, cost=5, effects=(DamageOpponent(3), Draw(1))),
    Spell("Thunderclap", CHARMS, cost=6, effects=(DamageOpponent(5),)),
    Spell("Forked Lightning", CHARMS, cost=6, effects=(DamageAny(4),)),
    Spell("Books to Moths", TRANSFIGURATION, cost=5, effects=(DiscardLesson(),)),
    Spell("Beast to Button", TRANSFIGURATION, cost=6, effects=(DiscardCreature(),)),
    Spell("Fangs to Flints", TRANSFIGURATION, cost=9, effects=(DiscardCreature(), DamageOpponent(3))),
    Spell("Warm Bedding", CARE, cost=1, effects=(HealCreatures(),)),
    Spell("Feeding Time", CARE, cost=4, effects=(HealCreatures(), RecoverCreature())),
)

DECKS = {
    "menagerie": deck_of(
        care_of_magical_creatures=11, charms=7,
        attic_bat=2, surly_hound=3, marsh_adder=3, granite_ram=1, thicket_boar=2, crag_griffin=1,
        stinging_spark=2, swatting_gust=1, quick_study=1, wandering_bolt=1, forked_lightning=2,
        gather_notes=1, warm_bedding=1, homing_whistle=1,
    ),
    "cauldron": deck_of(
        potions=12, charms=7,
        nettle_tea=2, sour_fumes=3, biting_acid=3, mending_draught=1, boiling_brew=2, bursting_cauldron=1,
        stinging_spark=2, swatting_gust=2, gather_notes=2, dazzling_flash=1, thunderclap=2,
    ),
    "changeling": deck_of(
        care_of_magical_creatures=11, transfiguration=7,
        ink_beetle=1, surly_hound=2, cinder_fox=3, marsh_adder=3, moss_tortoise=1, storm_heron=2,
        cave_bear=1, elder_wyvern=1, leash_to_lace=1, wand_to_willow=1, flask_to_feather=1,
        books_to_moths=1, beast_to_button=2, fangs_to_flints=1, feeding_time=1,
    ),
    "apothecary": deck_of(
        care_of_magical_creatures=9, potions=10,
        attic_bat=3, surly_hound=3, marsh_adder=3, thicket_boar=2, homing_whistle=1,
        nettle_tea=2, sour_fumes=2, biting_acid=2, boiling_brew=2, golden_cordial=1,
    ),
}  # fmt: skip
