"""A graphql-transport-ws client that keeps every frame it is sent."""

import asyncio
import json
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

from websockets.asyncio import client
from websockets.typing import Subprotocol

from tests.support.waiting import PATIENCE

Frame = dict[str, Any]


class Socket:
    """Frames are read only while a feed is awaited, so await one feed of a socket at a time."""

    def __init__(self, connection: client.ClientConnection) -> None:
        self.frames: list[Frame] = []
        self._connection = connection
        self._unread: dict[str, deque[Frame]] = {}

    async def subscribe(self, document: str, /, **variables: Any) -> "Feed":
        """Start any operation: queries and mutations are feeds of one value."""
        operation = str(len(self._unread))
        self._unread[operation] = deque()
        payload = {"query": document, "variables": variables}
        await self.send({"type": "subscribe", "id": operation, "payload": payload})
        return Feed(self, self._unread[operation])

    async def send(self, frame: Frame) -> None:
        await self._connection.send(json.dumps(frame))

    async def receive(self) -> None:
        async with asyncio.timeout(PATIENCE):
            text = await self._connection.recv()
        if not isinstance(text, str):
            raise AssertionError(f"expected a text frame, not {text!r}")
        frame = json.loads(text)
        self.frames.append(frame)
        if "id" in frame:
            self._unread[frame["id"]].append(frame)


class Feed:
    """One operation on a socket. Its values are those of the document's one top-level field."""

    def __init__(self, socket: Socket, unread: deque[Frame]) -> None:
        self._socket = socket
        self._unread = unread

    async def frame(self) -> Frame:
        while not self._unread:
            await self._socket.receive()
        return self._unread.popleft()

    async def next(self) -> Any:
        return _value(await self.frame())

    async def until(self, condition: Callable[[Any], object]) -> list[Any]:
        """The next values, up to and including the first that meets the condition."""
        values = [await self.next()]
        while not condition(values[-1]):
            values.append(await self.next())
        return values

    async def through(self, version: int) -> list[Any]:
        return await self.until(lambda value: value["version"] >= version)

    async def rest(self) -> list[Any]:
        """Every value until the server completes the operation."""
        values = []
        while (frame := await self.frame())["type"] != "complete":
            values.append(_value(frame))
        return values

    async def errors(self) -> list[Frame]:
        """The first errors to arrive, in either of the protocol's two forms."""
        while (frame := await self.frame())["type"] != "complete":
            if errors := frame["payload"] if frame["type"] == "error" else frame["payload"].get("errors"):
                return list(errors)
        raise AssertionError("the operation completed with no error")


@asynccontextmanager
async def connect(server_url: str, token: str | None = None, **payload: Any) -> AsyncIterator[Socket]:
    url = server_url.replace("http", "ws", 1).rstrip("/") + "/graphql"
    protocols = [Subprotocol("graphql-transport-ws")]
    async with client.connect(url, subprotocols=protocols, proxy=None, max_queue=None) as connection:
        socket = Socket(connection)
        await socket.send(
            {"type": "connection_init", "payload": payload if token is None else {"token": token, **payload}}
        )
        await socket.receive()
        if socket.frames[-1]["type"] != "connection_ack":
            raise AssertionError(f"expected connection_ack, not {socket.frames[-1]}")
        yield socket


def _value(frame: Frame) -> Any:
    if frame["type"] != "next" or frame["payload"].get("errors"):
        raise AssertionError(f"expected a value, not {frame}")
    (value,) = frame["payload"]["data"].values()
    return value
