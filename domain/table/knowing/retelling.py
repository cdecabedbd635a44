"""Steps that hold a secret, such as a sealed bid, are drawn afresh by playing their moves again.

A seat keeps what it saw of each move since the steps were last beyond doubt. A retelling makes those moves with
the same open chance and other secrets, and is thrown away if the seat would have seen the difference.
"""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from domain.shared.canonical import Json
from domain.shared.messages import Words
from domain.shared.refusal import Refusal
from domain.table.chance import Chance
from domain.table.draft import Draft
from domain.table.faults import GameFault
from domain.table.knowing.journal import NotingReferee
from domain.table.knowing.ledger import Ledger
from domain.table.knowing.witnessing import with_hindsight
from domain.table.referee import Result
from domain.table.state import Table
from domain.table.visibility import Viewer, fact_for, masked, move_for

Steps = tuple[Json, ...]

_RETELLINGS = 500
"""Tried for one sample, before settling for a story that was found earlier."""
_FAILURES_TO_SETTLE_FOR_STEPS = 10
"""After this many stories that fit in all but the pieces shown, the pieces are dealt apart from the steps."""


class Picture(NamedTuple):
    """A table as a seat knows it, apart from the steps."""

    table: Table
    """Hidden pieces are `UNSEEN`."""
    ledger: Ledger

    def filled(self, steps: Steps, random: Random) -> Table:
        table = self.table
        zones = {**table.zones, **self.ledger.deal(random)}
        return Table(zones, table.counters, replace(table.flow, steps=steps))


class Sighting(NamedTuple):
    """All that a seat saw of one move, or of the deal."""

    mover: int | None
    heard: str
    open_draws: Sequence[int]
    own_rolls: Sequence[int]
    shown: Sequence[str]
    sent: object
    moves: Sequence[str]
    before: Picture
    """With the pieces that the move showed to be there."""
    after: Picture

    @classmethod
    def of(
        cls,
        referee: NotingReferee,
        seat: int,
        mover: int | None,
        result: Result,
        before: Picture,
        after: Picture,
    ) -> "Sighting":
        return cls(
            mover,
            move_for(Viewer(seat), result.move, result.audiences),
            result.journal.open_draws,
            [face for roller, face in result.journal.secret_rolls if roller == seat],
            result.seen.get(seat, []),
            _sent(referee, seat, result),
            _moves(referee, seat, result.table),
            before._replace(ledger=with_hindsight(before.ledger, referee.game, seat, result)),
            after,
        )


class Story(NamedTuple):
    """From the deal, or from a table whose steps were beyond doubt, up to now."""

    referee: NotingReferee
    seat: int
    first_steps: Steps
    sightings: tuple[Sighting, ...] = ()
    seat_options: Sequence[Json] = ()
    """For the deal: the seat's own, and none for the others."""

    def retold(self, random: Random) -> Table | None:
        """A table that fits all that the seat saw, if one is found."""
        near_misses = 0
        for _ in range(_RETELLINGS):
            table, is_whole = self._attempt(random)
            near_misses += table is not None
            if is_whole or near_misses >= _FAILURES_TO_SETTLE_FOR_STEPS:
                return table
        return None

    def _attempt(self, random: Random) -> tuple[Table | None, bool]:
        """Also says whether the same pieces went through the whole story."""
        table, is_whole = self.sightings[0].before.filled(self.first_steps, random), True
        for number, sighting in enumerate(self.sightings):
            result = self._alike(table, sighting, random)
            if number and (result is None or self._shown(result) != sighting.shown):
                result, is_whole = (
                    self._alike(sighting.before.filled(table.flow.steps, random), sighting, random),
                    False,
                )
            if result is None:
                return None, False
            table = result.table
            if _sent(self.referee, self.seat, result) != sighting.sent:
                # A move that shuffles and then deals will hardly ever show the same pieces twice.
                if self._shown(result) == sighting.shown or _decision(table) != _decision(
                    sighting.after.table
                ):
                    return None, False
                table, is_whole = sighting.after.filled(table.flow.steps, random), False
                if _moves(self.referee, self.seat, table) != sighting.moves:
                    return None, False
        return table._replace(flow=replace(table.flow, chance=(0, 0))), is_whole

    def _shown(self, result: Result) -> Sequence[str]:
        return result.seen.get(self.seat, [])

    def _alike(self, table: Table, sighting: Sighting, random: Random) -> Result | None:
        """One of the moves that the seat could not tell from the one that it saw."""
        referee = self.referee.plain()
        referee.draft = partial(_RetoldDraft, self.seat, sighting, random)  # type: ignore[assignment]
        try:
            if sighting.mover is None:
                return referee.start(b"", self.seat_options)
            moves = [
                move.notation
                for move in referee.legal_moves(table, sighting.mover)
                if self._heard(table, sighting.mover, move) == sighting.heard
            ]
            return referee.play(table, b"", sighting.mover, random.choice(moves)) if moves else None
        except (Refusal, GameFault):
            return None  # These steps do not go with these pieces.

    def _heard(self, table: Table, mover: int, move: Any) -> str:
        audiences = move.kind.audiences(self.referee.facade(table, mover=mover), mover, move.values)
        return move_for(Viewer(self.seat), move.notation, audiences)


class _RetoldChance(Chance):
    __slots__ = ("_open_draws", "_random")

    def __init__(self, open_draws: Sequence[int], random: Random) -> None:
        super().__init__(b"")
        self._open_draws, self._random = iter(open_draws), random

    def below(self, bound: int) -> int:
        return next(self._open_draws, 0) % bound

    def secretly_below(self, bound: int) -> int:
        return self._random.randrange(bound)


class _RetoldDraft(Draft):
    def __init__(
        self, seat: int, sighting: Sighting, random: Random, table: Table, seats: int, _: Chance, steps: Any
    ) -> None:
        super().__init__(table, seats, _RetoldChance(sighting.open_draws, random), steps)
        self._seat, self._own_rolls = seat, iter(sighting.own_rolls)

    def _face(
        self,
        faces: int,
        seat: int,
        secret: bool,
        purpose: Words | None,
        meaning: Callable[[int], Words] | None,
    ) -> int:
        if secret and seat == self._seat:
            return min(next(self._own_rolls, 1), faces)
        return super()._face(faces, seat, secret, purpose, meaning)


def _sent(referee: NotingReferee, seat: int, result: Result) -> object:
    table = result.table
    return (
        masked(seat, referee.game.sights, table),
        table.flow.outcome,
        [(fact.name, fact_for(Viewer(seat), fact)) for fact in result.facts],
        _moves(referee, seat, table),
    )


def _moves(referee: NotingReferee, seat: int, table: Table) -> list[str]:
    return [move.notation for move in referee.legal_moves(table, seat)]


def _decision(table: Table) -> object:
    return table.flow.phase, table.flow.to_act
