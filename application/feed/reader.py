"""Reading the feed a page at a time. Every method blocks."""

from collections.abc import Callable
from threading import Lock

from application.feed.cursors import Cursor
from application.feed.events import EventFilter, FeedEvent, Page
from application.feed.folding import PublicEvents
from application.matches.repository import MatchRepository
from application.read.live_lists import log_went_back
from application.store.errors import Damaged
from application.store.event_log import Logged
from domain.match.events import TOPICS, MatchEvent
from domain.shared.messages import say

_NOW = "now"
_TOPICS = tuple(TOPICS.values())


class FeedReader:
    def __init__(self, matches: MatchRepository, on_damage: Callable[[Damaged], None]) -> None:
        """An event that cannot be read is left out, and `on_damage` is told."""
        self._log, self._on_damage = matches.log, on_damage
        self._public = PublicEvents(matches)
        self._one_at_a_time = Lock()

    def cursor(self, after: str | None) -> Cursor:
        if after is None:
            return Cursor()
        return Cursor(self._log.last_position()) if after.strip().lower() == _NOW else Cursor.read(after)

    def page(self, after: Cursor, wanted: EventFilter, rows: int, most: int) -> Page:
        """At most `most` events, from among the next `rows` of the log."""
        after, batch = self._following(after, rows)
        events: list[FeedEvent] = []
        read = size = 0
        with self._one_at_a_time:
            for logged in batch:
                if len(events) == most:
                    break
                read += 1
                try:
                    if event := self._public.of(logged, wanted):
                        events.append(event)
                        size += len(logged.state)
                except Damaged as damage:
                    self._on_damage(damage)
        has_more = read < len(batch) or len(batch) >= rows
        return Page(events, _cursor_at(batch[read - 1]) if read else after, has_more, size)

    def _following(self, after: Cursor, rows: int) -> tuple[Cursor, list[Logged[MatchEvent]]]:
        """One query reads the cursor's own event with the rest, so the log cannot go back between the two."""
        batch = self._log.following(max(after.position - 1, 0), rows + 1, _TOPICS)
        found = _cursor_at(batch.pop(0)) if batch and batch[0].position == after.position else None
        if after.mark is not None:
            is_lost = found != after
        else:
            is_lost = not (found or batch) and after.position > self._log.last_position()
        if is_lost:
            advice = say(
                "it has no such event as {position}, so go on from an earlier position", position=str(after)
            )
            raise log_went_back(advice)
        return found or after, batch


def _cursor_at(logged: Logged[MatchEvent]) -> Cursor:
    try:
        return Cursor.at(logged.position, logged.event().receipt)
    except Damaged:
        return Cursor(logged.position)
