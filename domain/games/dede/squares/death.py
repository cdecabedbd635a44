"""Death, and the ways to escape it."""

from collections.abc import Sequence

from domain.games.dede.board import Square
from domain.games.dede.content.commands import Command
from domain.games.dede.content.figures import DEATH_CONTROL_FACES
from domain.games.dede.content.rights import Right
from domain.games.dede.decisions.choices import Choice
from domain.games.dede.facts import UnitSpared
from domain.games.dede.realm import Powers, Realm, SquareRule, Unit, tags_of
from domain.games.dede.units.losses import kill
from domain.games.dede.units.protection import is_invulnerable
from domain.table import Words, say


class Death(SquareRule[Realm]):
    def grant(self, powers: Powers, unit: Unit) -> None:
        if unit.people.obeys(Command.HAPPY_DEATH):
            powers.rights.add(Right.HAPPINESS)

    def bars(self, realm: Realm, unit: Unit, square: Square, others: list[Unit]) -> Words | None:
        if others and any(each.people.obeys(Command.HAPPY_DEATH) for each in (unit, *others)):
            return say("this is Happiness to one of you, and Happiness holds one unit at a time")
        return super().bars(realm, unit, square, others)

    def passing_die(self, realm: Realm, unit: Unit, square: Square) -> int | None:
        if not realm.at(square) and realm.rival_with(Right.DEATH_STOPS_ENEMIES, unit.people):
            return DEATH_CONTROL_FACES
        return None

    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        if unit.people.obeys(Command.SCAPEGOAT):
            return say("choose another unit to die")
        return (
            say("come to no harm") if _is_safe(realm, unit) or is_invulnerable(unit, square) else say("die")
        )

    def on_arrive(self, realm: Realm, unit: Unit) -> None:
        people = unit.people
        if people.obeys(Command.SCAPEGOAT):
            realm.then(ChoosingAScapegoat(people.seat, unit.tag))
        elif _is_safe(realm, unit):
            realm.tell(UnitSpared(*unit.identity, "death"))
        else:
            kill(realm, unit, "death")


def _is_safe(realm: Realm, unit: Unit) -> bool:
    """A unit that leaves Death control for Death is not saved by it."""
    rights = realm.powers(unit.people, without=unit.tag).rights
    return unit.people.obeys(Command.HAPPY_DEATH) or Right.SAFE_ON_DEATH in rights


class ChoosingAScapegoat(Choice):
    phase = "scapegoat"
    question = "scapegoat"
    tag: str

    def options(self, realm: Realm) -> Sequence[str]:
        return tags_of(unit for unit in realm.all_units if unit.tag != self.tag)

    def prompt(self, realm: Realm) -> Words:
        return say("Choose any other unit to die in place of {unit}.", unit=realm[self.tag].named)

    def label(self, realm: Realm, tag: str) -> Words:
        return say("Kill {unit}", unit=realm[tag].located)

    def narrate(self, realm: Realm, tag: str) -> Words:
        return say("Death is offered {unit} instead.", unit=realm[tag].located)

    def choose(self, realm: Realm, tag: str) -> None:
        kill(realm, realm[tag], "death")
