"""The secret cards that are played on one's own turn, between moves."""

from collections.abc import Callable, Mapping, Sequence

from domain.games.dede.board import CROSSROADS, DOOR
from domain.games.dede.cards.effects import freeze, steal
from domain.games.dede.content.cards import Card, Effect, Target
from domain.games.dede.decisions.card_windows import UNAIMED, PlayCard, boosts_the_next_move
from domain.games.dede.ending import CheckForEnd
from domain.games.dede.realm import Realm, Unit, tags_of
from domain.games.dede.units.losses import recover
from domain.games.dede.units.placing import place


class PlayBetweenMoves(PlayCard):
    def targets(self, realm: Realm, card: Card) -> Sequence[str]:
        if card.aimed_at:
            return TARGETS[card.aimed_at](realm)
        return UNAIMED if boosts_the_next_move(realm, card) else ()

    def resolve(self, realm: Realm, card: Card, target: str) -> None:
        _EFFECTS[card.effect](realm, card, target)
        realm.then(CheckForEnd())


def _enemies_off_the_door(realm: Realm) -> list[Unit]:
    return [unit for unit in realm.all_units if unit.people is not realm.mover and unit.square is not DOOR]


def _is_past_the_tail(unit: Unit) -> bool:
    return not unit.square.in_tail and unit.square is not CROSSROADS


def _spread_wings(realm: Realm, card: Card, target: str) -> None:
    realm.wings = card.amount


TARGETS: Mapping[Target, Callable[[Realm], Sequence[str]]] = {
    "opponent": lambda realm: [str(rival.seat) for rival in realm.rivals(realm.mover)],
    "enemy": lambda realm: tags_of(_enemies_off_the_door(realm)),
    "enemy_past_the_tail": lambda realm: tags_of(filter(_is_past_the_tail, _enemies_off_the_door(realm))),
    "own_held": lambda realm: tags_of(unit for unit in realm.units(realm.mover) if unit.is_held),
    "own_eliminated": lambda realm: realm.mover.eliminated.kinds(),
}
_EFFECTS: Mapping[Effect, Callable[[Realm, Card, str], object]] = {
    "steal": lambda realm, card, seat: steal(realm, card.amount, [realm.sides[int(seat)]]),
    "recover": lambda realm, card, kind: recover(realm, realm.active, kind),
    "send": lambda realm, card, tag: place(realm, realm[tag], CROSSROADS),
    "freeze": lambda realm, card, tag: freeze(realm, card, realm[tag]),
    "boost": _spread_wings,
}
