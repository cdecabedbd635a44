"""Freeing what waits for clients that do not read, on every transport alike.

Closing a transport keeps its socket and its buffer until all is sent, which may be never. So these are aborted.
"""

import asyncio
import socket
import struct
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic

from api import limits

_NO_LINGER = struct.pack("ii", 1, 0)
"""Makes the kernel drop its own buffer too."""


@dataclass(slots=True)
class _Backlog:
    waiting: int
    held: int
    """The most that has waited at once. A message stays in memory whole until its last byte is sent."""
    last_read: float


class Backlogs:
    def __init__(self) -> None:
        self._backlogs: dict[asyncio.Transport, _Backlog] = {}
        """Oldest first."""

    def check(self, transports: Iterable[asyncio.Transport]) -> None:
        """Call this a few times a second, with every transport of the process, closing ones included."""
        now = monotonic()
        waiting = {each: size for each in transports if (size := each.get_write_buffer_size())}
        self._backlogs = {each: backlog for each, backlog in self._backlogs.items() if each in waiting}
        for transport, size in waiting.items():
            backlog = self._backlogs.setdefault(transport, _Backlog(size, size, now))
            if size < backlog.waiting:
                backlog.last_read = now
            backlog.waiting, backlog.held = size, max(size, backlog.held)
            if now - backlog.last_read > limits.SECONDS_TO_READ_A_MESSAGE:
                self._abort(transport)
        self._make_room()

    def _make_room(self) -> None:
        """Those go first that have gone longest without reading. The last stays, since a record has any size."""
        held = sum(backlog.held for backlog in self._backlogs.values())
        if held > limits.MOST_UNREAD_BYTES:
            for transport, backlog in sorted(self._backlogs.items(), key=lambda each: each[1].last_read)[:-1]:
                self._abort(transport)
                held -= backlog.held
                if held <= limits.MOST_UNREAD_BYTES:
                    return

    def _abort(self, transport: asyncio.Transport) -> None:
        del self._backlogs[transport]
        if (connection := transport.get_extra_info("socket")) is not None:
            with suppress(OSError):
                connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _NO_LINGER)
        transport.abort()
