"""The moves that a player may expect to be offered, so that the referee can say why one is not."""

from collections.abc import Iterator

from domain.games.dede.cards.playing import TARGETS
from domain.games.dede.content.cards import SECRET_CARDS
from domain.games.dede.dice import dice_of
from domain.games.dede.movement.travelling import BIRTHPLACES, Travelling
from domain.games.dede.realm import Realm
from domain.games.dede.turn.sequence import MovingDragons


def tempting_moves(realm: Realm) -> Iterator[str]:
    yield from _playing_each_card(realm)
    if realm.table.phase == MovingDragons.phase:
        yield from _moving_each_dragon(realm)
    elif realm.table.phase == Travelling.phase:
        yield from _stopping_on_the_way(realm)


def _playing_each_card(realm: Realm) -> Iterator[str]:
    """A card that needs a target is aimed at its first, if it has one."""
    for kind in realm.mover.hand.kinds():
        aim = SECRET_CARDS[kind].aimed_at
        yield " ".join(["play_card", kind, *(TARGETS[aim](realm)[:1] if aim else ())])


def _moving_each_dragon(realm: Realm) -> Iterator[str]:
    people = realm.mover
    die = dice_of(realm, people)[0]
    yield from (f"roll {unit.tag} {die}" for unit in realm.units(people) if unit.is_dragon)
    yield from (f"birth {kind} {branch} {die}" for kind in people.reserve.kinds() for branch in BIRTHPLACES)


def _stopping_on_the_way(realm: Realm) -> Iterator[str]:
    routes = realm.cached(realm.table.decision(Travelling).routes).values()
    return (f"stop {key}" for key in dict.fromkeys(key for route in routes for key in route.path))
