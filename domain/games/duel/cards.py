"""The four types of card. A card's text and traits are worded from its data, so they cannot disagree."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar

from domain.games.duel.effects import Effect, Heal, damage
from domain.games.duel.lesson_types import LessonType
from domain.table import (
    Json,
    KindName,
    Words,
    joined,
    say,
)


@dataclass(frozen=True, eq=False)
class Card(ABC):
    """There is one instance of each kind. Its `str` is its kind, as moves write it."""

    type: ClassVar[str]
    a_type: ClassVar[Words]
    """Its type in a sentence."""

    name: str

    def __str__(self) -> str:
        return self.kind

    @cached_property
    def kind(self) -> str:
        return self.name.lower().replace(" ", "_")

    @cached_property
    def named(self) -> KindName:
        return KindName(self.kind)

    @property
    def healing(self) -> bool:
        return False

    @property
    @abstractmethod
    def text(self) -> Words:
        """What is printed on the card."""

    @property
    def traits(self) -> Json:
        return {"type": self.type}


class Wizard(Card):
    type = "wizard"
    a_type = say("a wizard")

    @property
    def text(self) -> Words:
        return say("Your portrait. It has no ability and never leaves play.")


@dataclass(frozen=True, eq=False)
class Lesson(Card):
    type = "lesson"
    a_type = say("a lesson")

    lesson_type: LessonType

    @property
    def text(self) -> Words:
        return say("Counts as one {lesson} lesson while in play.", lesson=self.lesson_type.named)

    @property
    def traits(self) -> Json:
        return super().traits | {"lesson_type": self.lesson_type.value}


@dataclass(frozen=True, eq=False)
class CostedCard(Card):
    """It needs `cost` lessons in play, one of them of its type, and discards `sacrifice` of that type."""

    lesson_type: LessonType
    cost: int
    sacrifice: int = field(default=0, kw_only=True)

    @property
    def traits(self) -> Json:
        extra_cost = {"sacrifice_lessons": self.sacrifice} if self.sacrifice else {}
        return super().traits | {"lesson_type": self.lesson_type.value, "cost": self.cost} | extra_cost

    def _after_extra_cost(self, *sentences: Words) -> Words:
        extra_cost = say(
            "To play this, discard {count} of your {lesson} lessons.",
            count=self.sacrifice,
            lesson=self.lesson_type.named,
        )
        return joined([extra_cost, *sentences] if self.sacrifice else sentences)


@dataclass(frozen=True, eq=False)
class Creature(CostedCard):
    type = "creature"
    a_type = say("a creature")

    damage: int
    health: int

    @property
    def text(self) -> Words:
        return self._after_extra_cost(
            say("Deals {damage} each turn.", damage=damage(self.damage)),
            say("Health {health}.", health=self.health),
        )

    @property
    def traits(self) -> Json:
        return super().traits | {"damage": self.damage, "health": self.health}


@dataclass(frozen=True, eq=False)
class Spell(CostedCard):
    type = "spell"
    a_type = say("a spell")

    effects: tuple[Effect, ...]
    """In printed order. At most one of them asks for a choice."""

    @cached_property
    def aimed_effect(self) -> Effect | None:
        """The effect whose target is named with the move."""
        return next((effect for effect in self.effects if effect.aim), None)

    @cached_property
    def healing(self) -> bool:
        return any(isinstance(effect, Heal) for effect in self.effects)

    @property
    def text(self) -> Words:
        mark = [say("Healing.")] if self.healing else []
        return self._after_extra_cost(*(effect.text for effect in self.effects), *mark)

    @property
    def traits(self) -> Json:
        mark = {"healing": True} if self.healing else {}
        return super().traits | mark | {"effects": [effect.traits for effect in self.effects]}
