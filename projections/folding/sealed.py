"""A sealed match, read whole. Statistics and exports both start from this, so they cannot disagree."""

import logging
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from uuid import UUID

from application.matches.repository import MatchRepository
from application.win_rates import TURN_ORDER, deck_dimension, seats_by_dimension, turn_order
from domain.match.entries import CAN_END_PLAY, Entry, Kind, Status
from domain.match.views.perspective import View
from domain.match.watchdog import watched
from domain.table.containment import contained
from domain.table.facts import TurnStarted
from domain.table.visibility import SPECTATOR

logger = logging.getLogger(__name__)


class SealedMatch:
    def __init__(self, matches: MatchRepository, position: int, match_id: UUID) -> None:
        self.position = position
        """Of its SEALED entry in the log of all events."""
        self._matches = matches
        self._events = events = matches.events(match_id)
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
        """A fork starts in the middle of a turn, whose start it does not tell."""
        started = self.match.state.started if self.match.terms.fork else None
        under_way = self._matches.fold(None, self._events[:started]).to_act[:1] if started else ()
        return turn_order([*under_way, *self._turns], len(self.match.seats))

    @cached_property
    def keys(self) -> set[tuple[str, str, int]]:
        """Each dimension, with a key of it and a seat to which that applied."""
        match = self.match
        by_turn_order = {(TURN_ORDER, str(order), seat) for seat, order in enumerate(self.turn_order)}
        try:
            facts = [fact for entry in self.current_line for fact in entry.facts]
            declared = seats_by_dimension(match.game, len(match.seats), facts) if match.has_rules else ()
            return by_turn_order | watched(lambda: contained(set, declared))
        except Exception as error:
            _report_once(match.terms.game, "dimensions", type(error).__name__)
            return by_turn_order

    @cached_property
    def decks(self) -> dict[int, str]:
        """What each seat was dealt, if the game has such a thing and tells it."""
        match, seats = self.match, range(len(self.match.seats))
        try:
            dealt = watched(deck_dimension, match.game) if match.has_rules else None
        except Exception as error:
            _report_once(match.terms.game, "dimensions", type(error).__name__)
            return {}
        return {
            seat: key for name, key, seat in sorted(self.keys, key=repr) if name == dealt and seat in seats
        }

    def with_scores(self) -> Iterator[tuple[Entry, Sequence[int] | None]]:
        """Each entry, and for a move the scores after it, unless the game is missing or fails."""
        match, can_score = self._matches.initial(self._events[0]), self.match.has_rules
        for event in self._events:
            match, scores = match.apply(event), None
            if can_score and event.entry.kind is Kind.MOVED:
                try:
                    scores = watched(lambda table: View(table, SPECTATOR).scores, match)
                except Exception as error:
                    _report_once(match.terms.game, "scores", type(error).__name__)
                    can_score = False
            yield event.entry, scores

    @property
    def started_at(self) -> int | None:
        started = self.match.state.started
        return None if started is None else self.entries[started - 1].at

    @property
    def finished_at(self) -> int | None:
        endings = (
            e.at
            for e in reversed(self.current_line)
            if e.status is Status.FINISHED and e.kind in (*CAN_END_PLAY, Kind.REWOUND)
        )
        return next(endings, None)

    @cached_property
    def _turns(self) -> list[int]:
        facts = (fact for entry in self.current_line for fact in entry.facts)
        seats = (fact.data.get("seat") for fact in facts if fact.name == TurnStarted.fact_name)
        return [seat for seat in seats if isinstance(seat, int)]  # A game may have told anything.


@cache
def _report_once(game: str, part: str, cause: str) -> None:
    logger.error("the %s of the game %s fail with %s, so some matches lack them", part, game, cause)
