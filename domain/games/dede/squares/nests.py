"""The dragon nests and the Eye, where only a Chief survives."""

from domain.games.dede.board import Square
from domain.games.dede.cards.drawing import draw_cards
from domain.games.dede.content.figures import EYE_BONUS, EYE_GOLD
from domain.games.dede.content.rights import Right
from domain.games.dede.decisions.choices import Choice, Labels
from domain.games.dede.facts import BoonChosen
from domain.games.dede.gold import add_gold
from domain.games.dede.realm import Powers, Realm, SquareRule, Unit
from domain.games.dede.units.losses import eliminate
from domain.games.dede.units.protection import is_invulnerable, truce


class _ForChiefs(SquareRule[Realm]):
    """Any unit that it does not welcome is eliminated, with no combat."""

    def welcomes(self, unit: Unit, square: Square) -> bool:
        return unit.kind == "chief"

    def bars(self, realm: Realm, unit: Unit, square: Square, others: list[Unit]) -> str | None:
        if (
            others
            and not self.welcomes(unit, square)
            and is_invulnerable(Unit(unit.people, unit.piece, square))
        ):
            return "it could neither be eliminated here nor share the square"
        reason = super().bars(realm, unit, square, others)
        return reason or (truce(realm, unit, others[0]) if others else None)

    def defenders(self, realm: Realm, unit: Unit, others: list[Unit]) -> list[Unit]:
        return others if others and self.welcomes(unit, others[0].square) else []

    def on_occupy(self, realm: Realm, unit: Unit) -> None:
        if not self.welcomes(unit, unit.square):
            eliminate(realm, unit, unit.square.kind)


class DragonNest(_ForChiefs):
    def welcomes(self, unit: Unit, square: Square) -> bool:
        return unit.kind == "chief" and square.colour in unit.people.colour

    def grant(self, powers: Powers, unit: Unit) -> None:
        if self.welcomes(unit, unit.square):
            powers.rights.add(Right.OWN_NEST)


class Eye(_ForChiefs):
    def grant(self, powers: Powers, unit: Unit) -> None:
        if self.welcomes(unit, unit.square):
            powers.rights.add(Right.EYE)


class EyeIncome(Choice):
    phase = "eye"
    rule = "choose what the Eye gives: gold, a card or power"

    def options(self, realm: Realm) -> Labels:
        boons = {
            "gold": f"Take {EYE_GOLD} gold",
            "card": "Draw a card",
            "power": f"+{EYE_BONUS} until your next turn",
        }
        return boons if realm.has_right(realm.active, Right.EYE) else {}

    def choose(self, realm: Realm, boon: str) -> None:
        people = realm.active
        realm.tell(BoonChosen(people.seat, "eye", boon))
        if boon == "gold":
            add_gold(realm, people, EYE_GOLD)
        elif boon == "card":
            draw_cards(realm, realm.chief_of(people))
        else:
            people.eye_bonus = EYE_BONUS
