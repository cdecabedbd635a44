"""Connections that stay open, and the reasons for which the server ends one."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from typing import NamedTuple

from api import limits
from application.signals import Signal


class Goodbye(NamedTuple):
    """A websocket close code, and its reason."""

    code: int
    reason: str


RESTARTING = Goodbye(1012, "the server is restarting; connect again")
TOO_SLOW = Goodbye(1013, "you were too slow to read; connect again, and resume after your last version")
REVOKED = Goodbye(4403, "the token is no longer valid")
NOT_INTRODUCED = Goodbye(4408, "connection_init did not come in time")


class Line:
    """One websocket or event stream. Dropping it cancels the block that opened it."""

    def __init__(self) -> None:
        self.goodbye: Goodbye | None = None
        self.introduce_by: float | None = None
        self.sending_since: float | None = None
        self._task = asyncio.current_task()

    def drop(self, goodbye: Goodbye) -> None:
        if self.goodbye is None and self._task is not None:
            self.goodbye = goodbye
            self._task.cancel()


class Lines:
    def __init__(self) -> None:
        self.closing = False
        self._open: set[Line] = set()
        self._closed = Signal()

    def __len__(self) -> int:
        return len(self._open)

    @contextmanager
    def open(self) -> Iterator[Line]:
        line = Line()
        self._open.add(line)
        try:
            yield line
        except asyncio.CancelledError:
            task = asyncio.current_task()
            if line.goodbye is None or (task and task.uncancel()):
                raise
        finally:
            self._open.remove(line)
            self._closed.fire()

    async def sweep(self) -> None:
        """One watch over all lines costs far less than a timer for each message."""
        while True:
            await asyncio.sleep(0.5)
            now = monotonic()
            for line in self._open:
                if (
                    line.sending_since is not None
                    and now - line.sending_since > limits.SECONDS_TO_TAKE_A_MESSAGE
                ):
                    line.drop(TOO_SLOW)
                elif line.introduce_by is not None and now > line.introduce_by:
                    line.drop(NOT_INTRODUCED)

    async def close(self) -> None:
        self.closing = True
        while self._open:
            for line in self._open:
                line.drop(RESTARTING)
            await self._closed.wait()
