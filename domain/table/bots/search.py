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
from domain.table.referee import moves_on
from domain.table.state import Table

_LONGEST_LINE = 200
"""In moves. A line that has not reached its last turn by then is judged where it stands."""
_TO_THE_END = Estimator(lambda *_: {}, {}, turns=_LONGEST_LINE, effort=1500, width=8)
"""The settings for a game that has no estimator."""
_MARGIN = 0.003
"""In chance to win. By this much another move must seem better than the policy's own choice."""


def best_move(memory: Memory, random: Random) -> str:
    search = _Search(memory, random)
    running = search.candidates()
    totals, usual = dict.fromkeys(running, 0.0), running[0]
    rounds = ceil(log2(len(running)))
    for done in range(1, rounds + 1):
        while True:
            table, seed = memory.sample(random), random.getrandbits(32)
            for move in running:
                totals[move] += search.worth(table, move, seed) + _MARGIN * (move == usual)
            if search.spent >= search.settings.effort * done / rounds:
                break
        running = sorted(running, key=totals.__getitem__, reverse=True)[: ceil(len(running) / 2)]
    return running[0]


class _Search:
    def __init__(self, memory: Memory, random: Random) -> None:
        self._memory, self._random = memory, random
        self._game = memory.referee.game
        self.settings = self._game.estimator or _TO_THE_END
        self._policy = self.settings.policy or self._game.bot
        self.spent = 0

    def candidates(self) -> list[str]:
        """The policy's own choice comes first."""
        line = Line(self._memory.referee, self._memory.sample(self._random), seed=0)
        line.draft.mover = self._memory.seat
        game = line.facade()
        moves = {move.notation: move for move in moves_on(game)}
        picked: list[str] = []
        for _ in range(self.settings.width if len(moves) > self.settings.width else 1):
            choice = self._policy(game, list(moves.values()), self._random)
            picked.append(moves.pop(choice.notation).notation)
        return picked if len(picked) == self.settings.width else [*picked, *moves]

    def worth(self, table: Table, move: str, seed: int) -> float:
        seat, line = self._memory.seat, Line(self._memory.referee, table, seed)
        line.play(seat, move)
        played, draft = 1, line.draft
        while draft.to_act and draft.turn < table.flow.turn + self.settings.turns and played < _LONGEST_LINE:
            line.play_by(self._policy)
            played += 1
        self.spent += played + 1  # Sampling and judging cost about as much as a move.
        return chances_on(self._game, line.facade())[seat]
