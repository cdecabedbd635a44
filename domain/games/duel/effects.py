"""What spells are made of. Effects are data: `spells` resolves them, `targets` aims them."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum
from typing import ClassVar, Literal

from domain.games.duel.lesson_types import LessonType
from domain.table import Json, counted


class Aim(Enum):
    """What the caster names with the move. The value says so in English."""

    CREATURE = "an opposing creature"
    OPPONENT_OR_CREATURE = "the opponent or an opposing creature"
    LESSON = "an opposing lesson"


@dataclass(frozen=True)
class Effect(ABC):
    id: ClassVar[str]
    aim: ClassVar[Aim | None] = None

    amount: int

    @property
    @abstractmethod
    def text(self) -> str:
        """The sentence printed on the card."""

    @property
    def traits(self) -> Json:
        return {"effect": self.id, "amount": self.amount}


class DamageOpponent(Effect):
    id = "damage_opponent"

    @property
    def text(self) -> str:
        return f"Deal {self.amount} damage to your opponent."


class DamageCreature(Effect):
    id = "damage_creature"
    aim = Aim.CREATURE

    @property
    def text(self) -> str:
        return f"Deal {self.amount} damage to an opposing creature."


class DamageAny(Effect):
    id = "damage_any"
    aim = Aim.OPPONENT_OR_CREATURE

    @property
    def text(self) -> str:
        return f"Deal {self.amount} damage to your opponent or to an opposing creature."


class Draw(Effect):
    id = "draw"

    @property
    def text(self) -> str:
        return f"Draw {counted(self.amount, 'card')}."


class Heal(Effect):
    id = "heal"

    @property
    def text(self) -> str:
        return f"Shuffle up to {counted(self.amount, 'non-healing card')} from your discard into your deck."


@dataclass(frozen=True)
class HealCreatures(Effect):
    id = "heal_creatures"

    amount: Literal[0] = 0

    @property
    def text(self) -> str:
        return "Remove all damage from your creatures."


@dataclass(frozen=True)
class DiscardLesson(Effect):
    id = "discard_lesson"
    aim = Aim.LESSON

    amount: Literal[1] = 1
    lesson_type: LessonType | None = None
    """`None` for a lesson of any type."""

    @property
    def text(self) -> str:
        subject = f"{self.lesson_type.subject} " if self.lesson_type else ""
        return f"Discard an opposing {subject}lesson."

    @property
    def traits(self) -> Json:
        return super().traits | ({"lesson_type": self.lesson_type.value} if self.lesson_type else {})


@dataclass(frozen=True)
class DiscardCreature(Effect):
    id = "discard_creature"
    aim = Aim.CREATURE

    amount: Literal[1] = 1

    @property
    def text(self) -> str:
        return "Discard an opposing creature."


class RecoverLessons(Effect):
    id = "recover"

    @property
    def text(self) -> str:
        return f"Return up to {counted(self.amount, 'lesson')} from your discard to your hand."

    @property
    def traits(self) -> Json:
        return super().traits | {"card_type": "lesson"}


@dataclass(frozen=True)
class RecoverCreature(Effect):
    id = "recover"

    amount: Literal[1] = 1

    @property
    def text(self) -> str:
        return "Return a creature from your discard to your hand."

    @property
    def traits(self) -> Json:
        return super().traits | {"card_type": "creature"}
