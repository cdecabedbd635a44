"""GraphQL over server-sent events, with one connection for each operation."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from functools import partial
from time import monotonic

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from api import limits
from api.context import Context
from api.gateway import Rendered, failure_text
from api.transports.connections import REVOKED, Connection, Connections
from domain.shared.languages import Language

_HEARTBEAT_SECONDS = 15
_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]
_NEXT, _END_OF_EVENT = b"event: next\ndata: ", b"\n\n"
_COMPLETE = b"event: complete\ndata:\n\n"


def failed_stream(error: Exception, language: Language) -> Response:
    """A browser's EventSource cannot read an error from a response of any other type."""
    return Response(_next(failure_text(error, language)) + _COMPLETE, media_type="text/event-stream")


def _next(text: bytes, cursor: object = None) -> bytes:
    return b"".join(_parts_of_next(text, cursor))


def _parts_of_next(text: bytes, cursor: object) -> tuple[bytes, ...]:
    """A client that reconnects sends the last id back, as `Last-Event-ID`."""
    return _NEXT if cursor is None else b"id: %s\n%s" % (str(cursor).encode(), _NEXT), text, _END_OF_EVENT


class EventStream(Response):
    """A stream that the server drops ends with no `complete` event, which tells the client to connect again."""

    def __init__(
        self,
        responses: AsyncGenerator[Rendered, None],
        connections: Connections,
        context: Context,
    ) -> None:
        super().__init__()
        self._responses = responses
        self._connections = connections
        self._context = context

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": list(_HEADERS)})
        if not self._connections.closing and scope["method"] != "HEAD":
            with (
                self._connections.open() as connection,
                self._context.watching(partial(connection.drop, REVOKED)),
            ):
                await self._serve(connection, receive, send)
        with suppress(TimeoutError):
            await asyncio.wait_for(send({"type": "http.response.body", "body": b""}), 1)

    async def _serve(self, connection: Connection, receive: Receive, send: Send) -> None:
        mid_event = asyncio.Lock()

        async def write(text: bytes) -> None:
            connection.sending_since = connection.sending_since or monotonic()
            await send({"type": "http.response.body", "body": text, "more_body": True})
            connection.sending_since = None

        async def write_large(response: Rendered) -> None:
            """It is not copied, and a client may take as long over it as `backlogs.py` allows."""
            async with mid_event:
                for part in _parts_of_next(*response):
                    await send({"type": "http.response.body", "body": part, "more_body": True})

        async def relay() -> None:
            try:
                async with aclosing(self._responses):
                    async for response in self._responses:
                        if len(response.text) <= limits.HEAVY_BYTES:
                            await write(_next(*response))
                        else:
                            await write_large(response)
            except Exception as error:
                await write(_next(failure_text(error, self._context.language)))
            await write(_COMPLETE)

        async def client_leaving() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass

        await write(b":\n\n")
        tasks = [asyncio.create_task(relay()), asyncio.create_task(client_leaving())]
        try:
            while not (
                await asyncio.wait(tasks, timeout=_HEARTBEAT_SECONDS, return_when=asyncio.FIRST_COMPLETED)
            )[0]:
                if not mid_event.locked():
                    await write(b":\n\n")
        finally:
            for task in tasks:
                task.cancel()
