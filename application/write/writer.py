"""The one writer of a process, for aggregates of every type.

The library's `save` is not used: it is one transaction for each command, and each waits its turn for the log's lock
and for the disk. This commits all the events that are waiting at once, so that they share both waits.
"""

import asyncio
from collections.abc import Awaitable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate
from typing import Any, NamedTuple

from application.store.cache import AggregateCache
from application.store.errors import Unavailable
from application.store.event_log import EventLog, Snapshot, Tip
from domain.shared.aggregates import A, AppliedEvent, E, to_store


class _Write(NamedTuple):
    cache: AggregateCache[Any, Any]
    applied: Sequence[AppliedEvent[Any, Any]]
    done: asyncio.Future[int]

    def snapshots(self) -> list[Snapshot]:
        return self.cache.repository.type.snapshots_among(self.applied)

    def tips(self) -> list[Tip]:
        return self.cache.repository.type.tips_before(self.applied)


class Writer:
    def __init__(self, log: EventLog) -> None:
        self._log = log
        self._waiting: list[_Write] = []
        self._draining: asyncio.Task[None] | None = None
        self._thread = ThreadPoolExecutor(1, "writer")

    def save(self, cache: AggregateCache[A, E], applied: Sequence[AppliedEvent[A, E]]) -> Awaitable[int]:
        """Commit one aggregate's events, tell its cache, and return the last one's position.

        Cancelling does not stop the write.
        """
        write = _Write(cache, applied, asyncio.get_running_loop().create_future())
        self._waiting.append(write)
        if self._draining is None:
            self._draining = asyncio.create_task(self._drain())
        return write.done

    async def aclose(self) -> None:
        if self._draining is not None:
            await self._draining
        self._thread.shutdown()

    async def _drain(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                results = await asyncio.get_running_loop().run_in_executor(self._thread, self._store, batch)
                for write, result in zip(batch, results, strict=True):
                    _report(write, result)
        finally:
            self._draining = None

    def _store(self, batch: Sequence[_Write]) -> Sequence[int | Exception]:
        """Each write's position, or why it failed. One aggregate's conflict never fails another's command."""
        try:
            by_write = [to_store(write.applied) for write in batch]
            events = [event for own in by_write for event in own]
            snapshots = [each for write in batch for each in write.snapshots()]
            positions = self._log.append(
                events, snapshots, [each for write in batch for each in write.tips()]
            )
        except Exception as error:
            if len(batch) == 1 or isinstance(error, Unavailable):
                return [error] * len(batch)
            return [result for write in batch for result in self._store([write])]
        return [positions[end - 1] for end in accumulate(map(len, by_write))]


def _report(write: _Write, result: int | Exception) -> None:
    if isinstance(result, int):
        write.cache.committed(write.applied)
    if write.done.cancelled():
        return
    if isinstance(result, int):
        write.done.set_result(result)
    else:
        write.done.set_exception(result)
