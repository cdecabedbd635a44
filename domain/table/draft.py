"""A table while rules change it. The draft notes the facts told, the chance drawn and the pieces seen."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, ClassVar, TypeVar

import msgspec

from domain.shared.canonical import plain
from domain.shared.messages import Words, say
from domain.table.chance import Chance
from domain.table.facts import DieRolled, Fact, StoredFact, TurnStarted
from domain.table.faults import GameFault
from domain.table.pieces import Piece
from domain.table.state import FINISHED, Flow, Outcome, Place, Table, ranked
from domain.table.steps import Decision, Step

T = TypeVar("T")
S = TypeVar("S", bound=Step[Any])

_MOST_STEPS_IN_A_MOVE = 100_000


class Draft:
    """Rules reach zones and counters through their game's facade, and everything else through this."""

    is_physical: ClassVar[bool] = False
    """Whether people deal the cards and roll the dice, and a scribe tells the referee what they all see."""
    pieces_type: ClassVar[Any] = None
    """What stands in for `Pieces`, if anything does."""
    first_seat: int | None = None
    """Set if the match says who begins."""
    ends_before: Callable[[int], bool] | None = None
    """Set once time is called. It is given the seat whose turn is to begin, and may finish the game instead."""

    def __init__(
        self, table: Table, seats: int, chance: Chance, step_types: Mapping[str, type[Step[Any]]]
    ) -> None:
        flow = table.flow
        self.seats = seats
        self.zones: dict[Place, tuple[Piece, ...]] = dict(table.zones)
        self.revision = 0
        """Goes up with every change to a zone."""
        self.derived: list[tuple[Callable[[], object], str]] = []
        """The attributes that hold only until then, each with a weak reference to its holder."""
        self.counters = dict(table.counters)
        self.chance = chance
        self.phase, self.to_act, self.pending = flow.phase, flow.to_act, flow.pending
        self.turn, self.active, self.outcome = flow.turn, flow.active, flow.outcome
        self.shown, self.dice, self.tags = flow.shown, flow.dice, flow.tags
        self.mover = flow.active
        """The seat whose move is being listed, checked or made."""
        self.facts: list[StoredFact] = []
        self.seen: dict[int | None, list[str]] = {}
        """The hidden things that each seat came to see; `None` stands for spectators."""
        self._step_types = step_types
        self._stack = [msgspec.convert(step, step_types[step["step"]]) for step in flow.steps]
        self._scheduled: list[Step[Any]] = []
        self._at_hand = self._stack[-1] if self._stack else None

    def set_zone(self, place: Place, pieces: tuple[Piece, ...]) -> None:
        self.zones[place] = pieces
        self.revision += 1
        while self.derived:
            holder_of, name = self.derived.pop()
            if (holder := holder_of()) is not None:
                holder.__dict__.pop(name, None)

    def tell(self, fact: Fact) -> None:
        self.facts.append(fact.told())

    def first_of(self, sides: Sequence[T]) -> T:
        """The side that begins: by chance, unless the match names it, as a tournament does."""
        if self.first_seat is None:
            return self.any_of(sides, question=say("Who goes first?"))
        return sides[self.first_seat]

    def begin_turn(self, seat: int) -> None:
        if self.ends_before is not None and self.ends_before(seat):
            return
        self.turn += 1
        self.active = seat
        self.tell(TurnStarted(self.turn, seat))

    def finish(
        self, scores: Sequence[int], reason: str, merits: Sequence[int] | Sequence[tuple[int, ...]] = ()
    ) -> None:
        """End the game: no further step runs. Seats rank by `merits`, else by `scores`, highest first."""
        if self.outcome is None:
            ranks = ranked(merits or scores)
            winners = tuple(seat for seat, rank in enumerate(ranks) if rank == 1)
            self.outcome = Outcome(winners, ranks, tuple(scores), reason)

    def below(self, bound: int) -> int:
        """A random integer from 0 to `bound - 1`, whose effect everyone may see."""
        return self.chance.below(bound)

    def any_of(self, items: Collection[T], *, question: Words | None = None) -> T:
        """One of these by chance, in everyone's sight. Give them in a fixed order, so never as a set.

        At a physical table the scribe is asked the `question`.
        """
        return list(items)[self.below(len(items))]

    def roll(
        self,
        faces: int,
        seat: int,
        *,
        counts_as: Callable[[int], int] = int,
        secret: bool = False,
        purpose: Words | None = None,
        meaning: Callable[[int], Words] | None = None,
    ) -> int:
        """Roll a die for a seat and tell it. Only that seat learns a `secret` roll.

        A scribe who is asked for it is told its `purpose`, such as "to move", and the `meaning` of each face.
        """
        raw = self._face(faces, seat, secret, purpose, meaning)
        value = counts_as(raw)
        audiences = {"raw": [seat], "value": [seat]} if secret else None
        self.facts.append(DieRolled(seat, faces, raw, value).told(audiences))
        if secret:
            self.seen.setdefault(seat, []).append(str(raw))
        return value

    def _face(
        self,
        faces: int,
        seat: int,
        secret: bool,
        purpose: Words | None,
        meaning: Callable[[int], Words] | None,
    ) -> int:
        if not self.dice:
            return 1 + (self.chance.secretly_below if secret else self.chance.below)(faces)
        # A fixed roll may meet a smaller die than its author expected.
        raw, self.dice = min(self.dice[0], faces), self.dice[1:]
        return raw

    def new_tag(self) -> str:
        self.tags += 1
        return f"t{self.tags}"

    def then(self, *steps: Step[Any]) -> None:
        """Run these once the step or move at hand is done: in the order given, ahead of all older steps."""
        self._scheduled.extend(steps)

    def decision(self, kind: type[S]) -> S:
        """The decision that the move at hand answers."""
        if not isinstance(self._at_hand, kind):
            raise GameFault(f"the decision at hand is not a {kind.__name__}")
        return self._at_hand

    def cancel(self, kind: type[Step[Any]]) -> None:
        """Take the next step of this kind off the stack. This is how a repeating decision is ended."""
        for index in reversed(range(len(self._stack))):
            if isinstance(self._stack[index], kind):
                del self._stack[index]
                return
        raise GameFault(f"no {kind.__name__} is on the stack")

    def answer(self) -> None:
        """Note that the decision at hand is being answered."""
        if not self.decision(Decision).repeats:
            self._stack.pop()

    def run(self, game: object) -> Table:
        """Run steps until the game ends or a seat must decide, and return the table as it then stands."""
        for _ in range(_MOST_STEPS_IN_A_MOVE):
            if self._scheduled:
                self._stack.extend(reversed(self._scheduled))
                self._scheduled.clear()
            if self.outcome is not None:
                self._stack, self.shown = [], ()
                self.phase, self.to_act, self.pending = FINISHED, (), None
                return self.frozen()
            if not self._stack:
                raise GameFault("no step is left, yet the game has not finished")
            step = self._at_hand = self._stack[-1]
            if isinstance(step, Decision) and (seats := step.seats(game)):
                self.phase, self.to_act, pending = step.phase, tuple(seats), step.pending(game)
                self.pending = None if pending is None else plain(pending)
                return self.frozen()
            self._stack.pop().run(game)
        raise GameFault("steps run for ever without asking for a decision")

    def frozen(self) -> Table:
        for step in self._stack:
            if self._step_types.get(step.step_name) is not type(step):
                raise GameFault(f"the step {type(step).__name__} is in none of the game's `modules`")
        flow = Flow(
            steps=tuple([step.stored() for step in self._stack]),
            phase=self.phase,
            to_act=self.to_act,
            pending=self.pending,
            turn=self.turn,
            active=self.active,
            shown=self.shown,
            chance=(self.chance.epoch, self.chance.index),
            dice=self.dice,
            tags=self.tags,
            outcome=self.outcome,
        )
        return Table(self.zones, self.counters, flow)
