"""Death, and the ways to escape it."""

from domain.games.dede.board import Square
from domain.games.dede.content.commands import Command
from domain.games.dede.content.figures import DEATH_CONTROL_FACES
from domain.games.dede.content.rights import Right
from domain.games.dede.decisions.choices import Choice, Labels, by_tag
from domain.games.dede.facts import UnitSpared
from domain.games.dede.realm import Behaviour, Powers, Realm, Unit
from domain.games.dede.units.losses import kill
from domain.games.dede.units.placing import about


class Death(Behaviour[Realm]):
    def hold(self, powers: Powers, unit: Unit) -> None:
        if unit.people.obeys(Command.HAPPY_DEATH):
            powers.rights.add(Right.HAPPINESS)

    def bars(self, realm: Realm, unit: Unit, square: Square, others: list[Unit]) -> str | None:
        if others and any(each.people.obeys(Command.HAPPY_DEATH) for each in (unit, *others)):
            return "this is happiness to one of you, and happiness holds one unit at a time"
        return super().bars(realm, unit, square, others)

    def trips(self, realm: Realm, unit: Unit, square: Square) -> bool:
        is_watched = (
            not realm.at(square) and realm.rival_with(Right.DEATH_STOPS_ENEMIES, unit.people) is not None
        )
        return is_watched and realm.table.roll(DEATH_CONTROL_FACES, unit.people.seat) == 1

    def trigger(self, realm: Realm, unit: Unit) -> None:
        people = unit.people
        if people.obeys(Command.SCAPEGOAT):
            realm.then(ChoosingAScapegoat(people.seat, unit.tag))
        elif people.obeys(Command.HAPPY_DEATH) or realm.has_right(people, Right.SAFE_ON_DEATH):
            realm.tell(UnitSpared(*about(unit), "death"))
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
