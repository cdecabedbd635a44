"""The dice that a people holds, and what a roll counts for."""

from collections.abc import Iterable

from domain.games.dede.board import SQUARES
from domain.games.dede.content.commands import Command
from domain.games.dede.content.dice import DICE, Die, Use, die_on
from domain.games.dede.content.figures import PRECISION_FLOORS
from domain.games.dede.content.rights import Right
from domain.games.dede.realm import People, Realm
from domain.table import Refusal, one_of, say

DIE = one_of("DIE", DICE)

_PURPOSES = {"move": say("to move"), "combat": say("to fight")}


def dice_of(realm: Realm, people: People) -> list[Die]:
    """Best first. A die whose square was left by a move is kept to the end of that turn."""
    dice = realm.powers(people).dice
    if people is realm.active and realm.lent_dice:
        held = {unit.square.key for unit in realm.units(people) if "attacking" not in unit.marks}
        lent = {marker.word("square") for marker in realm.lent_dice} - held
        dice = [*dice, *(die_on(SQUARES[key]) for key in lent)]
    if len(dice) == 1 or not people.obeys(Command.GREEN_DICE):
        return sorted(dice, reverse=True)
    return sorted(dice, key=lambda die: (_doubled_if_green(people, die, die.faces), die), reverse=True)


def different_dice(realm: Realm) -> Iterable[Die]:
    """The active people's dice, with copies left out."""
    return dict.fromkeys(dice_of(realm, realm.active))


def lacks_die(realm: Realm, people: People, die: Die) -> Refusal | None:
    return None if die in dice_of(realm, people) else Refusal(say("you hold no {die}", die=die.named))


def counts_as(realm: Realm, people: People, die: Die, use: Use, face: int) -> int:
    """What a face is worth: raised to Precision's floor, and then doubled by the Creator's commands."""
    if realm.has_right(people, Right.PRECISION):
        face = max(face, PRECISION_FLOORS[die.faces])
    doubled = people.obeys(Command.DOUBLE_MOVE if use == "move" else Command.DOUBLE_COMBAT)
    return _doubled_if_green(people, die, face) * (2 if doubled else 1)


def roll(realm: Realm, people: People, die: Die, use: Use) -> int:
    return realm.table.roll(
        die.faces,
        people.seat,
        counts_as=lambda face: counts_as(realm, people, die, use, face),
        purpose=_PURPOSES[use],
    )


def _doubled_if_green(people: People, die: Die, value: int) -> int:
    return 2 * value if die.green and people.obeys(Command.GREEN_DICE) else value
