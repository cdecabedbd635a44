"""uvicorn's websocket protocol, sending all the frames of one turn of the event loop in one write.

A mover is sent the entry, its command's answer and `complete` together, and each write is a system call.
This subclasses a private part of uvicorn, so pyproject.toml caps its version. docs/performance.md gives the gain.
"""

import asyncio
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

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
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport = cast(asyncio.Transport, _Corked(self.transport))
