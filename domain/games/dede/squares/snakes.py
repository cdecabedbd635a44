"""Snake control, whose holder bites an enemy unit."""

from collections.abc import Sequence

from domain.games.dede.board import Square, SquareKind
from domain.games.dede.content.commands import Command
from domain.games.dede.decisions.choices import Offer
from domain.games.dede.facts import UnitHeld
from domain.games.dede.realm import Realm, SquareRule, Unit, tags_of
from domain.table import Words, plural, say

_SAFE_FROM_SNAKES: tuple[SquareKind, ...] = ("nature", "crossroads", "door")


class SnakeControl(SquareRule[Realm]):
    admits_creatures = False

    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        return say("bite an enemy, if you wish")

    def on_arrive(self, realm: Realm, unit: Unit) -> None:
        realm.then(Biting(unit.people.seat, unit.tag))

    def on_leave(self, realm: Realm, unit: Unit, by_move: bool) -> None:
        for victim in realm.all_units:
            if victim.piece.word("bitten_from") == unit.square.key:
                victim.mark(bitten=0, bitten_from="")


class Biting(Offer):
    phase = "snake"
    question = "snake"
    tag: str

    def options(self, realm: Realm) -> Sequence[str]:
        rivals = (rival for rival in realm.rivals(realm.active) if not rival.obeys(Command.SNAKE_PROOF))
        units = (unit for rival in rivals for unit in realm.units(rival))
        return tags_of(unit for unit in units if unit.square.kind not in _SAFE_FROM_SNAKES)

    def prompt(self, realm: Realm) -> Words:
        return plural(
            "You may bite an enemy that is not on Nature, the Crossroads or the door. It then misses {count} turn.",
            "You may bite an enemy that is not on Nature, the Crossroads or the door. It then misses {count} turns.",
            realm[self.tag].square.value,
        )

    def label(self, realm: Realm, tag: str) -> Words:
        return say("Bite {unit}", unit=realm[tag].located)

    def narrate(self, realm: Realm, tag: str) -> Words:
        return say("{seat} sets the snake on {unit}.", seat=self.chooser, unit=realm[tag].located)

    def choose(self, realm: Realm, tag: str) -> None:
        snake, victim = realm[self.tag].square, realm[tag]
        if snake.value >= victim.piece.number("bitten"):
            victim.mark(bitten=snake.value, bitten_from=snake.key)
        realm.tell(UnitHeld(*victim.identity, "snake"))
