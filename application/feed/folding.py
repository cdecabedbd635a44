"""Giving logged events the tables before and after them. Every method blocks."""

from collections import OrderedDict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from uuid import UUID

from application.feed.cursors import Cursor
from application.feed.events import EventFilter, FeedEvent
from application.matches.repository import MatchRepository
from application.store.errors import Damaged
from application.store.event_log import Logged
from domain.match.entries import Kind
from domain.match.events import TOPICS, MatchEvent
from domain.match.match import AppliedMatchEvent, Match
from domain.shared.aggregates import AppliedEvent

MOST_MATCHES_KEPT = 2000

_KINDS = {topic: kind for kind, topic in TOPICS.items()}


class PublicEvents:
    """It keeps where each unsealed match was left, so that the next batch need not load it."""

    def __init__(self, matches: MatchRepository) -> None:
        self._matches = matches
        self._kept: OrderedDict[UUID, Match] = OrderedDict()

    def among(self, batch: Sequence[Logged[MatchEvent]], wanted: EventFilter) -> Iterator[FeedEvent]:
        """Raises `Damaged` at an event that cannot be read."""
        return filter(None, (self.of(logged, wanted) for logged in batch))

    def of(self, logged: Logged[MatchEvent], wanted: EventFilter) -> FeedEvent | None:
        kind, (part, parts) = _KINDS[logged.topic], wanted.share
        if logged.aggregate_id.int % parts != part or not (wanted.kinds is None or kind in wanted.kinds):
            return None
        match, event = self._some_version(logged), None
        if wanted.admits(match):
            applied = self._applied(match, logged)
            match, event = (
                applied.after,
                FeedEvent(Cursor.at(logged.position, applied.event.receipt), applied),
            )
        if kind is not Kind.SEALED:
            self._kept[logged.aggregate_id] = match
            if len(self._kept) > MOST_MATCHES_KEPT:
                self._kept.popitem(last=False)
        # After a fail-over, another match may have the id of the one that was kept.
        return None if match.terms.private else event

    def _some_version(self, logged: Logged[MatchEvent]) -> Match:
        kept = self._kept.pop(logged.aggregate_id, None)
        if logged.version == 1:
            return self._matches.initial(logged.event())
        return kept or self._matches.known(logged.aggregate_id, 0)

    def _applied(self, kept: Match, logged: Logged[MatchEvent]) -> AppliedMatchEvent:
        event, previous = logged.event(), logged.version - 1
        if kept.version == previous:
            with suppress(Damaged):  # The log may have gone back since this copy was made.
                return AppliedEvent(kept, event, self._matches.fold(kept, [event]))
        before = self._matches.known(logged.aggregate_id, previous)
        return AppliedEvent(before, event, self._matches.fold(before, [event]))
