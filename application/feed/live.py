"""The feed inside a server: pages for queries, and following for subscriptions."""

import asyncio
import logging
from collections.abc import AsyncIterator
from weakref import WeakValueDictionary

from application import threads
from application.computing import compute
from application.feed.cursors import Cursor
from application.feed.events import EventFilter, FeedEvent, Page
from application.feed.reader import FeedReader
from application.matches.repository import MatchRepository
from application.scheduling.throttled_log import ThrottledLog
from application.store.errors import Damaged
from application.wakeups import Signal
from domain.shared.languages import Language
from domain.shared.refusal import invalid
from domain.shared.words import out_of_range

LONGEST_PAGE = 1000
MOST_ROWS_SEARCHED = 10_000
LARGEST_PAGE = 4 * 1024 * 1024
"""In stored bytes. A page ends early at either of these two."""

_ROWS_AT_ONCE = 100
_PAUSE_SECONDS = 0.05
"""Of a subscription that has caught up, so that a busy log is read in batches."""
_SECONDS_TO_RECHECK = 2
"""The log may lose an event that was sent here before its listener had read it, and then no news comes."""

logger = logging.getLogger(__name__)


class _Reading:
    """Subscribers that are at the same place share one."""

    def __init__(self) -> None:
        self.lock = asyncio.Lock()
        self.page: Page | None = None


class Feed:
    def __init__(self, matches: MatchRepository) -> None:
        self._reader = FeedReader(matches, self._warn_of)
        self._log = ThrottledLog(logger)
        self._turn = asyncio.Lock()
        """However many consumers there are, they take only one of the threads that queries need."""
        self._news, self._times_told = Signal(), 0
        self._readings: WeakValueDictionary[tuple[Cursor, EventFilter, int], _Reading] = WeakValueDictionary()

    def hear_news(self) -> None:
        """The log has grown, or may have gone back."""
        self._times_told += 1
        self._news.fire()

    async def page(self, after: str | None, first: int, wanted: EventFilter, language: Language) -> Page:
        if not 0 <= first <= LONGEST_PAGE:
            raise invalid(out_of_range("first", 0, LONGEST_PAGE, first))
        cursor, size, events = await self._cursor(after), 0, list[FeedEvent]()
        for _ in range(MOST_ROWS_SEARCHED // _ROWS_AT_ONCE):
            part = await self._read(cursor, wanted, first - len(events))
            events += (event._replace(language=language) for event in part.events)
            cursor, size = part.cursor, size + part.size
            if len(events) == first or size > LARGEST_PAGE or not part.has_more:
                break
        return Page(events, cursor, part.has_more, size)

    async def follow(
        self, after: str | None, wanted: EventFilter, language: Language
    ) -> AsyncIterator[FeedEvent]:
        """A bad position is refused here, before the subscription begins."""
        checked = await self._read(await self._cursor(after), wanted, most=0)
        return self._following(checked.cursor, wanted, language)

    async def _following(
        self, cursor: Cursor, wanted: EventFilter, language: Language
    ) -> AsyncIterator[FeedEvent]:
        while True:
            times_told = self._times_told
            reading = self._readings.setdefault((cursor, wanted, times_told), _Reading())
            async with reading.lock:
                page = reading.page = reading.page or await self._read(cursor, wanted, _ROWS_AT_ONCE)
            for event in page.events:
                yield event if event.language is language else event._replace(language=language)
            cursor = page.cursor
            if not page.has_more:
                await asyncio.sleep(_PAUSE_SECONDS)
                if times_told == self._times_told:
                    await self._wait_for_news()

    async def _wait_for_news(self) -> None:
        try:
            async with asyncio.timeout(_SECONDS_TO_RECHECK):
                await self._news.wait()
        except TimeoutError:
            self.hear_news()

    async def _cursor(self, after: str | None) -> Cursor:
        return await threads.READING.run(self._reader.cursor, after)

    async def _read(self, after: Cursor, wanted: EventFilter, most: int) -> Page:
        async with self._turn:
            return await compute(threads.READING, self._reader.page, after, wanted, _ROWS_AT_ONCE, most)

    def _warn_of(self, damage: Damaged) -> None:
        self._log.write("damage", logging.WARNING, f"the feed leaves an event out: {damage}")
