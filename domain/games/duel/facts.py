"""What a duel tells. Only the three facts of playing a card have a field named `card`."""

from collections.abc import Iterable
from typing import Annotated

from domain.games.duel.effects import damage
from domain.games.duel.pool import CARDS
from domain.table import (
    Fact,
    KindName,
    PieceName,
    Public,
    SeatName,
    SeenBy,
    Words,
    each_of,
    plural,
    say,
    translated,
)

OPPONENT = "opponent"
"""As a spell's target."""


def aimed_at(target: str) -> Words:
    """A spell's target: the opponent, a lesson's kind or a creature's tag."""
    if target in CARDS:
        return say("a {lesson} lesson", lesson=KindName(target))
    return say("the opponent") if target == OPPONENT else PieceName(target)


def lessons(count: int, kind: str) -> Words:
    return plural("{count} {lesson} lesson", "{count} {lesson} lessons", count, lesson=KindName(kind))


def _names(kinds: Iterable[str]) -> Words:
    return each_of(map(KindName, kinds))


class DeckChosen(Fact):
    """`deck` is a ready-made deck's name, or `None` for the player's own list."""

    seat: Public[int]
    deck: Public[str | None]

    def text(self) -> Words:
        if self.deck is None:
            return say("{seat} brings their own deck.", seat=SeatName(self.seat))
        return say(
            "{seat} plays the {deck} deck.", seat=SeatName(self.seat), deck=translated(self.deck.title())
        )


class CardsDrawn(Fact):
    seat: Public[int]
    count: Public[int]
    cards: Annotated[list[str] | None, SeenBy("seat")]

    def text(self) -> Words:
        cards = _names(self.cards) if self.cards else plural("{count} card", "{count} cards", self.count)
        return say("{seat} draws {cards}.", seat=SeatName(self.seat), cards=cards)


class LessonPlayed(Fact):
    seat: Public[int]
    card: Public[str]

    def text(self) -> Words:
        return say("{seat} plays a {lesson} lesson.", seat=SeatName(self.seat), lesson=KindName(self.card))


class CreaturePlayed(Fact):
    seat: Public[int]
    card: Public[str]
    tag: Public[str]

    def text(self) -> Words:
        card = PieceName(self.tag, self.card, self.seat, with_owner=False)
        return say("{seat} plays {card}.", seat=SeatName(self.seat), card=card)


class SpellPlayed(Fact):
    seat: Public[int]
    card: Public[str]
    target: Public[str | None]

    def text(self) -> Words:
        seat, spell = SeatName(self.seat), KindName(self.card)
        if self.target is None:
            return say("{seat} casts {spell}.", seat=seat, spell=spell)
        return say("{seat} casts {spell} at {target}.", seat=seat, spell=spell, target=aimed_at(self.target))


class LessonsSacrificed(Fact):
    seat: Public[int]
    lesson: Public[str]
    count: Public[int]

    def text(self) -> Words:
        return say(
            "{seat} sacrifices {lessons}.", seat=SeatName(self.seat), lessons=lessons(self.count, self.lesson)
        )


class CreaturesAttacked(Fact):
    seat: Public[int]
    amount: Public[int]

    def text(self) -> Words:
        return say(
            "{seat}'s creatures attack for {damage}.", seat=SeatName(self.seat), damage=damage(self.amount)
        )


class DamageTaken(Fact):
    """`cards` left the top of the deck in this order. They are fewer than `amount` if it ran out."""

    seat: Public[int]
    amount: Public[int]
    cards: Public[list[str]]

    def text(self) -> Words:
        return say(
            "{seat} takes {damage} and discards {cards}.",
            seat=SeatName(self.seat),
            damage=damage(self.amount),
            cards=_names(self.cards),
        )


class CreatureDamaged(Fact):
    seat: Public[int]
    creature: Public[str]
    tag: Public[str]
    amount: Public[int]

    def text(self) -> Words:
        creature = PieceName(self.tag, self.creature, self.seat)
        return say("{creature} takes {damage}.", creature=creature, damage=damage(self.amount))


class CreatureDiscarded(Fact):
    seat: Public[int]
    creature: Public[str]
    tag: Public[str]

    def text(self) -> Words:
        creature = PieceName(self.tag, self.creature, self.seat, with_owner=False)
        return say("{seat} loses {creature}.", seat=SeatName(self.seat), creature=creature)


class CreaturesHealed(Fact):
    seat: Public[int]
    amount: Public[int]

    def text(self) -> Words:
        return say(
            "{seat} removes {damage} from their creatures.",
            seat=SeatName(self.seat),
            damage=damage(self.amount),
        )


class LessonDiscarded(Fact):
    seat: Public[int]
    lesson: Public[str]

    def text(self) -> Words:
        return say("{seat} loses a {lesson} lesson.", seat=SeatName(self.seat), lesson=KindName(self.lesson))


class CardPicked(Fact):
    seat: Public[int]
    kind: Public[str]
    to: Public[str]

    def text(self) -> Words:
        seat, card = SeatName(self.seat), KindName(self.kind)
        if self.to == "deck":
            return say("{seat} returns {card} from their discard to their deck.", seat=seat, card=card)
        return say("{seat} returns {card} from their discard to their hand.", seat=seat, card=card)


class DeckShuffled(Fact):
    seat: Public[int]

    def text(self) -> Words:
        return say("{seat} shuffles their deck.", seat=SeatName(self.seat))


class DeckEmptied(Fact):
    seat: Public[int]

    def text(self) -> Words:
        return say("{seat} has no cards left in the deck, and loses.", seat=SeatName(self.seat))
