"""Teleports, and the three controls over them."""

from domain.games.dede import facts
from domain.games.dede.arriving import contest
from domain.games.dede.behaviour import Behaviour, barred
from domain.games.dede.board import OF_KIND, Square
from domain.games.dede.choices import Choice, Options
from domain.games.dede.fates import about, kill, lift, set_down
from domain.games.dede.realm import Realm, Unit

_TELEPORTS = OF_KIND["teleport"]


class Teleport(Behaviour):
    def bars(self, realm: Realm, unit: Unit, square: Square, others: list[Unit]) -> str | None:
        return (
            "the Chimera never teleports"
            if unit.kind == "chimera"
            else super().bars(realm, unit, square, others)
        )

    def trigger(self, realm: Realm, unit: Unit) -> None:
        teleport(realm, unit)


def teleport(realm: Realm, unit: Unit) -> None:
    people = unit.people
    if realm.has_right(people, "teleport_control_3"):
        numbers = {square.value for square in _TELEPORTS if square is not unit.square}
    else:
        rolls = 2 if realm.has_right(people, "teleport_control_2") else 1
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

    def options(self, realm: Realm) -> Options:
        return {_TELEPORTS[n - 1].key: f"Teleport {n}, on {_TELEPORTS[n - 1].key}" for n in self.numbers}

    def choose(self, realm: Realm, key: str) -> None:
        _jump(realm, realm[self.tag], next(square for square in _TELEPORTS if square.key == key))


def _jump(realm: Realm, unit: Unit, destination: Square) -> None:
    """An enemy there is attacked. The destination does not fire again."""
    if destination is unit.square and not realm.has_right(unit.people, "teleport_control_1"):
        kill(realm, unit, "teleport")
    elif destination is unit.square or barred(realm, unit, destination):
        realm.tell(facts.MoveLost(*about(unit)))
    else:
        set_down(realm, lift(realm, unit), destination, attacking=True, placed=True)
        realm.tell(facts.UnitPlaced(*about(unit), destination.key))
        contest(realm, unit.tag, destination, unit.square.key, triggers=False)
