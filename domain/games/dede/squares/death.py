"""Death, and the ways to escape it."""

from domain.games.dede.board import Square
from domain.games.dede.content.commands import Command
from domain.games.dede.content.figures import DEATH_CONTROL_FACES
from domain.games.dede.content.rights import Right
from domain.games.dede.decisions.choices import Choice, Labels, by_tag
from domain.games.dede.facts import UnitSpared
from domain.games.dede.realm import Powers, Realm, SquareRule, Unit
from domain.games.dede.units.losses import kill


class Death(SquareRule[Realm]):
    def grant(self, powers: Powers, unit: Unit) -> None:
        if unit.people.obeys(Command.HAPPY_DEATH):
            powers.rights.add(Right.HAPPINESS)

    def bars(self, realm: Realm, unit: Unit, square: Square, others: list[Unit]) -> str | None:
        if others and any(each.people.obeys(Command.HAPPY_DEATH) for each in (unit, *others)):
            return "this is happiness to one of you, and happiness holds one unit at a time"
        return super().bars(realm, unit, square, others)

    def passing_die(self, realm: Realm, unit: Unit, square: Square) -> int | None:
        if not realm.at(square) and realm.rival_with(Right.DEATH_STOPS_ENEMIES, unit.people):
            return DEATH_CONTROL_FACES
        return None

    def on_arrive(self, realm: Realm, unit: Unit) -> None:
        people = unit.people
        if people.obeys(Command.SCAPEGOAT):
            realm.then(ChoosingAScapegoat(people.seat, unit.tag))
        elif people.obeys(Command.HAPPY_DEATH) or realm.has_right(people, Right.SAFE_ON_DEATH):
            realm.tell(UnitSpared(*unit.identity, "death"))
        else:
            kill(realm, unit, "death")


class ChoosingAScapegoat(Choice):
    phase = "scapegoat"
    rule = "choose any other unit on the board to die instead"
    tag: str

    def options(self, realm: Realm) -> Labels:
        return by_tag("Kill", (unit for unit in realm.all_units if unit.tag != self.tag))

    def choose(self, realm: Realm, tag: str) -> None:
        kill(realm, realm[tag], "death")
