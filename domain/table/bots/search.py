"""The strong bot: flat Monte Carlo search over sampled tables, with sequential halving.

Every move that is still in the running is tried on the same samples with the same dice, played on by the game's
policy, and judged by its estimator. The worse half is dropped after each round. The budget counts moves, never
time, so the same knowledge and the same `Random` give the same choice on any machine.
"""

from math import ceil, log2
from random import Random

from domain.table.bots.line import Line
from domain.table.estimator import Estimator, chances_on
from domain.table.knowing.memory import Memory
from domain.table.referee import Referee, moves_on
from domain.table.state import Table

_LONGEST_LINE = 200
"""In moves. A line that has not reached its last turn by then is judged where it stands."""
_TO_THE_END = Estimator(lambda *_: {}, {}, turns=_LONGEST_LINE, effort=1500, width=8)
"""The settings for a game that has no estimator."""
_LEAST_EFFORT_A_MOVE = 3
_MARGIN = 0.003
"""In chance to win. By this much another move must seem better than the policy's own choice."""


def best_move(memory: Memory, random: Random, effort: float | None = None) -> str:
    """`effort` is in moves tried. By default it is the game's own; with very little, fewer moves are weighed."""
    search = _Search(memory, random)
    width = search.settings.width
    if effort is None:
        effort = search.settings.effort
    else:
        width = min(max(int(effort / _LEAST_EFFORT_A_MOVE), 2), width)
    running = search.candidates(width)
    totals, usual = dict.fromkeys(running, 0.0), running[0]
    rounds = ceil(log2(len(running)))
    for done in range(1, rounds + 1):
        while True:
            table, seed = memory.sample(random), random.getrandbits(32)
            for move in running:
                totals[move] += search.chances(table, memory.seat, move, seed)[memory.seat] + _MARGIN * (
                    move == usual
                )
            if search.spent >= effort * done / rounds:
                break
        running = sorted(running, key=totals.__getitem__, reverse=True)[: ceil(len(running) / 2)]
    return running[0]


class Lookahead:
    """Plays a move and the few turns after it, and counts the moves that it has spent."""

    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self.settings = referee.game.estimator or _TO_THE_END
        self._policy = self.settings.policy or referee.game.bot
        self.spent = 0

    def chances(self, table: Table, seat: int, move: str, seed: int) -> list[float]:
        line = Line(self._referee, table, seed)
        line.play(seat, move)
        return self.chances_along(line, table.flow.turn)

    def chances_along(self, line: Line, turn: int) -> list[float]:
        """After a move that was made in this turn."""
        played, draft = 1, line.draft
        while draft.to_act and draft.turn < turn + self.settings.turns and played < _LONGEST_LINE:
            line.play_by(self._policy)
            played += 1
        self.spent += played + 1  # Sampling and judging cost about as much as a move.
        return chances_on(self._referee.game, line.facade())


class _Search(Lookahead):
    def __init__(self, memory: Memory, random: Random) -> None:
        super().__init__(memory.referee)
        self._memory, self._random = memory, random

    def candidates(self, width: int) -> list[str]:
        """The policy's own choice comes first."""
        line = Line(self._memory.referee, self._memory.sample(self._random), seed=0)
        line.draft.mover = self._memory.seat
        game = line.facade()
        moves = {move.notation: move for move in moves_on(game)}
        picked: list[str] = []
        for _ in range(width if len(moves) > width else 1):
            choice = self._policy(game, list(moves.values()), self._random)
            picked.append(moves.pop(choice.notation).notation)
        return picked if len(picked) == width else [*picked, *moves]
