"""The end of a move: the storm, then any combat, and then the square."""

from collections.abc import Sequence

from domain.games.dede.board import SQUARES, Square
from domain.games.dede.combat.declaring import Engage
from domain.games.dede.facts import UnitBorn, UnitMoved
from domain.games.dede.movement.storm import strike, weather_for
from domain.games.dede.realm import Realm, Unit
from domain.games.dede.units.placing import about, lift, set_down
from domain.games.dede.units.stopping import others_on
from domain.table import Step


def arrive(realm: Realm, unit: Unit, path: Sequence[str]) -> None:
    """The last square of the path must not be barred to the unit."""
    square, origin = SQUARES[path[-1]], unit.square.key if unit.tag else ""
    if unit.tag:
        unit = lift(realm, unit, by_move=True)
    else:
        people = unit.people
        unit = Unit(people, people.reserve.move(unit.kind, people.board, square=square.key, moved=True))
        people.chief_unborn = 0
        realm.tell(UnitBorn(*about(unit)))
    came_from = [origin, *path][-2]
    unit = set_down(
        realm, unit, square, attacking=True, came_from=came_from if came_from in square.exits else ""
    )
    realm.tell(UnitMoved(*about(unit), origin or None, list(path)))
    strike(realm, unit, weather_for(realm, unit, square))
    contest(realm, unit.tag, square, origin, triggers=True)


def contest(realm: Realm, tag: str, square: Square, origin: str, *, triggers: bool) -> None:
    """A unit that is marked as attacking fights for its square, if it must, and then settles on it."""
    if unit := realm.still_on(tag, square.key):
        behaviour, others = realm.behaviour(square), others_on(realm, unit, square)
        foes = behaviour.defenders(realm, unit, others) + behaviour.challengers(realm, unit, others)
        realm.then(
            *(Engage(tag, foe.tag, square.key, origin) for foe in foes), Settle(tag, square.key, triggers)
        )


class Settle(Step[Realm]):
    tag: str
    square: str
    triggers: bool

    def run(self, realm: Realm) -> None:
        if unit := realm.still_on(self.tag, self.square):
            behaviour = realm.behaviour(unit.square)
            behaviour.take(realm, unit.mark(attacking=False))
            if self.triggers and (unit := realm.still_on(self.tag, self.square)):
                behaviour.trigger(realm, unit)
