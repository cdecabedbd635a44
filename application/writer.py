"""The one writer of a process. It commits all waiting events together, to share the lock and the fsync."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from application.archive import Archive, snapshots_among
from application.ports import Unavailable
from domain.match.match import Moment


class _Write(NamedTuple):
    moments: list[Moment]
    done: asyncio.Future[int]


class Writer:
    def __init__(self, archive: Archive, committed: Callable[[list[Moment]], None]) -> None:
        self._archive = archive
        self._committed = committed
        self._waiting: list[_Write] = []
        self._draining: asyncio.Task[None] | None = None
        self._thread = ThreadPoolExecutor(1, "writer")

    async def save(self, moments: list[Moment]) -> int:
        """Return the last event's position once it is committed. Cancelling does not stop the write."""
        write = _Write(moments, asyncio.get_running_loop().create_future())
        self._waiting.append(write)
        if self._draining is None:
            self._draining = asyncio.create_task(self._drain())
        return await write.done

    async def close(self) -> None:
        if self._draining is not None:
            await self._draining
        self._thread.shutdown()

    async def _drain(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                results = await asyncio.get_running_loop().run_in_executor(self._thread, self._store, batch)
                for write, result in zip(batch, results, strict=True):
                    self._report(write, result)
        finally:
            self._draining = None

    def _report(self, write: _Write, result: int | Exception) -> None:
        if isinstance(result, int):
            self._committed(write.moments)
        if write.done.cancelled():
            return
        if isinstance(result, int):
            write.done.set_result(result)
        else:
            write.done.set_exception(result)

    def _store(self, batch: Sequence[_Write]) -> Sequence[int | Exception]:
        """Each write's position, or why it failed. One match's conflict never fails another's command."""
        moments = [moment for write in batch for moment in write.moments]
        try:
            positions = self._archive.store([moment.event for moment in moments], snapshots_among(moments))
        except Exception as error:
            if len(batch) == 1 or isinstance(error, Unavailable):
                return [error] * len(batch)
            return [result for write in batch for result in self._store([write])]
        placed = dict(zip(moments, positions, strict=True))
        return [placed[write.moments[-1]] for write in batch]
