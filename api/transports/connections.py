"""Connections that stay open, and the reasons for which the server ends one."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from typing import NamedTuple

from api import limits
from application.wakeups import Signal

_SECONDS_BETWEEN_CHECKS = 0.5


class CloseReason(NamedTuple):
    """A websocket close code, and the text that goes with it."""

    code: int
    text: str


RESTARTING = CloseReason(1012, "the server is restarting; connect again")
TOO_SLOW = CloseReason(1013, "you were too slow to read; connect again, and resume after your last version")
SILENT = CloseReason(1013, "a ping went unanswered; connect again, and resume after your last version")
REVOKED = CloseReason(4403, "the token is no longer valid")
INIT_TIMED_OUT = CloseReason(4408, "connection_init did not come in time")


class Connection:
    """One websocket or event stream. Dropping it cancels the block that opened it."""

    def __init__(self) -> None:
        self.close_reason: CloseReason | None = None
        self.init_deadline: float | None = None
        """When a socket must have sent `connection_init`, on the monotonic clock. None once it has."""
        self.sending_since: float | None = None
        """Since when a message has been waiting for the client to read. None if there is none."""
        self._task = asyncio.current_task()

    def drop(self, close_reason: CloseReason) -> None:
        if self.close_reason is None and self._task is not None:
            self.close_reason = close_reason
            self._task.cancel()


class Connections:
    """Those that are open in this process."""

    def __init__(self) -> None:
        self.closing = False
        self._open: set[Connection] = set()
        self._closed = Signal()

    def __len__(self) -> int:
        return len(self._open)

    @contextmanager
    def open(self) -> Iterator[Connection]:
        connection = Connection()
        self._open.add(connection)
        try:
            yield connection
        except asyncio.CancelledError:
            # Only the cancellation that `drop` made ends here. Any other goes on up.
            task = asyncio.current_task()
            if connection.close_reason is None or (task and task.uncancel()):
                raise
        finally:
            self._open.remove(connection)
            self._closed.fire()

    async def drop_overdue(self) -> None:
        """Runs until cancelled. One loop over all connections costs far less than a timer for each message."""
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_CHECKS)
            now = monotonic()
            for connection in self._open:
                if (
                    connection.sending_since is not None
                    and now - connection.sending_since > limits.SECONDS_TO_READ_A_MESSAGE
                ):
                    connection.drop(TOO_SLOW)
                elif connection.init_deadline is not None and now > connection.init_deadline:
                    connection.drop(INIT_TIMED_OUT)

    async def close(self) -> None:
        self.closing = True
        while self._open:
            for connection in self._open:
                connection.drop(RESTARTING)
            await self._closed.wait()
