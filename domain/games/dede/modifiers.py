"""How far a unit moves and how hard it fights, given what its people and their rivals hold."""

from collections.abc import Sequence
from typing import Literal

from domain.games.dede.board import OF_KIND, SQUARES, Square
from domain.games.dede.commands import Command
from domain.games.dede.figures import CHIEF_BONUS, CHIMERA_FIGURES, CREATURE_FIGURES, PRECISION_FLOORS
from domain.games.dede.realm import BONUS_KINDS, STARTING_DIE, Die, People, Realm, Unit
from domain.table import Refusal, one_of

Use = Literal["move", "combat"]


def die_on(square: Square) -> Die:
    return Die(square.value, square.colour == "green")


DICE = {str(die): die for die in sorted({STARTING_DIE, *map(die_on, OF_KIND["die"])})}
DIE = one_of("DIE", DICE)


def dice_of(realm: Realm, people: People) -> list[Die]:
    """Best first. A die whose square was left by a move is kept to the end of that turn."""
    dice = realm.powers(people).dice
    if people is realm.active and realm.lent_dice:
        held = {unit.square.key for unit in realm.units(people) if not unit.piece.has("attacking")}
        lent = {marker.word("square") for marker in realm.lent_dice} - held
        dice = [*dice, *(die_on(SQUARES[key]) for key in lent)]
    return sorted(dice, key=lambda die: (_doubled_if_green(people, die, die.faces), die), reverse=True)


def lacks_die(realm: Realm, people: People, die: Die) -> Refusal | None:
    return None if die in dice_of(realm, people) else Refusal(f"you hold no {die.name}")


def counts_as(realm: Realm, people: People, die: Die, use: Use, face: int) -> int:
    """Precision's floor, then the Creator's doublings."""
    if realm.has_right(people, "precision"):
        face = max(face, PRECISION_FLOORS[die.faces])
    doubled = people.obeys(Command.DOUBLE_MOVE if use == "move" else Command.DOUBLE_COMBAT)
    return _doubled_if_green(people, die, face) * (2 if doubled else 1)


def roll(realm: Realm, people: People, die: Die, use: Use) -> int:
    return realm.table.roll(
        die.faces, people.seat, counts_as=lambda face: counts_as(realm, people, die, use, face)
    )


def creature_figures(realm: Realm, unit: Unit) -> tuple[int, int]:
    """Its move and its strength."""
    kin = sum(other.kind == unit.kind for other in realm.units(unit.people))
    move, strength = CHIMERA_FIGURES if unit.kind == "chimera" else CREATURE_FIGURES[kin - 1]
    return (2 * move, 2 * strength) if unit.people.obeys(Command.DOUBLE_CREATURES) else (move, strength)


def allowance(realm: Realm, unit: Unit, rolled: int) -> int:
    """`rolled` is what the die counts for, or a creature's figure. Spiders take at most half."""
    people = unit.people
    steps = rolled + _standing_bonus(unit) + realm.powers(people).move_bonus + realm.wings + realm.speed
    if realm.has_right(people, "healer") or people.obeys(Command.SPIDER_PROOF):
        return steps
    return max(steps - sum(realm.powers(rival).slowing for rival in realm.rivals(people)), (steps + 1) // 2)


def strength(realm: Realm, unit: Unit, dice: Sequence[Die], boost: int, *, defending: bool = False) -> int:
    """Roll for a combat. A creature rolls nothing."""
    people = unit.people
    rolled = (
        sum(roll(realm, people, die, "combat") for die in dice)
        if unit.is_dragon
        else creature_figures(realm, unit)[1]
    )
    total = rolled + _standing_bonus(unit) + realm.powers(people).combat_bonus + boost
    if defending and not people.obeys(Command.NO_GOLD_DEFENCE):
        total += people.gold
    if not (realm.has_right(people, "healer") or people.obeys(Command.MUSHROOM_PROOF)):
        total -= sum(realm.powers(rival).weakening for rival in realm.rivals(people))
    return max(total, 0)


def _standing_bonus(unit: Unit) -> int:
    """What counts for moves and combat alike: the Chief's own, the exit bonuses, and the Eye's."""
    people = unit.people
    chief = CHIEF_BONUS if unit.kind == "chief" and not people.obeys(Command.WEAK_CHIEF) else 0
    return chief + sum(BONUS_KINDS[bonus.kind] for bonus in people.bonuses) + people.eye_bonus


def _doubled_if_green(people: People, die: Die, value: int) -> int:
    return 2 * value if die.green and people.obeys(Command.GREEN_DICE) else value
