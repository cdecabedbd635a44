"""Taking a unit off its square, and putting it on another."""

from domain.games.dede.board import CROSSROADS, Square
from domain.games.dede.facts import UnitPlaced
from domain.games.dede.realm import WHILE_IT_STAYS, Realm, Unit
from domain.games.dede.units.stopping import barred
from domain.table import Mark


def lift(realm: Realm, unit: Unit, *, by_move: bool = False) -> Unit:
    """End whatever the unit's square was giving. The caller must then put it somewhere else."""
    if "attacking" not in unit.marks:
        realm.rule_of(unit.square).on_leave(realm, unit, by_move)
    return realm[unit.tag]


def set_down(realm: Realm, unit: Unit, square: Square, **marks: Mark) -> Unit:
    """Change a lifted unit's square, and clear the marks of its last stay. The square does not act yet."""
    if square is CROSSROADS:
        marks["arrival"] = 1 + max((other.piece.number("arrival") for other in realm.at(square)), default=0)
    return unit.mark(**{**dict.fromkeys(WHILE_IT_STAYS, 0), "square": square.key, **marks})


def may_place(realm: Realm, unit: Unit, square: Square) -> bool:
    return square is not unit.square and not barred(realm, unit, square, placing=True)


def place(realm: Realm, unit: Unit, square: Square) -> None:
    """Send a unit to a square, which it holds but does not trigger. Nothing happens if it may not go there."""
    if may_place(realm, unit, square):
        put(realm, lift(realm, unit), square)


def put(realm: Realm, lifted: Unit, square: Square) -> None:
    """Place a unit that is already lifted, with no check."""
    unit = set_down(realm, lifted, square, placed=True)
    realm.tell(UnitPlaced(*unit.identity, square.key))
    realm.rule_of(square).on_occupy(realm, unit)
