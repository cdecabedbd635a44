"""The secret cards that are played on one's own turn, between moves."""

from collections.abc import Callable, Mapping

from domain.games.dede.cards.effects import freeze, steal
from domain.games.dede.content.cards import Card
from domain.games.dede.decisions.card_windows import UNAIMED, PlayCard
from domain.games.dede.ending import Reckon
from domain.games.dede.realm import CROSSROADS, People, Realm, Unit
from domain.games.dede.units.losses import recover, recoverable
from domain.games.dede.units.placing import place


class PlayBetweenMoves(PlayCard):
    def targets(self, realm: Realm, card: Card) -> Mapping[str, str]:
        people = realm.active
        if card.effect == "steal":
            return {str(rival.seat): f"seat {rival.seat}" for rival in realm.rivals(people)}
        if card.effect == "recover":
            return recoverable(people)
        if card.effect in ("send", "freeze"):
            units = (unit for unit in realm.scene.by_tag.values() if _may_target(card, people, unit))
            return {unit.tag: f"seat {unit.people.seat}'s {unit} on {unit.square.key}" for unit in units}
        return UNAIMED if card.detail == "move" and not realm.wings else {}

    def resolve(self, realm: Realm, card: Card, target: str) -> None:
        _SECRETS[card.effect](realm, card, target)
        realm.then(Reckon())


def _may_target(card: Card, people: People, unit: Unit) -> bool:
    if card.detail == "held":
        return unit.people is people and unit.is_held
    past_the_tail = not unit.square.in_tail and unit.square is not CROSSROADS
    return (
        unit.people is not people
        and unit.square.kind != "door"
        and (past_the_tail or card.effect == "freeze")
    )


def _spread_wings(realm: Realm, card: Card, target: str) -> None:
    realm.wings = card.amount


_SECRETS: Mapping[str, Callable[[Realm, Card, str], object]] = {
    "steal": lambda realm, card, seat: steal(realm, card.amount, [realm.sides[int(seat)]]),
    "recover": lambda realm, card, kind: recover(realm, realm.active, kind),
    "send": lambda realm, card, tag: place(realm, realm[tag], CROSSROADS),
    "freeze": lambda realm, card, tag: freeze(realm, card, realm[tag]),
    "boost": _spread_wings,
}
