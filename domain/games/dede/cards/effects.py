"""The two effects that revealed and secret cards share."""

from domain.games.dede.content.cards import Card
from domain.games.dede.facts import UnitHeld
from domain.games.dede.gold import add_gold
from domain.games.dede.realm import People, Realm, Unit


def steal(realm: Realm, amount: int, victims: list[People]) -> None:
    add_gold(realm, realm.active, -sum(add_gold(realm, victim, -amount) for victim in victims))


def freeze(realm: Realm, card: Card, unit: Unit) -> None:
    """The active people's own unit is only drowsy for now, so that the turn at hand does not count."""
    if unit.people is realm.active:
        unit.mark(drowsy=card.amount)
    else:
        unit.mark(frozen=max(card.amount, unit.piece.number("frozen")))
    realm.tell(UnitHeld(*unit.identity, card.kind))
