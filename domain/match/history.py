"""Looking back over a match: which entries still stand, and what a rewind would undo."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from domain.match.entries import Entry, Kind
from domain.match.match import AppliedMatchEvent, Match
from domain.shared.messages import say
from domain.shared.refusal import invalid
from domain.table.facts import DieRolled
from domain.table.state import Outcome

_PAGE = 500
"""Entries held at once, however long the match is."""


class History(Protocol):
    """One match's past. Its methods may block."""

    def match(self, version: int) -> Match: ...

    def entries(self, after: int, upto: int) -> Sequence[Entry]: ...


class InMemoryHistory:
    """A history that is held in memory, from the first event on."""

    def __init__(self) -> None:
        self.applied: list[AppliedMatchEvent] = []

    def match(self, version: int) -> Match:
        return self.applied[version - 1].after

    def entries(self, after: int, upto: int) -> Sequence[Entry]:
        return [each.event.entry for each in self.applied[after:upto]]


class Exposure(NamedTuple):
    seat: int
    pieces_seen: int


class RewindPreview(NamedTuple):
    moves_undone: int
    dice_rolled: int
    exposures: list[Exposure]
    cancels_outcome: Outcome | None
    restores_seats: list[int]


def check_target(match: Match, version: int) -> None:
    """A rewind goes to a version on the current line, from the start of play on."""
    started = match.state.started
    if started is None:
        raise invalid("play has not started, so there is no table to rewind to")
    if not started <= version <= match.version:
        raise invalid(
            say(
                "a rewind goes to a version from {first}, when play started, to {last}, not {given}",
                first=started,
                last=match.version,
                given=version,
            )
        )
    if match.is_undone(version):
        raise invalid(
            say(
                "version {version} was undone; a rewind goes to a version on the current line",
                version=version,
            )
        )


def preview(match: Match, history: History, to: int) -> RewindPreview:
    """What was seen on a line that is already undone counts too: nobody forgets it."""
    check_target(match, to)
    moves, dice, seen = 0, 0, [0] * len(match.seats)
    for after in range(to, match.version, _PAGE):
        for entry in history.entries(after, min(after + _PAGE, match.version)):
            if not match.is_undone(entry.version):
                moves += entry.kind is Kind.MOVED and not entry.is_answer
                dice += sum(fact.name == DieRolled.fact_name for fact in entry.facts)
            for seat, pieces in enumerate(entry.seen or ()):
                seen[seat] += pieces
    then = history.match(to) if match.outcome or match.conceded else match
    return RewindPreview(
        moves,
        dice,
        [Exposure(*each) for each in enumerate(seen)],
        cancels_outcome=None if then.outcome == match.outcome else match.outcome,
        restores_seats=[seat for seat in match.conceded if seat not in then.conceded],
    )
