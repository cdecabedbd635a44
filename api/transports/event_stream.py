"""GraphQL over server-sent events, with one connection for each operation."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, nullcontext, suppress
from functools import partial
from time import monotonic

from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from api.context import Context
from api.gateway import failure_text
from api.transports.lines import REVOKED, Line, Lines

_HEARTBEAT_SECONDS = 15
_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]
_COMPLETE = "event: complete\ndata:\n\n"


def failed_stream(error: Exception) -> Response:
    """A browser's EventSource cannot read an error from a response of any other type."""
    return Response(_next(failure_text(error)) + _COMPLETE, media_type="text/event-stream")


def _next(response: str) -> str:
    return f"event: next\ndata: {response}\n\n"


class EventStream(Response):
    """A stream that the server drops ends with no `complete` event, which tells the client to connect again."""

    def __init__(
        self, responses: AsyncGenerator[str, None], lines: Lines, context: Context, token: str | None
    ) -> None:
        super().__init__()
        self._responses, self._lines, self._context, self._token = responses, lines, context, token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": list(_HEADERS)})
        if not self._lines.closing:
            with self._lines.open() as line:
                players, revoke = self._context.services.players, partial(line.drop, REVOKED)
                with nullcontext() if self._token is None else players.watching(self._token, revoke):
                    await self._serve(line, receive, send)
        with suppress(TimeoutError):
            await asyncio.wait_for(send({"type": "http.response.body", "body": b""}), 1)

    async def _serve(self, line: Line, receive: Receive, send: Send) -> None:
        async def write(text: str) -> None:
            line.sending_since = line.sending_since or monotonic()
            await send({"type": "http.response.body", "body": text.encode(), "more_body": True})
            line.sending_since = None

        async def relay() -> None:
            try:
                if self._token is not None:
                    # It may have been revoked before it was watched.
                    await self._context.authenticate(self._token)
                async with aclosing(self._responses):
                    async for response in self._responses:
                        await write(_next(response))
            except Exception as error:
                await write(_next(failure_text(error)))
            await write(_COMPLETE)

        async def client_leaving() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass

        await write(":\n\n")
        tasks = [asyncio.create_task(relay()), asyncio.create_task(client_leaving())]
        try:
            while not (
                await asyncio.wait(tasks, timeout=_HEARTBEAT_SECONDS, return_when=asyncio.FIRST_COMPLETED)
            )[0]:
                await write(":\n\n")
        finally:
            for task in tasks:
                task.cancel()
