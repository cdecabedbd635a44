"""What a storm does to the units that meet it."""

from domain.games.dede.board import CROSSROADS, STORM, Square
from domain.games.dede.realm import Realm, Unit
from domain.games.dede.units.losses import kill
from domain.games.dede.units.placing import place


def enemy_storm_on(realm: Realm, unit: Unit, square: Square) -> str:
    """The use of an enemy's storm on this square, if there is one."""
    for holder in realm.at(STORM):
        if holder.people is not unit.people and holder.piece.word("storm_square") == square.key:
            return holder.piece.word("storm")
    return ""


def strike(realm: Realm, unit: Unit, use: str) -> None:
    """A headwind does nothing here: it halts a unit on its way, in `routes`."""
    if use == "lightning":
        kill(realm, unit, use)
    elif use == "gust":
        place(realm, unit, CROSSROADS)


def meet_any_storm(realm: Realm, tag: str, square: Square) -> None:
    """For a unit that has just been put on a square, and not moved there."""
    if realm.edition.storms_strike_placed_units and (unit := realm.still_on(tag, square.key)):
        strike(realm, unit, enemy_storm_on(realm, unit, square))
