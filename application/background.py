"""Tasks that run beside the requests. None can fail unnoticed, and none outlives the server."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Self

_FIRST_RESTART_SECONDS = 0.1
_LONGEST_RESTART_SECONDS = 5.0

_Work = Callable[[], Awaitable[None]]

logger = logging.getLogger(__name__)


class BackgroundTasks:
    """Leaving its `async with` block cancels them all, and waits for them to end."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()
        self._closed = False

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        self._closed = True
        for task in self._tasks:
            task.cancel()
        if self._tasks:
            await asyncio.wait(self._tasks)

    def keep_running(self, name: str, work: _Work) -> None:
        """Run this until it returns. Each time that it raises, log why and start it again after a pause."""
        self.run_once(name, lambda: _restarting(name, work))

    def run_once(self, name: str, work: _Work) -> None:
        if not self._closed:
            task = asyncio.create_task(_logging_failure(name, work), name=name)
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)


async def _logging_failure(name: str, work: _Work) -> None:
    try:
        await work()
    except Exception:
        logger.exception("the task '%s' failed", name)


async def _restarting(name: str, work: _Work) -> None:
    pause = _FIRST_RESTART_SECONDS
    while True:
        try:
            return await work()
        except Exception:
            logger.exception("the task '%s' failed, and starts again in %g seconds", name, pause)
        await asyncio.sleep(pause)
        pause = min(2 * pause, _LONGEST_RESTART_SECONDS)
