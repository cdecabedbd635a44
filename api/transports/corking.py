"""uvicorn's websocket protocol, with text frames kept out of ASGI and written once for each turn of the loop.

A mover is sent the entry, its command's answer and `complete` together, and each write is a system call.
This subclasses a private part of uvicorn, so pyproject.toml caps its version. docs/performance.md gives the gain.
"""

import asyncio
import struct
from collections.abc import Callable, Iterable
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import OPEN

from api.transports.connections import SILENT

TEXT_FRAMES = "ludolog.text_frames"
"""An ASGI extension that sends UTF-8 as it is: `write` below `LARGE_TEXT` bytes, and `send_large` from there on.

`offer_to` takes a function that is given each text frame first, or None. It returns false to leave the frame to ASGI.
"""
LARGE_TEXT = 2**16

_SHORT_FRAME, _MEDIUM_FRAME, _LONG_FRAME = map(struct.Struct, ("!BB", "!BBH", "!BBQ"))
"""RFC 6455's headers for a length below 126, for one that fits 16 bits, and for any other."""
_WHOLE_TEXT = 0x81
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
    _take: Callable[[bytes], bool] | None = None

    def handle_connect(self, event: Any) -> None:
        super().handle_connect(event)
        if hasattr(self, "scope"):
            self.scope.setdefault("extensions", {})[TEXT_FRAMES] = {
                "write": self._write_text,
                "send_large": self._send_large_text,
                "offer_to": self._offer_to,
            }

    def send_receive_event_to_app(self) -> None:
        """ASGI's way queues each message, pauses the socket, and wakes a task through every middleware."""
        is_next = len(self.frames) == 1 and not (self.read_paused or self.close_sent)
        if is_next and self.curr_msg_data_type == "text" and self._take and self._take(bytes(self.frames[0])):
            self.frames = []
        else:
            super().send_receive_event_to_app()

    def connection_lost(self, exc: Exception | None) -> None:
        """Without these cycles, a socket's memory is freed as it closes, and needs no sweep."""
        super().connection_lost(exc)
        self.conn.parser.close()
        self.conn.parser_exc = None
        if hasattr(self, "scope"):
            self.scope.get("extensions", {}).pop(TEXT_FRAMES, None)

    def _offer_to(self, take: Callable[[bytes], bool] | None) -> None:
        self._take = take

    def _write_text(self, text: bytes) -> bool:
        """False, with nothing written, unless the socket is open and has room. ASGI's `send` then waits, or fails."""
        if self.close_sent or self.conn.state is not OPEN or not self.writable.is_set():
            return False
        size = len(text)
        header = (
            _SHORT_FRAME.pack(_WHOLE_TEXT, size) if size < 126 else _MEDIUM_FRAME.pack(_WHOLE_TEXT, 126, size)
        )
        self.transport.write(header + text)
        return True

    async def _send_large_text(self, *parts: bytes) -> None:
        """One frame, from UTF-8. ASGI's way would copy it five times, and hold it where no limit counts it."""
        if not (self.close_sent or self.transport.is_closing()):
            self.transport.writelines([_LONG_FRAME.pack(_WHOLE_TEXT, 127, sum(map(len, parts))), *parts])
            await self.writable.wait()

    def keepalive_timeout(self) -> None:
        """uvicorn would close with 1011, which graphql-ws takes as fatal. A phone that slept must come back."""
        if not (self.close_sent or self.transport.is_closing()):
            self.conn.fail(*SILENT)
            self.transport.write(b"".join(self.conn.data_to_send()))
            self.close_sent = True
            self.transport.close()
        super().keepalive_timeout()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport = cast(asyncio.Transport, _Corked(self.transport))
