"""Where a teleport sends a unit, and the three controls over that."""

from collections.abc import Sequence

from domain.games.dede.board import OF_KIND, SQUARES, Square
from domain.games.dede.content.rights import Right
from domain.games.dede.decisions.choices import Choice
from domain.games.dede.facts import MoveLost, UnitPlaced, UnitSpared
from domain.games.dede.movement.arriving import fight_for_square
from domain.games.dede.movement.storm import enemy_storm_on, meet_any_storm
from domain.games.dede.realm import Realm, Unit
from domain.games.dede.units.losses import kill
from domain.games.dede.units.placing import lift, set_down
from domain.games.dede.units.protection import is_invulnerable
from domain.games.dede.units.stopping import barred, foes_on
from domain.table import SquareName, Words, say

_TELEPORTS = OF_KIND["teleport"]


def teleport(realm: Realm, unit: Unit) -> None:
    people = unit.people
    if unit.kind == "chimera" and realm.edition.chimera_is_steady:
        realm.tell(UnitSpared(*unit.identity, "vertigo"))
        return
    if realm.has_right(people, Right.ANY_TELEPORT):
        numbers = {square.value for square in _TELEPORTS if square is not unit.square}
    else:
        rolls = 2 if realm.has_right(people, Right.TWO_TELEPORT_ROLLS) else 1
        numbers = {_roll(realm, people.seat) for _ in range(rolls)}
    if len(numbers) == 1:
        _jump(realm, unit, _TELEPORTS[numbers.pop() - 1])
    else:
        realm.then(ChoosingATeleport(people.seat, unit.tag, tuple(sorted(numbers))))


def _roll(realm: Realm, seat: int) -> int:
    return realm.table.roll(
        len(_TELEPORTS),
        seat,
        purpose=say("to teleport"),
        meaning=lambda face: SquareName(_TELEPORTS[face - 1].key),
    )


class ChoosingATeleport(Choice):
    phase = "teleport"
    question = "teleport"
    tag: str
    numbers: tuple[int, ...]

    def options(self, realm: Realm) -> Sequence[str]:
        return [_TELEPORTS[number - 1].key for number in self.numbers]

    def prompt(self, realm: Realm) -> Words:
        return say("Choose where {unit} teleports to.", unit=realm[self.tag].named)

    def label(self, realm: Realm, key: str) -> Words:
        unit, destination, square = realm[self.tag], SQUARES[key], SquareName(key)
        if _is_fatal(realm, unit, destination) and not is_invulnerable(unit):
            return say("Stay on {square}, and die", square=square)
        if destination is unit.square or barred(realm, unit, destination):
            return say("Aim for {square}, and stay where you are", square=square)
        if realm.edition.storms_strike_placed_units and enemy_storm_on(realm, unit, destination):
            return say("Jump to {square}, into the storm", square=square)
        if foes := foes_on(realm, unit, destination):
            return say("Jump to {square}, and attack {foe}", square=square, foe=foes[0].named)
        return say("Jump to {square}", square=square)

    def narrate(self, realm: Realm, key: str) -> Words:
        return say("{seat} chooses {square}.", seat=self.chooser, square=SquareName(key))

    def choose(self, realm: Realm, key: str) -> None:
        _jump(realm, realm[self.tag], SQUARES[key])


def _is_fatal(realm: Realm, unit: Unit, destination: Square) -> bool:
    return destination is unit.square and not realm.has_right(unit.people, Right.SAFE_TELEPORT)


def _jump(realm: Realm, unit: Unit, destination: Square) -> None:
    """An enemy there is attacked. The destination does not teleport the unit again."""
    if _is_fatal(realm, unit, destination):
        kill(realm, unit, "teleport")
    elif destination is unit.square or barred(realm, unit, destination):
        realm.tell(MoveLost(*unit.identity))
    else:
        set_down(realm, lift(realm, unit), destination, attacking=True, placed=True)
        realm.tell(UnitPlaced(*unit.identity, destination.key))
        meet_any_storm(realm, unit.tag, destination)
        fight_for_square(realm, unit.tag, destination, unit.square.key, triggers=False)
