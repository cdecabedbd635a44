"""Who lost on time, and who ought to have."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from bench.fault_run.audit.availability import LIMIT_SECONDS
from bench.fault_run.observations import Problem, Strike, Witness
from domain.match.entries import Kind, Status
from domain.match.events import MatchEvent


class Turn(NamedTuple):
    """A clock that ran from one entry until the next."""

    version: int
    due: float
    ended: float
    timed_out: bool
    move_sent: float | None
    """When a player first sent a move for it."""

    @property
    def saved(self) -> bool:
        """A move was sent in time, and was taken though a fault held it up until the time was over."""
        return not self.timed_out and self.move_sent is not None and self.move_sent < self.due < self.ended


def turns(witness: Witness, events: Sequence[MatchEvent]) -> list[Turn]:
    sent = {c.expected_version: c.attempts[0].sent for c in witness.commands if c.attempts}
    return [
        Turn(
            before.version,
            before.due / 1000,
            after.at / 1000,
            after.kind is Kind.TIMED_OUT,
            sent.get(before.version),
        )
        for before, after in pairwise(event.entry for event in events)
        if before.status is Status.PLAYING and before.due is not None
    ]


def check(witness: Witness, played: Sequence[Turn], strikes: Sequence[Strike]) -> Iterator[Problem]:
    """Only idle players let a clock run out, so any other who loses on time has lost to a fault."""
    for turn in played:
        name = f"in {witness.match} after version {turn.version}"
        if witness.idle:
            yield from _fired_despite_a_freeze(name, turn, strikes)
        elif turn.timed_out:
            left = turn.due - (turn.move_sent or turn.due)
            player = f"moved with {left:.1f} s left" if left > 0 else "was kept from moving"
            when = f"{turn.ended - turn.due:.1f} s after the deadline"
            tries = "".join(
                f"; {a.sent - turn.due:+.1f} s to process {a.process}: {a.outcome} at {a.ended - turn.due:+.1f} s"
                for command in witness.commands
                if command.expected_version == turn.version
                for a in command.attempts
            )
            yield Problem(f"{name}, a player who {player} lost on time, {when}{tries}", turn.ended)


def _fired_despite_a_freeze(name: str, turn: Turn, strikes: Sequence[Strike]) -> Iterator[Problem]:
    for strike in strikes:
        latest = max(turn.due, strike.began) + LIMIT_SECONDS
        if strike.frozen is not None and latest < min(turn.ended, strike.ended):
            yield Problem(
                f"{name}, a clock had not fired after {LIMIT_SECONDS} s, with one process frozen", latest
            )
