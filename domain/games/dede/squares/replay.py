"""Replay, which lets a unit move again."""

from collections.abc import Iterable, Sequence

from domain.games.dede.board import Square
from domain.games.dede.content.dice import Die
from domain.games.dede.decisions.card_windows import SpreadWings
from domain.games.dede.dice import DIE, different_dice
from domain.games.dede.movement.moving import cannot_move, move
from domain.games.dede.realm import Realm, SquareRule, Unit
from domain.table import Action, Decision, Json, Pass, Refusal, Words, optional, say


class ReplaySquare(SquareRule[Realm]):
    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        return None if square.key in unit.piece.words("replayed") else say("move again, if you wish")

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

    def label(self, realm: Realm, die: Die | None = None) -> Words:
        return say("Move again with the {die}", die=die.named) if die else say("Move again")

    def narrate(self, realm: Realm, die: Die | None = None) -> Words:
        unit = realm[self.decision.tag].named
        if die:
            return say("{unit} moves again, with the {die}.", unit=unit, die=die.named)
        return say("{unit} moves again.", unit=unit)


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

    def prompt(self, realm: Realm) -> Words:
        return say("{unit} is on Replay, and may move again.", unit=realm[self.tag].named)
