"""What can befall a unit: being lifted off its square, placed on another, killed or eliminated."""

from domain.games.dede import facts
from domain.games.dede.behaviour import barred, is_invulnerable
from domain.games.dede.board import SQUARES, Square
from domain.games.dede.realm import CROSSROADS, WHILE_IT_STAYS, People, Realm, Unit
from domain.table import Mark


def about(unit: Unit) -> tuple[int, str, str]:
    return unit.people.seat, unit.kind, unit.tag


def add_gold(realm: Realm, people: People, amount: int) -> int:
    """Gold never goes below 0. Returns the change that was made."""
    if amount := max(amount, -people.gold):
        people.gold += amount
        realm.tell(facts.GoldChanged(people.seat, amount))
    return amount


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
    realm.tell(facts.UnitPlaced(*about(unit), square.key))
    realm.behaviour(square).take(realm, unit)


def kill(realm: Realm, unit: Unit, cause: str) -> None:
    """A dragon must be born again. A creature goes home, and its controller to the Crossroads."""
    if _is_spared(realm, unit, cause):
        return
    realm.tell(facts.UnitDied(*about(unit), cause))
    if not unit.is_dragon:
        _remove_creature(realm, unit)
    elif "death_control_3" in realm.powers(unit.people, without=unit.tag).rights:
        put(realm, lift(realm, unit).mark(frozen=0, drowsy=0, bitten=0, bitten_from=""), CROSSROADS)
    else:
        unit.people.board.move(lift(realm, unit).piece, unit.people.reserve)


def eliminate(realm: Realm, unit: Unit, cause: str) -> None:
    """Out for good. A creature's square gives no other."""
    if _is_spared(realm, unit, cause):
        return
    realm.tell(facts.UnitEliminated(*about(unit), cause))
    if unit.is_dragon:
        unit.people.board.move(lift(realm, unit).piece, unit.people.eliminated)
    else:
        realm.lost_creatures.create("lost_creature", square=unit.piece.word("home"))
        _remove_creature(realm, unit)


def recover(realm: Realm, people: People, kind: str) -> None:
    people.eliminated.move(kind, people.reserve)
    realm.tell(facts.DragonReturned(people.seat, kind, "eliminated"))


def _is_spared(realm: Realm, unit: Unit, cause: str) -> bool:
    if spared := cause != "creator" and is_invulnerable(unit):
        realm.tell(facts.UnitSpared(*about(unit), cause))
    return spared


def _remove_creature(realm: Realm, creature: Unit) -> None:
    people = creature.people
    people.board.remove(lift(realm, creature).piece)
    for controller in realm.at(SQUARES[creature.piece.word("home")]):
        if controller.people is people:
            place(realm, controller, CROSSROADS)
