"""The feed as JSON Lines. Far behind the log's end, several processes each fold a share of the matches."""

from collections import deque
from collections.abc import Generator
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from functools import cache
from typing import NamedTuple

import msgspec

from application.feed.cursors import Cursor
from application.feed.events import EventFilter
from application.feed.plain import as_plain
from application.feed.reader import FeedReader
from application.matches.repository import MatchRepository
from application.store.errors import Damaged
from ludolog._runtime.collector import collect_garbage_less_often
from ludolog._runtime.store import Store, connect
from ludolog._runtime.worker_pool import interrupts_held, new_pool, usable_cores

WORTH_SHARING = 30_000
"""Events. Fewer take less time than starting the processes would save."""

_MOST_WORKERS = 4
_ROWS_AT_ONCE = 200
_PARTS_AHEAD = 40

_encode = msgspec.json.Encoder().encode


class Lines(NamedTuple):
    lines: list[bytes]
    """Each begins with its position, so they sort in the order of the log."""
    cursor: Cursor
    has_more: bool
    left_out: set[str]
    """What is damaged."""


class FeedLines:
    def __init__(self, matches: MatchRepository, database: str, wanted: EventFilter) -> None:
        self._log, self._database, self._wanted = matches.log, database, wanted
        self._left_out: set[str] = set()
        self.reader = FeedReader(matches, self._note)

    def since(self, cursor: Cursor) -> Generator[Lines, None, None]:
        """To the end of the log. Close this to stop any workers."""
        workers = min(usable_cores(), _MOST_WORKERS)
        if workers > 1 and self._log.last_position() - cursor.position > WORTH_SHARING:
            cursor = yield from self._shared(cursor, workers)
        while True:
            yield (part := self.next(cursor))
            if not part.has_more:
                return
            cursor = part.cursor

    def next(self, cursor: Cursor) -> Lines:
        self._left_out = set()
        page = self.reader.page(cursor, self._wanted, _ROWS_AT_ONCE, _ROWS_AT_ONCE + 1)
        lines = [_encode(as_plain(event)) + b"\n" for event in page.events]
        return Lines(lines, page.cursor, page.has_more, self._left_out)

    def _shared(self, cursor: Cursor, workers: int) -> Generator[Lines, None, Cursor]:
        """Every worker reads the same rows, until one meets the end of the log or fails.

        This process then goes on alone, so it reports any failure that was not the worker's own.
        """
        ahead: deque[list[Future[Lines]]] = deque()
        start, shares = cursor, [self._wanted._replace(share=(part, workers)) for part in range(workers)]
        with ExitStack() as stack, suppress(Exception):
            pools = {share: new_pool(1) for share in shares}
            for pool in pools.values():
                stack.callback(pool.shutdown, cancel_futures=True)
            while True:
                while len(ahead) < _PARTS_AHEAD:
                    with interrupts_held():
                        ahead.append(
                            [pools[each].submit(_next_share, self._database, each, start) for each in shares]
                        )
                parts = [future.result() for future in ahead.popleft()]
                if not all(part.has_more and part.cursor == parts[0].cursor for part in parts):
                    break
                cursor, lines = parts[0].cursor, sorted(line for part in parts for line in part.lines)
                yield Lines(lines, cursor, True, {each for part in parts for each in part.left_out})
        return cursor

    def _note(self, damage: Damaged) -> None:
        self._left_out.add(f"{damage.subject}, which is damaged at version {damage.version}")


def _next_share(database: str, wanted: EventFilter, start: Cursor) -> Lines:
    return next(_share(database, wanted, start))


@cache
def _share(database: str, wanted: EventFilter, cursor: Cursor) -> Generator[Lines, None, None]:
    """Once in each worker. The database stays open until the worker ends."""
    feed = FeedLines(Store(connect(database, create=False)).matches, database, wanted)
    collect_garbage_less_often()
    while True:
        yield (part := feed.next(cursor))
        cursor = part.cursor
