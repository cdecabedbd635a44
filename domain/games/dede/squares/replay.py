"""Replay, which lets a unit move again."""

from collections.abc import Iterable, Sequence

from domain.games.dede.content.dice import Die
from domain.games.dede.decisions.card_windows import SpreadWings
from domain.games.dede.dice import DIE, different_dice
from domain.games.dede.movement.moving import cannot_move, move
from domain.games.dede.realm import Realm, SquareRule, Unit
from domain.table import Action, Decision, Json, Pass, Refusal, optional


class ReplaySquare(SquareRule[Realm]):
    def on_arrive(self, realm: Realm, unit: Unit) -> None:
        if unit.square.key not in unit.piece.words("replayed"):
            realm.then(Replaying(unit.tag))


class Replay(Action[Realm]):
    takes = (optional(DIE),)
    public = True
    decision: "Replaying"

    def candidates(self, realm: Realm) -> Iterable[tuple[Die, ...]]:
        return [(), *((die,) for die in different_dice(realm))]

    def check(self, realm: Realm, die: Die | None = None) -> Refusal | None:
        return cannot_move(realm, realm[self.decision.tag], die)

    def perform(self, realm: Realm, die: Die | None = None) -> None:
        unit = realm[self.decision.tag]
        move(realm, unit.mark(replayed=(*unit.piece.words("replayed"), unit.square.key)), die)

    def label(self, realm: Realm, die: Die | None = None) -> str:
        return f"Move again with the {die.name}" if die else "Move again"


class Replaying(Decision[Realm]):
    phase = "replay"
    actions = (Replay(), Pass(), SpreadWings())
    tag: str

    def seats(self, realm: Realm) -> Sequence[int]:
        unit = realm[self.tag]
        may_move = any(cannot_move(realm, unit, die) is None for die in (None, *different_dice(realm)))
        return (realm.active.seat,) if may_move else ()

    def pending(self, realm: Realm) -> Json:
        return {"unit": self.tag}
