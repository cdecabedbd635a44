"""uvicorn's websocket protocol, sending all the frames of one turn of the event loop in one write.

A mover is sent the entry, its command's answer and `complete` together, and each write is a system call.
This subclasses a private part of uvicorn, so pyproject.toml caps its version. docs/performance.md gives the gain.
"""

import asyncio
import struct
from collections.abc import Iterable
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

SEND_LARGE_TEXT = "ludolog.send_large_text"
"""An ASGI extension, for a text of at least `LARGE_TEXT` bytes."""
LARGE_TEXT = 2**16

_LONG_TEXT_FRAME = struct.Struct("!BBQ")
"""RFC 6455's header for a length that needs more than 16 bits."""
_MOST_HELD = 16 * 1024
"""In bytes. Past this they are written at once, so that a slow reader still makes the sender wait."""


class _Corked:
    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._soon = asyncio.get_running_loop().call_soon
        self._held = bytearray()

    def write(self, data: bytes) -> None:
        if not self._held:
            self._soon(self._flush)
        self._held += data
        if len(self._held) > _MOST_HELD:
            self._flush()

    def writelines(self, parts: Iterable[bytes]) -> None:
        self._flush()
        for part in parts:
            self._transport.write(part)

    def get_write_buffer_size(self) -> int:
        return self._transport.get_write_buffer_size()

    def close(self) -> None:
        self._flush()
        self._transport.close()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def _flush(self) -> None:
        if self._held and not self._transport.is_closing():
            self._transport.write(bytes(self._held))
        self._held.clear()


class CorkingProtocol(WebSocketsSansIOProtocol):
    def handle_connect(self, event: Any) -> None:
        super().handle_connect(event)
        if hasattr(self, "scope"):
            self.scope.setdefault("extensions", {})[SEND_LARGE_TEXT] = {"send": self._send_large_text}

    async def _send_large_text(self, *parts: bytes) -> None:
        """One frame, from UTF-8. ASGI's way would copy it five times, and hold it where no limit counts it."""
        if not (self.close_sent or self.transport.is_closing()):
            self.transport.writelines([_LONG_TEXT_FRAME.pack(0x81, 127, sum(map(len, parts))), *parts])
            await self.writable.wait()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport = cast(asyncio.Transport, _Corked(self.transport))
