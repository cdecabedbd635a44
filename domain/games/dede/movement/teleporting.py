"""Where a teleport sends a unit, and the three controls over that."""

from domain.games.dede.board import OF_KIND, Square
from domain.games.dede.content.rights import Right
from domain.games.dede.decisions.choices import Choice, Labels
from domain.games.dede.facts import MoveLost, UnitPlaced
from domain.games.dede.movement.arriving import fight_for_square
from domain.games.dede.realm import Realm, Unit
from domain.games.dede.units.losses import kill
from domain.games.dede.units.placing import lift, set_down
from domain.games.dede.units.stopping import barred

_TELEPORTS = OF_KIND["teleport"]


def teleport(realm: Realm, unit: Unit) -> None:
    people = unit.people
    if realm.has_right(people, Right.ANY_TELEPORT):
        numbers = {square.value for square in _TELEPORTS if square is not unit.square}
    else:
        rolls = 2 if realm.has_right(people, Right.TWO_TELEPORT_ROLLS) else 1
        numbers = {realm.table.roll(len(_TELEPORTS), people.seat) for _ in range(rolls)}
    if len(numbers) == 1:
        _jump(realm, unit, _TELEPORTS[numbers.pop() - 1])
    else:
        realm.then(ChoosingATeleport(people.seat, unit.tag, tuple(sorted(numbers))))


class ChoosingATeleport(Choice):
    phase = "teleport"
    rule = "choose one of the teleports on offer"
    tag: str
    numbers: tuple[int, ...]

    def options(self, realm: Realm) -> Labels:
        return {_TELEPORTS[n - 1].key: f"Teleport {n}, on {_TELEPORTS[n - 1].key}" for n in self.numbers}

    def choose(self, realm: Realm, key: str) -> None:
        _jump(realm, realm[self.tag], next(square for square in _TELEPORTS if square.key == key))


def _jump(realm: Realm, unit: Unit, destination: Square) -> None:
    """An enemy there is attacked. The destination does not teleport the unit again."""
    if destination is unit.square and not realm.has_right(unit.people, Right.SAFE_TELEPORT):
        kill(realm, unit, "teleport")
    elif destination is unit.square or barred(realm, unit, destination):
        realm.tell(MoveLost(*unit.identity))
    else:
        set_down(realm, lift(realm, unit), destination, attacking=True, placed=True)
        realm.tell(UnitPlaced(*unit.identity, destination.key))
        fight_for_square(realm, unit.tag, destination, unit.square.key, triggers=False)
