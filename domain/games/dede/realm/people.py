"""One seat's part of the table: its dragons, cards, gold and markers."""

from collections.abc import Mapping

from domain.games.dede.board import COLOURS
from domain.games.dede.content.cards import SECRET_CARDS
from domain.games.dede.content.commands import LASTING_COMMANDS, Command
from domain.games.dede.content.editions import MOST_FAILURES
from domain.games.dede.content.figures import (
    EXIT_BONUSES,
    MOST_DRAGONS,
    MOST_PEOPLES,
    PASSES_TO_RELEASE,
)
from domain.table import Counter, Seen, Side, Zone

DRAGONS = ("chief", "pawn")
CREATURES = ("unicorn", "pegasus", "centaur", "chimera")
BONUS_KINDS = {f"exit_bonus_{size}": size for size in EXIT_BONUSES}
LARGEST_BONUS = 99
"""The most that a set-up position may give a counter that holds a bonus."""

WHILE_IT_STAYS: Mapping[str, type] = {
    "came_from": str,
    "placed": bool,  # It was put there, and did not stop there by a move.
    "attacking": bool,  # It does not hold the square until it has won.
    "captive": bool,
    "arrival": int,  # Its place in the queue on the Crossroads.
    "acts_as": str,
    "ally": str,
    "storm": str,
    "storm_square": str,
}
"""The marks that come off when a unit leaves its square."""
_MARKS = {
    "square": str,
    "home": str,  # A creature's control square.
    "moved": bool,
    "replayed": tuple,
    "frozen": int,  # This and `bitten` count the turns of its owner in which it still cannot move.
    "bitten": int,
    "drowsy": int,  # It becomes `frozen` when this turn ends.
    "bitten_from": str,
    **WHILE_IT_STAYS,
}


class People(Side):
    colour = Zone(Seen.EVERYONE, COLOURS)
    board = Zone(Seen.EVERYONE, DRAGONS + CREATURES, marks=_MARKS)
    reserve = Zone(Seen.EVERYONE, DRAGONS)
    exited = Zone(Seen.EVERYONE, ["pawn"])
    eliminated = Zone(Seen.EVERYONE, DRAGONS)
    hand = Zone(Seen.OWNER, SECRET_CARDS)
    commands = Zone(Seen.EVERYONE, LASTING_COMMANDS)
    bonuses = Zone(Seen.EVERYONE, BONUS_KINDS)
    traps = Zone(Seen.EVERYONE, ["armed_trap"], marks={"square": str})
    gold = Counter()
    exits = Counter(most=MOST_DRAGONS - 1)
    out = Counter(most=1)
    chief_unborn = Counter(most=1)
    nest_exits = Counter(most=len(EXIT_BONUSES))
    """Exits that have earned a bonus."""
    eye_bonus = Counter(most=LARGEST_BONUS)
    """What the Eye adds to moves and combat, until this people's next turn."""
    door_failures = Counter(most=MOST_FAILURES)
    passes = Counter(most=PASSES_TO_RELEASE - 1)
    """Turns in a row in which it could do nothing."""
    extinctions = Counter(most=MOST_PEOPLES - 1)
    """Uses of Extinction left."""

    def obeys(self, command: Command) -> bool:
        return bool(self.commands) and command.kind in self.commands
