"""A time limit for many short tasks. It keeps one timer for all, since a timer for each would cost 2% of a move."""

import asyncio
from time import monotonic
from types import TracebackType
from typing import Any


class TimeLimit:
    """`with limit:` raises `TimeoutError` in a task whose block outlasts it. A task's blocks may not nest."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._deadlines: dict[asyncio.Task[Any], float] = {}
        """Earliest first."""
        self._timer: asyncio.TimerHandle | None = None

    def __enter__(self) -> None:
        self._deadlines[_current_task()] = monotonic() + self._seconds
        if self._timer is None:
            self._wake_in(self._seconds)

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        task = _current_task()
        is_late = self._deadlines.pop(task, None) is None
        # Only our own cancellation becomes a time-out. Any other goes on up.
        if is_late and not task.uncancel() and kind is asyncio.CancelledError:
            raise TimeoutError from error

    def _wake_in(self, seconds: float) -> None:
        self._timer = asyncio.get_running_loop().call_later(seconds, self._cancel_the_late)

    def _cancel_the_late(self) -> None:
        self._timer, now = None, monotonic()
        for task, deadline in list(self._deadlines.items()):
            if deadline > now:
                self._wake_in(deadline - now)
                return
            del self._deadlines[task]
            task.cancel()


def _current_task() -> asyncio.Task[Any]:
    task = asyncio.current_task()
    if task is None:
        raise RuntimeError("a time limit needs a task")
    return task
