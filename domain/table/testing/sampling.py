"""The conformance of sampled states: a seat cannot tell one from the truth, and learns no secret from one.

What a seat knows is a fold over the moves. So if no single move lets a secret in, no whole game does.
"""

from collections import Counter
from collections.abc import Hashable
from operator import call
from random import Random
from typing import Any

from domain.table.bots.levels import basic, strong
from domain.table.bots.state import Knowledge, State, latest, started
from domain.table.chance import key_for
from domain.table.game import Game
from domain.table.knowing.journal import NotingReferee
from domain.table.knowing.memory import Memory
from domain.table.knowing.witnessing import missed_something
from domain.table.referee import Result
from domain.table.state import Table
from domain.table.testing.conformance import Guard, Nonconformance
from domain.table.testing.secrecy import Twin
from domain.table.visibility import Viewer

_MOVES_CHECKED = 300
_SHARE_OF_RANDOM_MOVES = 0.3
_MOVES_BETWEEN_SEARCHES = 100


def check_sampling(
    game: Game[Any], seed: int, *, moves: int = _MOVES_CHECKED, guard: Guard = call
) -> Counter[str]:
    """Check the first moves of one seeded game. Returns how many samples, twins and searches were compared."""
    configurations = guard(game.configurations)
    check = _Check(guard(NotingReferee, game, *configurations[seed % len(configurations)]), seed)
    try:
        guard(check.deal)
        while check.state.outcome is None and check.moves < moves:
            guard(check.move)
    except Nonconformance:
        raise
    except Exception as error:
        raise check.failure(f"on a sampled state the rules raised {error!r}") from error
    return check.compared


class _Check:
    state: State
    _can_count: set[int]
    """The seats that know which pieces were dealt."""

    def __init__(self, referee: NotingReferee, seed: int) -> None:
        self._referee, self._seed, self._random = referee, seed, Random(seed)
        self._twin = Twin(referee, key_for(seed), self._random)
        self.moves = 0
        self.compared: Counter[str] = Counter()

    def deal(self) -> None:
        self.state = started(self._referee, key_for(self._seed))
        seats = range(self._referee.seats)
        self._can_count = {seat for seat in seats if not missed_something(seat, latest(self.state))}
        for seat in seats:
            self._check_a_sample(seat)

    def move(self) -> None:
        before, random = self.state, self._random
        mover = random.choice(before.to_act)
        if random.random() < _SHARE_OF_RANDOM_MOVES:
            move = random.choice(before.legal_moves(mover))
        else:
            move = basic(before.known_to(mover), random)
        self.state, self.moves = before.play(mover, move), self.moves + 1
        for seat in dict.fromkeys([*self.state.to_act[:1], random.randrange(self._referee.seats)]):
            self._check_a_sample(seat)
            _, twin = self._twin.of_a_move(Viewer(seat), latest(before).table, mover, latest(self.state))
            if twin is not None and twin.seen.get(seat) == latest(self.state).seen.get(seat):
                self._check_a_twin(before.known_to(seat)._memory, mover, twin)

    def failure(self, problem: str) -> Nonconformance:
        setting = f"{self._referee.game.id}, {self._referee.seats} seats, seed {self._seed}"
        return Nonconformance(f"{setting}, sampling after move {self.moves}: {problem}", self._seed)

    def _check_a_sample(self, seat: int) -> None:
        state, sample = self.state, self.state.known_to(seat).sample(self._random)
        self.compared["samples"] += 1
        self._require(sample.view(seat) == state.view(seat), f"seat {seat} has another view of its sample")
        self._require(
            sample.legal_moves(seat) == state.legal_moves(seat), f"seat {seat} has other moves in its sample"
        )
        if seat in self._can_count:
            are_the_same = self._pieces(latest(sample).table) == self._pieces(latest(state).table)
            self._require(are_the_same, f"seat {seat}'s sample has other pieces")
        for mover in sample.to_act:
            sample.play(mover, self._random.choice(sample.legal_moves(mover)))

    def _check_a_twin(self, before: Memory, mover: int, twin: Result) -> None:
        seat, real = before.seat, self.state.known_to(before.seat)
        if self._referee.game.steps_are_public:
            steps = latest(self.state).table.flow.steps
            self._require(
                twin.table.flow.steps == steps, f"it has `steps_are_public`, but {steps} holds a secret"
            )
        other = Knowledge(before.after_a_move(mover, twin))
        self.compared["twins"] += 1
        self._require(
            real.sample(Random(self.moves)) == other.sample(Random(self.moves)),
            f"seat {seat}'s samples depend on a secret",
        )
        is_due = self.compared["searches"] * _MOVES_BETWEEN_SEARCHES < self.moves - self._seed % 10
        if is_due and len(real.legal_moves()) > 1:
            self.compared["searches"] += 1
            self._require(
                strong(real, Random(self.moves)) == strong(other, Random(self.moves)),
                f"the strong bot's choice for seat {seat} depends on a secret",
            )

    def _pieces(self, table: Table) -> Counter[Hashable]:
        """Whose they are does not count, since seats may be dealt their own from one pool."""
        held = ((None, piece.kind) for pieces in table.zones.values() for piece in pieces)
        return Counter(self._referee.game.conserved(held))

    def _require(self, holds: bool, problem: str) -> None:
        if not holds:
            raise self.failure(problem)
