"""The dragon nests and the Eye, where only a Chief survives."""

from collections.abc import Sequence

from domain.games.dede.board import Square
from domain.games.dede.cards.drawing import draw_cards
from domain.games.dede.content.figures import EYE_BONUS, EYE_GOLD
from domain.games.dede.content.names import coins
from domain.games.dede.content.rights import GAINS, Right
from domain.games.dede.decisions.choices import Choice
from domain.games.dede.facts import BoonChosen
from domain.games.dede.gold import add_gold
from domain.games.dede.realm import Powers, Realm, SquareRule, Unit
from domain.games.dede.units.losses import eliminate
from domain.games.dede.units.protection import is_invulnerable, truce
from domain.table import Words, say


class _ForChiefs(SquareRule[Realm]):
    """Any unit that it does not welcome is eliminated, with no combat."""

    right: Right
    """What it gives while a unit that it welcomes is there."""

    def grant(self, powers: Powers, unit: Unit) -> None:
        if self.welcomes(unit, unit.square):
            powers.rights.add(self.right)

    def welcomes(self, unit: Unit, square: Square) -> bool:
        return unit.kind == "chief"

    def bars(self, realm: Realm, unit: Unit, square: Square, others: list[Unit]) -> Words | None:
        if others and not self.welcomes(unit, square) and is_invulnerable(unit, square):
            return say("it could neither be eliminated here nor share the square")
        reason = super().bars(realm, unit, square, others)
        return reason or (truce(realm, unit, others[0]) if others else None)

    def defenders(self, realm: Realm, unit: Unit, others: list[Unit]) -> list[Unit]:
        return others if others and self.welcomes(unit, others[0].square) else []

    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        if self.welcomes(unit, square):
            return GAINS[self.right]
        return say("come to no harm") if is_invulnerable(unit, square) else say("be eliminated for good")

    def on_occupy(self, realm: Realm, unit: Unit) -> None:
        if not self.welcomes(unit, unit.square):
            eliminate(realm, unit, unit.square.kind)


class DragonNest(_ForChiefs):
    right = Right.OWN_NEST

    def welcomes(self, unit: Unit, square: Square) -> bool:
        return unit.kind == "chief" and square.colour in unit.people.colour


class Eye(_ForChiefs):
    right = Right.EYE


_EYE_BOONS = {
    "gold": say("Take {gold}", gold=coins(EYE_GOLD)),
    "card": say("Draw a card"),
    "power": say("Take +{amount} to moves and combat until your next turn", amount=EYE_BONUS),
}


class EyeIncome(Choice):
    phase = "eye"
    question = "eye"

    def options(self, realm: Realm) -> Sequence[str]:
        return list(_EYE_BOONS) if realm.has_right(realm.active, Right.EYE) else ()

    def prompt(self, realm: Realm) -> Words:
        return say("Your Chief holds the Eye: choose what it gives you in this turn.")

    def label(self, realm: Realm, boon: str) -> Words:
        return _EYE_BOONS[boon]

    def narrate(self, realm: Realm, boon: str) -> Words:
        return say("{seat} chooses the Eye's gift.", seat=self.chooser)

    def choose(self, realm: Realm, boon: str) -> None:
        people = realm.active
        realm.tell(BoonChosen(people.seat, "eye", boon))
        if boon == "gold":
            add_gold(realm, people, EYE_GOLD)
        elif boon == "card":
            draw_cards(realm, realm.chief_of(people))
        else:
            people.eye_bonus = EYE_BONUS
