"""The move phase: units change lines, by their own move or by telekinesis."""

from collections.abc import Iterable

from domain.games.battle.abilities import Ability
from domain.games.battle.activated import Shift
from domain.games.battle.armies import LINES, Battle
from domain.games.battle.deaths import clear_the_dead
from domain.games.battle.lines import LINE, cannot_change_line, change_line
from domain.games.battle.nouns import LINE_NAMES
from domain.games.battle.passing import NarratedPass
from domain.games.battle.reach import is_ready, not_ready
from domain.table import (
    Action,
    Decision,
    Refusal,
    Words,
    say,
    word,
)


class Move(Action[Battle]):
    """Once a unit a turn, free, to any own line with room. The unit may still attack."""

    takes = (word("TAG"), LINE)
    public = True

    def candidates(self, battle: Battle) -> Iterable[tuple[str, str]]:
        units = battle.units(battle.active)
        movable = (unit for unit in units if not unit.piece.has("moved") and is_ready(unit))
        return ((unit.tag, line) for unit in movable for line in LINES if line != unit.line)

    def check(self, battle: Battle, tag: str, line: str) -> Refusal | None:
        if refusal := battle.not_a_unit_of(battle.active, tag):
            return refusal
        unit = battle[tag]
        if unit.piece.has("moved"):
            return Refusal(say("{unit} has moved this turn", unit=unit.named))
        return not_ready(unit) or cannot_change_line(unit, line)

    def perform(self, battle: Battle, tag: str, line: str) -> None:
        if battle[tag].piece.has("waiting"):
            battle.tell_ability(battle[tag], Ability.HASTE)
        battle[tag].mark(moved=True)
        change_line(battle, battle[tag], line)
        clear_the_dead(battle)  # It may have left an aura that kept it alive.

    def label(self, battle: Battle, tag: str, line: str) -> Words:
        return say("Move {unit} to {line}", unit=battle[tag].named, line=LINE_NAMES[line])

    def narrate(self, battle: Battle, tag: str, line: str) -> Words:
        return say(
            "{seat} moves {unit} to {line}.",
            seat=battle.mover.named,
            unit=battle[tag].named_alone,
            line=LINE_NAMES[line],
        )


class Moving(Decision[Battle]):
    phase = "move"
    actions = (
        Move(),
        Shift(),
        NarratedPass(
            say("End the movement phase"), lambda seat: say("{seat} ends the movement phase.", seat=seat)
        ),
    )
    repeats = True

    def prompt(self, battle: Battle) -> Words:
        return say("Move units between your lines, or end the movement phase.")
