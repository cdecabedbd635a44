"""Playing on from a table as quickly as the rules allow: nothing is told, stored or checked twice."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from domain.table.actions import Move
from domain.table.chance import Chance
from domain.table.draft import Draft
from domain.table.facts import Fact
from domain.table.referee import Referee, moves_on
from domain.table.state import BARE_TABLE, Table
from domain.table.steps import Decision

Policy = Callable[[Any, Sequence[Move], Random], Move]


class _QuickChance(Chance):
    __slots__ = ("_random",)

    def __init__(self, random: Random) -> None:
        super().__init__(b"")
        self._random = random

    def below(self, bound: int) -> int:
        """One draw for any bound, so that lines which are compared keep in step, and high rolls stay high."""
        return int(self._random.random() * bound)


class _QuickDraft(Draft):
    def tell(self, fact: Fact) -> None:
        pass

    def frozen(self) -> Table:
        """The draft itself goes on, so no table is made."""
        return BARE_TABLE


class Line:
    """One way that a game might go on. It changes as it is played."""

    def __init__(self, referee: Referee, table: Table, seed: int) -> None:
        self._referee = referee
        self.random = Random(seed)
        """For choices. Dice and shuffles have a stream of their own."""
        self.draft: Draft = _QuickDraft(
            table, referee.seats, _QuickChance(Random(seed + 1)), referee.game.steps
        )

    def facade(self) -> Any:
        """A new one, since a game may keep answers on it that hold only until the next move."""
        game = self._referee.game
        return game.facade(self.draft, self._referee.options, game.rules_version)

    def play(self, seat: int, notation: str) -> None:
        """The move must be legal."""
        self.draft.mover = seat
        action, arguments = self._referee.read_move(self.draft.decision(Decision), notation)
        game = self.facade()
        self.draft.answer()
        action.perform(game, *arguments)
        self.draft.run(game)

    def play_by(self, policy: Policy) -> None:
        """One move, for the first seat that is to act."""
        self.draft.mover = self.draft.to_act[0]
        game = self.facade()
        moves = moves_on(game)
        move = moves[0] if len(moves) == 1 else policy(game, moves, self.random)
        self.draft.answer()
        move.kind.perform(game, *move.values)
        self.draft.run(game)
