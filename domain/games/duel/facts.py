"""What a duel tells. Only the three facts of playing a card have a field named `card`."""

from collections.abc import Iterable
from typing import Annotated

from domain.games.duel.pool import CARDS
from domain.table import Fact, Public, SeenBy, counted, listed


def _names(kinds: Iterable[str]) -> str:
    return listed(CARDS[kind].name for kind in kinds)


class DeckChosen(Fact):
    """`deck` is a ready-made deck's name, or `None` for the player's own list."""

    seat: Public[int]
    deck: Public[str | None]

    def text(self) -> str:
        if self.deck is None:
            return f"Seat {self.seat} brings its own deck."
        return f"Seat {self.seat} plays the {self.deck.title()} deck."


class CardsDrawn(Fact):
    seat: Public[int]
    count: Public[int]
    cards: Annotated[list[str] | None, SeenBy("seat")]

    def text(self) -> str:
        return f"Seat {self.seat} draws {_names(self.cards) if self.cards else counted(self.count, 'card')}."


class LessonPlayed(Fact):
    seat: Public[int]
    card: Public[str]

    def text(self) -> str:
        return f"Seat {self.seat} plays a {CARDS[self.card].name} lesson."


class CreaturePlayed(Fact):
    seat: Public[int]
    card: Public[str]
    tag: Public[str]

    def text(self) -> str:
        return f"Seat {self.seat} plays {CARDS[self.card].name} ({self.tag})."


class SpellPlayed(Fact):
    seat: Public[int]
    card: Public[str]
    target: Public[str | None]

    def text(self) -> str:
        cast = f"Seat {self.seat} casts {CARDS[self.card].name}"
        if self.target is None:
            return f"{cast}."
        if self.target in CARDS:
            return f"{cast} at a {CARDS[self.target].name} lesson."
        return f"{cast} at {'the opponent' if self.target == 'opponent' else f'creature {self.target}'}."


class LessonsSacrificed(Fact):
    seat: Public[int]
    lesson: Public[str]
    count: Public[int]

    def text(self) -> str:
        return f"Seat {self.seat} sacrifices {counted(self.count, f'{CARDS[self.lesson].name} lesson')}."


class CreaturesAttacked(Fact):
    seat: Public[int]
    amount: Public[int]

    def text(self) -> str:
        return f"Seat {self.seat}'s creatures attack for {self.amount} damage."


class DamageTaken(Fact):
    """`cards` left the top of the deck in this order. They are fewer than `amount` if it ran out."""

    seat: Public[int]
    amount: Public[int]
    cards: Public[list[str]]

    def text(self) -> str:
        return f"Seat {self.seat} takes {self.amount} damage and discards {_names(self.cards)}."


class CreatureDamaged(Fact):
    seat: Public[int]
    creature: Public[str]
    tag: Public[str]
    amount: Public[int]

    def text(self) -> str:
        return f"Seat {self.seat}'s {CARDS[self.creature].name} ({self.tag}) takes {self.amount} damage."


class CreatureDiscarded(Fact):
    seat: Public[int]
    creature: Public[str]
    tag: Public[str]

    def text(self) -> str:
        return f"Seat {self.seat} loses {CARDS[self.creature].name} ({self.tag})."


class CreaturesHealed(Fact):
    seat: Public[int]
    amount: Public[int]

    def text(self) -> str:
        return f"Seat {self.seat} removes {self.amount} damage from its creatures."


class LessonDiscarded(Fact):
    seat: Public[int]
    lesson: Public[str]

    def text(self) -> str:
        return f"Seat {self.seat} loses a {CARDS[self.lesson].name} lesson."


class CardPicked(Fact):
    seat: Public[int]
    kind: Public[str]
    to: Public[str]

    def text(self) -> str:
        return f"Seat {self.seat} returns {CARDS[self.kind].name} from its discard to its {self.to}."


class DeckShuffled(Fact):
    seat: Public[int]

    def text(self) -> str:
        return f"Seat {self.seat} shuffles its deck."


class DeckEmptied(Fact):
    seat: Public[int]

    def text(self) -> str:
        return f"Seat {self.seat} has no cards left in the deck, and loses."
