"""Snake control, whose holder bites an enemy unit."""

from domain.games.dede.board import SquareKind
from domain.games.dede.content.commands import Command
from domain.games.dede.decisions.choices import Labels, Offer, by_tag
from domain.games.dede.facts import UnitHeld
from domain.games.dede.realm import Realm, SquareRule, Unit

_SAFE_FROM_SNAKES: tuple[SquareKind, ...] = ("nature", "crossroads", "door")


class SnakeControl(SquareRule[Realm]):
    admits_creatures = False

    def on_arrive(self, realm: Realm, unit: Unit) -> None:
        realm.then(Biting(unit.people.seat, unit.tag))

    def on_leave(self, realm: Realm, unit: Unit, by_move: bool) -> None:
        for victim in realm.all_units:
            if victim.piece.word("bitten_from") == unit.square.key:
                victim.mark(bitten=0, bitten_from="")


class Biting(Offer):
    phase = "snake"
    rule = "choose an enemy unit to bite: not on nature, the Crossroads or the door"
    tag: str

    def options(self, realm: Realm) -> Labels:
        rivals = (rival for rival in realm.rivals(realm.active) if not rival.obeys(Command.SNAKE_PROOF))
        units = (unit for rival in rivals for unit in realm.units(rival))
        return by_tag("Bite", (unit for unit in units if unit.square.kind not in _SAFE_FROM_SNAKES))

    def choose(self, realm: Realm, tag: str) -> None:
        snake, victim = realm[self.tag].square, realm[tag]
        if snake.value >= victim.piece.number("bitten"):
            victim.mark(bitten=snake.value, bitten_from=snake.key)
        realm.tell(UnitHeld(*victim.identity, "snake"))
