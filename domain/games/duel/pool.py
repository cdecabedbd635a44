"""Every card under the latest rules, by kind. Rules read a card's figures from their `Edition`."""

from typing import TypeVar

from domain.games.duel.cards import Card, Creature, Lesson, Spell, Wizard
from domain.games.duel.effects import (
    DamageAny,
    DamageCreature,
    DamageOpponent,
    DiscardCreature,
    DiscardLesson,
    Draw,
    Heal,
    HealCreatures,
    RecoverCreature,
    RecoverLessons,
)
from domain.games.duel.lesson_types import LessonType

C = TypeVar("C", bound=Card)

CARE = LessonType.CARE
CHARMS = LessonType.CHARMS
POTIONS = LessonType.POTIONS
TRANSFIGURATION = LessonType.TRANSFIGURATION


def by_kind(*cards: C) -> dict[str, C]:
    return {card.kind: card for card in cards}


WIZARDS = by_kind(Wizard("Young Witch"), Wizard("Young Wizard"))

LESSONS = by_kind(*(Lesson(lesson_type.subject, lesson_type) for lesson_type in LessonType))

CREATURES = by_kind(
    Creature("Ink Beetle", CARE, cost=2, damage=2, health=1, sacrifice=1),
    Creature("Attic Bat", CARE, cost=2, damage=1, health=1),
    Creature("Surly Hound", CARE, cost=3, damage=1, health=3),
    Creature("Cinder Fox", CARE, cost=5, damage=3, health=4, sacrifice=1),
    Creature("Marsh Adder", CARE, cost=4, damage=2, health=2),
    Creature("Moss Tortoise", CARE, cost=4, damage=1, health=5),
    Creature("Granite Ram", CARE, cost=5, damage=2, health=6),
    Creature("Storm Heron", CARE, cost=6, damage=4, health=3, sacrifice=1),
    Creature("Thicket Boar", CARE, cost=5, damage=3, health=2),
    Creature("Cave Bear", CARE, cost=6, damage=3, health=5),
    Creature("Crag Griffin", CARE, cost=7, damage=4, health=4),
    Creature("Elder Wyvern", CARE, cost=7, damage=5, health=6, sacrifice=1),
)

SPELLS = by_kind(
    Spell("Stinging Spark", CHARMS, cost=2, effects=(DamageOpponent(3),)),
    Spell("Swatting Gust", CHARMS, cost=2, effects=(DamageCreature(3),)),
    Spell("Quick Study", CHARMS, cost=2, effects=(Draw(3),)),
    Spell("Wandering Bolt", CHARMS, cost=2, effects=(DamageAny(2),)),
    Spell("Gather Notes", CHARMS, cost=3, effects=(RecoverLessons(2),)),
    Spell("Dazzling Flash", CHARMS, cost=4, effects=(DamageOpponent(5), Draw(1))),
    Spell("Thunderclap", CHARMS, cost=5, effects=(DamageOpponent(6),)),
    Spell("Forked Lightning", CHARMS, cost=5, effects=(DamageAny(5),)),
    Spell("Nettle Tea", POTIONS, cost=2, effects=(Heal(4),)),
    Spell("Sour Fumes", POTIONS, cost=2, effects=(DamageOpponent(5),), sacrifice=1),
    Spell("Biting Acid", POTIONS, cost=4, effects=(DamageAny(6),), sacrifice=1),
    Spell("Mending Draught", POTIONS, cost=4, effects=(Heal(8),), sacrifice=1),
    Spell("Boiling Brew", POTIONS, cost=6, effects=(DamageOpponent(8),), sacrifice=1),
    Spell("Golden Cordial", POTIONS, cost=6, effects=(Heal(10), Draw(1)), sacrifice=2),
    Spell("Bursting Cauldron", POTIONS, cost=8, effects=(DamageOpponent(12),), sacrifice=2),
    Spell("Leash to Lace", TRANSFIGURATION, cost=2, effects=(DiscardLesson(lesson_type=CARE),)),
    Spell("Wand to Willow", TRANSFIGURATION, cost=2, effects=(DiscardLesson(lesson_type=CHARMS),)),
    Spell("Flask to Feather", TRANSFIGURATION, cost=2, effects=(DiscardLesson(lesson_type=POTIONS),)),
    Spell("Books to Moths", TRANSFIGURATION, cost=3, effects=(DiscardLesson(),)),
    Spell("Beast to Button", TRANSFIGURATION, cost=4, effects=(DiscardCreature(),)),
    Spell("Fangs to Flints", TRANSFIGURATION, cost=6, effects=(DiscardCreature(), DamageOpponent(3))),
    Spell("Warm Bedding", CARE, cost=1, effects=(HealCreatures(), Heal(3))),
    Spell("Homing Whistle", CARE, cost=2, effects=(RecoverCreature(),)),
    Spell("Feeding Time", CARE, cost=3, effects=(HealCreatures(), RecoverCreature())),
)

DECK_CARDS: dict[str, Card] = {**LESSONS, **CREATURES, **SPELLS}
CARDS: dict[str, Card] = {**WIZARDS, **DECK_CARDS}
