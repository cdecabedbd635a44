"""Hearing of what every process commits: it keeps this one's streams fresh, and announces each change."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from application.ports import Head, Unavailable
from application.streams import Streams
from application.waking import set_within
from domain.match.match import Moment

_PAGE = 1000
_PAUSE_SECONDS = 0.01
"""Between two readings, so that a busy log is read in batches."""

logger = logging.getLogger(__name__)


class Tail:
    def __init__(self, streams: Streams, position: int, poll_seconds: float) -> None:
        self._streams = streams
        self._position = position
        self._poll_seconds = poll_seconds
        self._listeners: dict[Callable[[Moment], None], int] = {}
        self._woken = asyncio.Event()
        streams.on_commit.append(lambda _: self.wake() if self._listeners else None)

    def wake(self) -> None:
        self._woken.set()

    @asynccontextmanager
    async def listening(self, listener: Callable[[Moment], None]) -> AsyncIterator[None]:
        """Call the listener with each later moment of every match, in the order of the log."""
        # The tail may be behind, and what it has yet to read from before now is not news.
        self._listeners[listener] = await asyncio.to_thread(self._streams.archive.log.last_position)
        try:
            yield
        finally:
            del self._listeners[listener]

    async def run(self) -> None:
        while True:
            await set_within(self._woken, self._poll_seconds)
            try:
                await self._read()
            except Unavailable as error:
                logger.warning("cannot follow the log: %s", error)
                await asyncio.sleep(1)
            await asyncio.sleep(_PAUSE_SECONDS)

    async def _read(self) -> None:
        heads = await asyncio.to_thread(self._streams.archive.log.heads, self._position, _PAGE)
        latest = {head.match_id: head.version for head in heads}
        unannounced: dict[tuple[object, int], Moment] = {}
        for head in heads:
            try:
                await self._hear(head, latest[head.match_id], unannounced)
            except Unavailable:
                raise
            except Exception:
                logger.exception("cannot read match %s", head.match_id)
            self._position = head.position
        if len(heads) == _PAGE:
            self.wake()

    async def _hear(self, head: Head, latest: int, unannounced: dict[tuple[object, int], Moment]) -> None:
        streams = self._streams
        stream = await streams.get(head.match_id) if self._listeners else streams.cached(head.match_id)
        if stream is None:
            return
        if stream.match.version < latest:
            await streams.catch_up(stream)
        if not self._listeners:
            return
        if (head.match_id, head.version) not in unannounced:
            moments = await streams.moments(stream, head.version - 1, latest)
            unannounced.update(((head.match_id, moment.match.version), moment) for moment in moments)
        moment = unannounced.pop((head.match_id, head.version))
        for listener, since in self._listeners.items():
            if head.position > since:
                listener(moment)
