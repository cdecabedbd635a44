"""The end of a move: the storm, then any combat, and then the square."""

from collections.abc import Sequence

from domain.games.dede.board import SQUARES, Square
from domain.games.dede.combat.declaring import StartCombat
from domain.games.dede.facts import UnitBorn, UnitMoved
from domain.games.dede.movement.storm import enemy_storm_on, strike
from domain.games.dede.realm import Realm, Unit
from domain.games.dede.units.placing import lift, set_down
from domain.games.dede.units.stopping import foes_on
from domain.table import Step


def arrive(realm: Realm, unit: Unit, path: Sequence[str]) -> None:
    """The last square of the path must not be barred to the unit."""
    square, origin = SQUARES[path[-1]], unit.square.key if unit.tag else ""
    unit = lift(realm, unit, by_move=True) if unit.tag else _be_born(realm, unit, square)
    previous = [origin, *path][-2]
    came_from = previous if previous in square.exits else ""
    unit = set_down(realm, unit, square, attacking=True, came_from=came_from)
    realm.tell(UnitMoved(*unit.identity, origin or None, list(path)))
    strike(realm, unit, enemy_storm_on(realm, unit, square))
    fight_for_square(realm, unit.tag, square, origin, triggers=True)


def fight_for_square(realm: Realm, tag: str, square: Square, origin: str, *, triggers: bool) -> None:
    """A unit that is marked as attacking fights for its square, if it must, and then occupies it."""
    if unit := realm.still_on(tag, square.key):
        realm.then(
            *(StartCombat(tag, foe.tag, square.key, origin) for foe in foes_on(realm, unit, square)),
            OccupySquare(tag, square.key, triggers),
        )


class OccupySquare(Step[Realm]):
    """A unit that has won its combats takes the square. One that came by teleport does not trigger it."""

    step_name = "settle"
    tag: str
    square: str
    triggers: bool

    def run(self, realm: Realm) -> None:
        if unit := realm.still_on(self.tag, self.square):
            rule = realm.rule_of(unit.square)
            rule.on_occupy(realm, unit.mark(attacking=False))
            if self.triggers and (unit := realm.still_on(self.tag, self.square)):
                rule.on_arrive(realm, unit)


def _be_born(realm: Realm, dragon: Unit, square: Square) -> Unit:
    people = dragon.people
    born = Unit(people, people.reserve.move(dragon.kind, people.board, square=square.key, moved=True))
    people.chief_unborn = 0
    realm.tell(UnitBorn(*born.identity))
    return born
