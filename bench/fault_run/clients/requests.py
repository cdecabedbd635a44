"""One HTTP request on a connection of its own, so that a broken connection always means an unanswered request.

It takes a fraction of the processor time that httpx would, which the servers under test need.
"""

import asyncio
import json
from contextlib import closing
from http.client import HTTPException, HTTPResponse
from io import BytesIO
from typing import Any, NamedTuple

_ANSWER_SECONDS = 30


class Response(NamedTuple):
    status: int
    body: bytes


class _Received(BytesIO):
    """As much of a socket as `HTTPResponse` reads from."""

    def makefile(self, mode: str) -> BytesIO:
        return self


async def request(port: int, path: str, payload: Any = None, token: str | None = None) -> Response | None:
    """A POST if there is a payload. None if no whole answer comes."""
    body = b"" if payload is None else json.dumps(payload).encode()
    head = [
        f"{'POST' if body else 'GET'} {path} HTTP/1.1",
        f"Host: 127.0.0.1:{port}",
        "Connection: close",
        "Content-Type: application/json",
        f"Content-Length: {len(body)}",
        *([f"Authorization: Bearer {token}"] if token else []),
    ]
    try:
        async with asyncio.timeout(_ANSWER_SECONDS):
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            with closing(writer):
                writer.write("\r\n".join([*head, "", ""]).encode() + body)
                response = HTTPResponse(_Received(await reader.read()))  # type: ignore[arg-type]
        response.begin()
        return Response(response.status, response.read())
    except (OSError, HTTPException):
        return None
