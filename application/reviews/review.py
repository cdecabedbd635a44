"""A review, and all that one is worked out from."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from application.bots.trail import Footprint, Opening, Trail
from domain.match.entries import Entry, Kind
from domain.match.match import Match
from domain.shared.refusal import invalid
from domain.table.state import Outcome

METHOD = 1
"""Raise this when a review would come out otherwise, as with new weights. Kept ones are then worked out anew."""

_CONCESSIONS = (Kind.RESIGNED, Kind.TIMED_OUT, Kind.CLOSED)


class WinChances(Struct, frozen=True):
    version: int
    chances: tuple[float, ...]


class TurningPoint(Struct, frozen=True):
    version: int
    seat: int
    swing: float
    luck: bool
    better_move: str | None


class Review(Struct, frozen=True):
    curve: tuple[WinChances, ...] = ()
    turning_points: tuple[TurningPoint, ...] = ()


class Course(NamedTuple):
    """The line that stood in a sealed match. It can be sent to another process."""

    opening: Opening
    started: int | None
    footprints: tuple[Footprint, ...]
    concessions: tuple[tuple[int, int], ...]
    """The version of each, and its seat."""
    ending: tuple[int, Outcome] | None
    """The version that ended play, and how. A void match has none."""

    @classmethod
    def of(cls, match: Match, entries: Sequence[Entry]) -> "Course":
        check_reviewable(match)
        line = [entry for entry in entries if not match.is_undone(entry.version)]
        concessions = [(e.version, e.seat) for e in line if e.kind in _CONCESSIONS and e.seat is not None]
        footprints, started = Trail().extended(entries).footprints, match.state.started
        last = max([started or 0, *(f.version for f in footprints if f.seat is not None), *dict(concessions)])
        ending = None if match.is_void or match.outcome is None else (last, match.outcome)
        return cls(Opening.of(match), started, footprints, tuple(concessions), ending)


def check_reviewable(match: Match) -> None:
    if match.scribe is not None:
        raise invalid("a match at a physical table has no review: its hidden cards are not known")
    _ = match.referee  # It refuses if the game is not installed.
