"""A game under way as an immutable value, and what one seat knows of it."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from random import Random
from typing import Any

from domain.shared.canonical import Json
from domain.shared.messages import say
from domain.shared.refusal import Code, Refusal, invalid
from domain.table.bots.view import View, view_of
from domain.table.estimator import chances_on
from domain.table.knowing.journal import NotingReferee
from domain.table.knowing.memory import Memory
from domain.table.referee import Result
from domain.table.state import Outcome, Table

_KEY_BYTES = 32


class _Past:
    """How a state came about. A seat's memory is worked out only when it is asked for, and then kept."""

    __slots__ = ("_before", "_memories", "_remember")

    def __init__(self, before: "_Past | None", remember: Callable[[Any], Memory]) -> None:
        """`remember` takes a seat's memory from `before`, or where there is none, the seat."""
        self._before, self._remember = before, remember
        self._memories: dict[int, Memory] = {}

    def memory(self, seat: int) -> Memory:
        line = [self]
        while seat not in line[-1]._memories and line[-1]._before is not None:
            line.append(line[-1]._before)
        for past in reversed(line):
            if seat not in past._memories:
                before = past._before
                past._memories[seat] = past._remember(seat if before is None else before._memories[seat])
        return self._memories[seat]


class State:
    """The whole truth of a game, future chance included. Nothing changes it: `play` gives a new one."""

    __slots__ = ("_key", "_past", "_referee", "_result")

    def __init__(self, referee: NotingReferee, key: bytes, result: Result, past: _Past) -> None:
        self._referee, self._key, self._result, self._past = referee, key, result, past

    @property
    def seats(self) -> int:
        return self._referee.seats

    @property
    def to_act(self) -> tuple[int, ...]:
        """The seats that may move now. There is none once the game is over."""
        return self._result.table.flow.to_act

    @property
    def outcome(self) -> Outcome | None:
        return self._result.table.flow.outcome

    def legal_moves(self, seat: int) -> list[str]:
        return [move.notation for move in self._referee.legal_moves(self._result.table, self._checked(seat))]

    def play(self, seat: int, move: str) -> "State":
        """The state at the next decision. An illegal move raises a `Refusal` that names the rule."""
        if self.outcome is not None:
            raise Refusal(say("the game is over"), Code.WRONG_STATUS)
        if not isinstance(move, str):
            raise TypeError(f"a move is a text, such as one of legal_moves, not {move!r}")
        result = self._referee.play(self._result.table, self._key, self._checked(seat), move)
        past = _Past(self._past, lambda memory: memory.after_a_move(seat, result))
        return State(self._referee, self._key, result, past)

    def view(self, seat: int | None = None) -> View:
        """What a seat sees now, or with none a spectator."""
        return view_of(self._referee.game, self._result.table, seat if seat is None else self._checked(seat))

    def chances(self) -> list[float]:
        """Each seat's estimated chance to win, from the whole table. It is best at the start of a turn."""
        return chances_on(self._referee.game, self._referee.facade(self._result.table))

    def known_to(self, seat: int) -> "Knowledge":
        """All that a seat has seen since the deal, and nothing else."""
        return Knowledge(self._past.memory(self._checked(seat)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash((self._key, *self._result.table.zones.values(), *self._result.table.counters.values()))

    def __repr__(self) -> str:
        flow = self._result.table.flow
        return (
            f"<State of {self._referee.game.id}: turn {flow.turn}, {flow.phase}, to act {list(flow.to_act)}>"
        )

    def __deepcopy__(self, _: object) -> "State":
        return self

    @property
    def _identity(self) -> object:
        referee = self._referee
        return referee.game.id, referee.game.rules_version, referee.options, self._key, self._result.table

    def _checked(self, seat: int) -> int:
        if not (isinstance(seat, int) and 0 <= seat < self.seats):
            raise invalid(
                say(
                    "there is no seat {number}; the seats are 0 to {last}",
                    number=repr(seat),
                    last=self.seats - 1,
                )
            )
        return seat


class Knowledge:
    """What a bot is given. It has no way to the true state."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory

    @property
    def seat(self) -> int:
        return self._memory.seat

    def legal_moves(self) -> list[str]:
        return [move.notation for move in self._memory.referee.legal_moves(self._any_table, self.seat)]

    def view(self) -> View:
        return view_of(self._memory.referee.game, self._memory.picture.table, self.seat)

    def sample(self, random: Random) -> State:
        """A whole state that this seat cannot tell from the true one, with its secrets and chance drawn afresh."""
        memory, table = self._memory, self._memory.sample(random)

        def remember(seat: int) -> Memory:
            return memory if seat == memory.seat else Memory.with_no_past(memory.referee, seat, table)

        return State(memory.referee, random.randbytes(_KEY_BYTES), Result(table), _Past(None, remember))

    def __repr__(self) -> str:
        return f"<Knowledge of seat {self.seat} in {self._memory.referee.game.id}>"

    @cached_property
    def _any_table(self) -> Table:
        return self._memory.sample(Random(0))


Bot = Callable[[Knowledge, Random], str]


def started(
    referee: NotingReferee, key: bytes, seat_options: Sequence[Json] = (), position: Json | None = None
) -> State:
    """After the deal, or at a set-up position."""
    result = referee.start(key, seat_options, position)

    def remember(seat: int) -> Memory:
        if position is None:
            return Memory.of_the_deal(referee, seat, result, seat_options)
        return Memory.of_a_position(referee, seat, result.table)

    return State(referee, key, result, _Past(None, remember))


def resumed(referee: NotingReferee, key: bytes, table: Table) -> State:
    """At the start of a fork. Its source is public, so each seat knows which pieces are hidden from it."""
    result = referee.reshuffle(table, key, epoch=0)
    return State(
        referee, key, result, _Past(None, lambda seat: Memory.with_no_past(referee, seat, result.table))
    )


def reshuffled(state: State, epoch: int) -> State:
    """After a rewind with fresh chance."""
    result = state._referee.reshuffle(state._result.table, state._key, epoch)
    past = _Past(state._past, lambda memory: memory.after_shuffling_every_pile(result.table))
    return State(state._referee, state._key, result, past)


def condensed(state: State, seats: Iterable[int]) -> State:
    """The same state in little memory, of which only these seats' knowledge can be had."""
    memories = {seat: state._past.memory(seat) for seat in seats}
    return State(state._referee, state._key, state._result, _Past(None, memories.__getitem__))


def memory_of(state: State, seat: int) -> Memory:
    return state._past.memory(seat)


def latest(state: State) -> Result:
    """What led to a state, with its table and its facts. This is not part of `ludolog.bots`."""
    return state._result
