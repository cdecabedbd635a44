"""Playing a secret card. A window opens for whoever holds any card, so that it reveals nothing about the hand."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from typing import Any

from domain.games.dede.content.cards import SECRET_CARDS, Card
from domain.games.dede.facts import CardPlayed
from domain.games.dede.realm import Realm
from domain.table import Action, Decision, Refusal, one_of, optional, word

UNAIMED = {"": ""}
"""The targets of a card that may be played now, and needs none."""


class PlayCard(Action[Realm]):
    """Each kind of window has its own subclass, and all are written `play_card`."""

    takes = (one_of("CARD", SECRET_CARDS), optional(word("TARGET")))
    public = True

    def __init__(self) -> None:
        self.name = "play_card"

    @abstractmethod
    def targets(self, realm: Realm, card: Card) -> Mapping[str, str]:
        """What the card may be played on now, each with its label. `UNAIMED` if it needs nothing."""

    @abstractmethod
    def resolve(self, realm: Realm, card: Card, target: str) -> None: ...

    def candidates(self, realm: Realm) -> Iterator[tuple[Any, ...]]:
        for card in map(SECRET_CARDS.__getitem__, realm.mover.hand.kinds()):
            yield from ((card, target) if target else (card,) for target in self.targets(realm, card))

    def check(self, realm: Realm, card: Card, target: str = "") -> Refusal | None:
        if card.kind not in realm.mover.hand:
            return Refusal(f"you hold no {card.name}")
        if target not in (targets := self.targets(realm, card)):
            return Refusal(f"{card.name} cannot be played {'on that' if targets else 'now'}. {card.text}")
        return None

    def perform(self, realm: Realm, card: Card, target: str = "") -> None:
        realm.mover.hand.move(card.kind, realm.revealed)
        realm.revealed.move(card.kind, realm.deck, under=True)
        realm.tell(CardPlayed(realm.mover.seat, card.kind))
        self.resolve(realm, card, target)

    def label(self, realm: Realm, card: Card, target: str = "") -> str:
        return f"Play {card.name}{f' on {self.targets(realm, card)[target]}' if target else ''}"


def boosts_the_next_move(realm: Realm, card: Card) -> bool:
    """A move takes one card at most."""
    return card.boosts == "move" and not realm.wings


class SpreadWings(PlayCard):
    """Before a roll that a square or a card has granted. The roll is then offered again."""

    decision: Decision[Realm]

    def targets(self, realm: Realm, card: Card) -> Mapping[str, str]:
        return UNAIMED if boosts_the_next_move(realm, card) else {}

    def resolve(self, realm: Realm, card: Card, target: str) -> None:
        realm.wings = card.amount
        realm.then(self.decision)
