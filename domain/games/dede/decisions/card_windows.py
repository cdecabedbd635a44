"""Playing a secret card. A window opens for whoever holds any card, so that it reveals nothing about the hand."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from domain.games.dede.content.cards import SECRET_CARDS, Card, Target
from domain.games.dede.content.names import a_dragon
from domain.games.dede.facts import CardPlayed
from domain.games.dede.realm import Realm
from domain.table import Action, Decision, Refusal, SeatName, Words, one_of, optional, say, word

UNAIMED = ("",)
"""The targets of a card that may be played now, and needs none."""
_AIMS: Mapping[Target, Words] = {
    "opponent": say("an opponent"),
    "enemy": say("an enemy unit that is not on the door"),
    "enemy_past_the_tail": say("an enemy unit that is past the Crossroads and not on the door"),
    "own_held": say("one of your units that is in prison or in a trap"),
    "own_eliminated": say("one of your eliminated dragons"),
}


class PlayCard(Action[Realm]):
    """Each kind of window has its own subclass, and all are written `play_card`."""

    takes = (one_of("CARD", SECRET_CARDS), optional(word("TARGET")))
    public = True

    def __init__(self) -> None:
        self.name = "play_card"

    @abstractmethod
    def targets(self, realm: Realm, card: Card) -> Sequence[str]:
        """What the card may be played on now. `UNAIMED` if it needs nothing."""

    @abstractmethod
    def resolve(self, realm: Realm, card: Card, target: str) -> None: ...

    def candidates(self, realm: Realm) -> Iterator[tuple[Any, ...]]:
        for card in map(SECRET_CARDS.__getitem__, realm.mover.hand.kinds()):
            yield from ((card, target) if target else (card,) for target in self.targets(realm, card))

    def check(self, realm: Realm, card: Card, target: str = "") -> Refusal | None:
        if card.kind not in realm.mover.hand:
            return Refusal(say("{card} is not in your hand", card=card.named))
        if target in (targets := self.targets(realm, card)):
            return None
        if targets:
            return Refusal(say("{card} cannot be played on that: {use}", card=card.named, use=_use_of(card)))
        return Refusal(say("{card} cannot be played now: {use}", card=card.named, use=_use_of(card)))

    def perform(self, realm: Realm, card: Card, target: str = "") -> None:
        realm.mover.hand.move(card.kind, realm.revealed)
        realm.revealed.move(card.kind, realm.deck, under=True)
        realm.tell(CardPlayed(realm.mover.seat, card.kind))
        self.resolve(realm, card, target)

    def label(self, realm: Realm, card: Card, target: str = "") -> Words:
        if target:
            return say("Play {card} on {target}", card=card.named, target=_named(realm, card, target))
        return say("Play {card}", card=card.named)

    def narrate(self, realm: Realm, card: Card, target: str = "") -> Words:
        seat = SeatName(realm.mover.seat)
        if target:
            return say(
                "{seat} plays {card} on {target}.",
                seat=seat,
                card=card.named,
                target=_named(realm, card, target),
            )
        return say("{seat} plays {card}.", seat=seat, card=card.named)


def _use_of(card: Card) -> Words:
    if card.aimed_at:
        return say("it is played between your moves, on {target}", target=_AIMS[card.aimed_at])
    if card.boosts == "combat":
        return say("it is played before the roll of a combat or against Cerberus, with no other such card")
    if card.boosts == "move":
        return say("it is played before the roll of a move, with no other such card")
    return say("it is played at the door, once your trial is known")


def _named(realm: Realm, card: Card, target: str) -> Words:
    if card.aimed_at == "opponent":
        return SeatName(int(target))
    return a_dragon(target) if card.aimed_at == "own_eliminated" else realm[target].located


def boosts_the_next_move(realm: Realm, card: Card) -> bool:
    """A move takes one card at most."""
    return card.boosts == "move" and not realm.wings


class SpreadWings(PlayCard):
    """Before a roll that a square or a card has granted. The roll is then offered again."""

    decision: Decision[Realm]

    def targets(self, realm: Realm, card: Card) -> Sequence[str]:
        return UNAIMED if boosts_the_next_move(realm, card) else ()

    def resolve(self, realm: Realm, card: Card, target: str) -> None:
        realm.wings = card.amount
        realm.then(self.decision)
