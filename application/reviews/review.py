"""A review, and all that one is worked out from."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec import Struct

from application.bots.trail import Footprint, Opening, Trail
from domain.match.entries import Entry, Kind, Status
from domain.match.match import Match
from domain.match.registry import MissingGame
from domain.shared.messages import say
from domain.shared.refusal import Code, Refusal, invalid
from domain.table.state import Outcome

METHOD = 1
"""Raise this when a review would come out otherwise, as with new weights. Kept ones are then worked out anew."""

LONGEST_MATCH = 5000
"""In moves."""

_CONCESSIONS = (Kind.RESIGNED, Kind.TIMED_OUT, Kind.CLOSED)


class WinChances(Struct, frozen=True):
    version: int
    chances: tuple[float, ...]


class TurningPoint(Struct, frozen=True, rename="camel"):
    version: int
    seat: int
    swing: float
    luck: bool
    better_move: str | None


class Review(Struct, frozen=True, rename="camel"):
    curve: tuple[WinChances, ...] = ()
    turning_points: tuple[TurningPoint, ...] = ()
    calibration: float | None = None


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
    def of(cls, match: Match, entries: Iterable[Entry]) -> "Course":
        concessions: list[tuple[int, int]] = []

        stops: list[int] = []

        def noting_concessions(entry: Entry) -> Entry:
            is_a_stop = entry.kind in (Kind.DRAW, Kind.TIME_CALLED) and entry.status is Status.FINISHED
            if is_a_stop and not match.is_undone(entry.version):
                stops.append(entry.version)
            if entry.kind in _CONCESSIONS and entry.seat is not None and not match.is_undone(entry.version):
                concessions.append((entry.version, entry.seat))
            return entry

        footprints, started = (
            Trail().extended(map(noting_concessions, entries)).footprints,
            match.state.started,
        )
        moves = (each.version for each in footprints if each.seat is not None)
        last = max([started or 0, *moves, *dict(concessions), *stops])
        ending = None if match.is_void or match.outcome is None else (last, match.outcome)
        return cls(Opening.of(match), started, footprints, tuple(concessions), ending)


def check_reviewable(match: Match) -> None:
    if match.scribe is not None:
        raise invalid("a match at a physical table has no review: its hidden cards are not known")
    if match.state.moves > LONGEST_MATCH:
        raise invalid(say("a match of more than {most} moves has no review", most=LONGEST_MATCH))
    if isinstance(match.rules, MissingGame):
        raise Refusal(match.rules.reason, Code.NOT_FOUND)
