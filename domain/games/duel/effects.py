"""What spells are made of. Effects are data: `spells` resolves them, `targets` aims them."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum
from typing import ClassVar, Literal

from domain.games.duel.lesson_types import LessonType
from domain.table import Json, Words, plural, say


def damage(amount: int) -> Words:
    """English has no plural here, but other languages do."""
    return plural("{count} damage", "{count} damage", amount)


class Aim(Enum):
    """What the caster names with the move. The value says so in words."""

    CREATURE = say("an opposing creature")
    OPPONENT_OR_CREATURE = say("the opponent or an opposing creature")
    LESSON = say("an opposing lesson")


@dataclass(frozen=True)
class Effect(ABC):
    id: ClassVar[str]
    aim: ClassVar[Aim | None] = None

    amount: int

    @property
    @abstractmethod
    def text(self) -> Words:
        """The sentence printed on the card."""

    @property
    def wanted(self) -> Words:
        """What it may be aimed at."""
        return self.aim.value if self.aim else say("nothing")

    @property
    def traits(self) -> Json:
        return {"effect": self.id, "amount": self.amount}


class DamageOpponent(Effect):
    id = "damage_opponent"

    @property
    def text(self) -> Words:
        return say("Deal {damage} to your opponent.", damage=damage(self.amount))


class DamageCreature(Effect):
    id = "damage_creature"
    aim = Aim.CREATURE

    @property
    def text(self) -> Words:
        return say("Deal {damage} to an opposing creature.", damage=damage(self.amount))


class DamageAny(Effect):
    id = "damage_any"
    aim = Aim.OPPONENT_OR_CREATURE

    @property
    def text(self) -> Words:
        return say("Deal {damage} to your opponent or to an opposing creature.", damage=damage(self.amount))


class Draw(Effect):
    id = "draw"

    @property
    def text(self) -> Words:
        return plural("Draw {count} card.", "Draw {count} cards.", self.amount)


class Heal(Effect):
    id = "heal"

    @property
    def text(self) -> Words:
        return plural(
            "Shuffle up to {count} non-healing card from your discard into your deck.",
            "Shuffle up to {count} non-healing cards from your discard into your deck.",
            self.amount,
        )


@dataclass(frozen=True)
class HealCreatures(Effect):
    id = "heal_creatures"

    amount: Literal[0] = 0

    @property
    def text(self) -> Words:
        return say("Remove all damage from your creatures.")


@dataclass(frozen=True)
class DiscardLesson(Effect):
    id = "discard_lesson"
    aim = Aim.LESSON

    amount: Literal[1] = 1
    lesson_type: LessonType | None = None
    """`None` for a lesson of any type."""

    @property
    def text(self) -> Words:
        return say("Discard {target}.", target=self.wanted)

    @property
    def wanted(self) -> Words:
        if self.lesson_type:
            return say("an opposing {lesson} lesson", lesson=self.lesson_type.named)
        return super().wanted

    @property
    def traits(self) -> Json:
        return super().traits | ({"lesson_type": self.lesson_type.value} if self.lesson_type else {})


@dataclass(frozen=True)
class DiscardCreature(Effect):
    id = "discard_creature"
    aim = Aim.CREATURE

    amount: Literal[1] = 1

    @property
    def text(self) -> Words:
        return say("Discard an opposing creature.")


class RecoverLessons(Effect):
    id = "recover"

    @property
    def text(self) -> Words:
        return plural(
            "Return up to {count} lesson from your discard to your hand.",
            "Return up to {count} lessons from your discard to your hand.",
            self.amount,
        )

    @property
    def traits(self) -> Json:
        return super().traits | {"card_type": "lesson"}


@dataclass(frozen=True)
class RecoverCreature(Effect):
    id = "recover"

    amount: Literal[1] = 1

    @property
    def text(self) -> Words:
        return say("Return a creature from your discard to your hand.")

    @property
    def traits(self) -> Json:
        return super().traits | {"card_type": "creature"}
