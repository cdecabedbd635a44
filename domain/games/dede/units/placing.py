"""Taking a unit off its square, and putting it on another."""

from domain.games.dede.board import CROSSROADS, Square
from domain.games.dede.facts import UnitPlaced
from domain.games.dede.realm import WHILE_IT_STAYS, Realm, Unit
from domain.games.dede.units.stopping import barred
from domain.table import Mark


def about(unit: Unit) -> tuple[int, str, str]:
    return unit.people.seat, unit.kind, unit.tag


def lift(realm: Realm, unit: Unit, *, by_move: bool = False) -> Unit:
    """End whatever the unit's square was giving. The caller then puts it somewhere else."""
    if not unit.piece.has("attacking"):
        realm.behaviour(unit.square).leave(realm, unit, by_move)
    return realm[unit.tag]


def set_down(realm: Realm, unit: Unit, square: Square, **marks: Mark) -> Unit:
    if square is CROSSROADS:
        marks["arrival"] = 1 + max((other.piece.number("arrival") for other in realm.at(square)), default=0)
    return unit.mark(**{**dict.fromkeys(WHILE_IT_STAYS, 0), "square": square.key, **marks})


def place(realm: Realm, unit: Unit, square: Square) -> bool:
    """The unit holds the square but does not trigger it. A placement that would break a rule does not happen."""
    if square is unit.square or barred(realm, unit, square, placing=True):
        return False
    put(realm, lift(realm, unit), square)
    return True


def put(realm: Realm, lifted: Unit, square: Square) -> None:
    unit = set_down(realm, lifted, square, placed=True)
    realm.tell(UnitPlaced(*about(unit), square.key))
    realm.behaviour(square).take(realm, unit)
