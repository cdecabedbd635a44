"""A sealed match, read whole. Statistics and exports both start from this, so they cannot disagree."""

from functools import cached_property
from uuid import UUID

from application.matches.repository import MatchRepository
from application.win_rates import turn_order
from domain.match.entries import Entry, Kind, Status
from domain.table.facts import TurnStarted

_CAN_END_PLAY = (Kind.STARTED, Kind.MOVED, Kind.RESIGNED, Kind.TIMED_OUT, Kind.CLOSED, Kind.REWOUND)


class SealedMatch:
    def __init__(self, matches: MatchRepository, position: int, match_id: UUID) -> None:
        self.position = position
        """Of its SEALED entry in the log of all events."""
        events = matches.events(match_id)
        self.match = matches.fold(None, events)
        self.entries = [event.entry for event in events]

    @cached_property
    def current_line(self) -> list[Entry]:
        """The entries that no rewind undid."""
        return [entry for entry in self.entries if not self.match.is_undone(entry.version)]

    @property
    def turns(self) -> int:
        return len(self._turns)

    @cached_property
    def turn_order(self) -> list[int]:
        return turn_order(self._turns, len(self.match.seats))

    @property
    def started_at(self) -> int | None:
        started = self.match.state.started
        return None if started is None else self.entries[started - 1].at

    @property
    def finished_at(self) -> int | None:
        endings = (
            e.at
            for e in reversed(self.current_line)
            if e.status is Status.FINISHED and e.kind in _CAN_END_PLAY
        )
        return next(endings, None)

    @cached_property
    def _turns(self) -> list[int]:
        facts = (fact for entry in self.current_line for fact in entry.facts)
        seats = (fact.data.get("seat") for fact in facts if fact.name == TurnStarted.fact_name)
        return [seat for seat in seats if isinstance(seat, int)]  # A game may have told anything.
