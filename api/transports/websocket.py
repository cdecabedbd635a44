"""The graphql-transport-ws protocol."""

import asyncio
import json
from collections.abc import Awaitable, Collection
from contextlib import ExitStack, aclosing, suppress
from functools import partial
from time import monotonic
from typing import Any
from urllib.parse import urlsplit

from graphql import OperationType
from starlette.types import Message
from starlette.websockets import WebSocket, WebSocketDisconnect

from api import limits
from api.errors import MalformedRequest, errors_for
from api.gateway import Gateway
from api.transports.connections import RESTARTING, REVOKED, CloseReason, Connection, Connections
from api.transports.corking import LARGE_TEXT, TEXT_FRAMES
from api.transports.messages import context_of, decoded, language_of, socket_token
from application.accounts.identities import ProviderUnavailable
from application.store.errors import Unavailable
from domain.shared.messages import say
from domain.shared.refusal import Code, Refusal

PROTOCOL = "graphql-transport-ws"

_LONGEST_ID = 200
_SOCKET_CLOSED = (WebSocketDisconnect, RuntimeError, OSError)
"""What the server raises when a message is sent to a socket that has closed."""


class _Close(Exception):
    """Ends the socket. The text is cut to fit a close frame, which holds 123 bytes of it."""

    def __init__(self, code: int, reason: str) -> None:
        self.close_reason = CloseReason(code, reason.encode(errors="replace")[:120].decode(errors="ignore"))


async def serve_socket(
    gateway: Gateway, connections: Connections, origins: Collection[str], websocket: WebSocket
) -> None:
    if not _origin_is_allowed(websocket, origins):
        await websocket.close()  # Before it is accepted, this answers 403.
        return
    has_protocol = PROTOCOL in websocket.scope.get("subprotocols", ())
    await websocket.accept(PROTOCOL if has_protocol else None)
    close_reason: CloseReason | None = (
        RESTARTING if has_protocol else CloseReason(4406, f"use the subprotocol {PROTOCOL}")
    )
    if has_protocol and not connections.closing:
        close_reason = None
        with connections.open() as connection:
            close_reason = await _Socket(gateway, connections, websocket, connection).serve()
        close_reason = close_reason or connection.close_reason
    if close_reason is not None:
        with suppress(TimeoutError, *_SOCKET_CLOSED):
            await asyncio.wait_for(websocket.close(*close_reason), 1)


def _origin_is_allowed(websocket: WebSocket, origins: Collection[str]) -> bool:
    """Only a browser sends an origin. A page from this server's own host is always let in."""
    origin = websocket.headers.get("origin")
    if origin is None or "*" in origins or origin in origins:
        return True
    try:
        return urlsplit(origin).netloc == websocket.headers.get("host")
    except ValueError:
        return False


class _Socket:
    def __init__(
        self, gateway: Gateway, connections: Connections, websocket: WebSocket, connection: Connection
    ) -> None:
        self._gateway = gateway
        self._connections = connections
        self._websocket = websocket
        self._connection = connection
        self._context = context_of(websocket)
        self._resources = ExitStack()
        self._operations: dict[str, asyncio.Task[None]] = {}
        self._senders = 0
        self._frames = websocket.scope.get("extensions", {}).get(TEXT_FRAMES)
        connection.init_deadline = monotonic() + limits.SECONDS_TO_SEND_A_REQUEST

    async def serve(self) -> CloseReason | None:
        """Returns None when the client leaves, or the reason for which the server must close the socket."""
        try:
            with self._resources:
                admission = self._context.services.admission
                admission.charge_address(self._context.address)
                self._resources.enter_context(admission.socket(self._context.address))
                while (message := await self._receive())["type"] == "websocket.receive":
                    if (text := message.get("text")) is None:
                        raise _Close(4400, "frames must be text")
                    await self._handle(_frame(text.encode()))
        except _Close as close:
            return close.close_reason
        except MalformedRequest as error:
            return _Close(4400, error.errors[0]["message"]).close_reason
        except Refusal as refusal:
            code = 1013 if refusal.code is Code.RATE_LIMITED else 4403
            return _Close(code, refusal.message_in(self._context.language)).close_reason
        except ProviderUnavailable:
            return CloseReason(1013, "the identity provider cannot be reached; connect again")
        except Unavailable:
            return CloseReason(1013, "the database is unavailable; connect again")
        finally:
            # A cancelled task still refers to this object and to its match. Dropping the task frees both.
            while self._operations:
                self._operations.popitem()[1].cancel()
        return None

    async def _receive(self) -> Message:
        """Only while this waits can a frame be taken at once without overtaking another."""
        if not self._frames:
            return await self._websocket.receive()
        self._frames["offer_to"](self._take_at_once)
        try:
            return await self._websocket.receive()
        finally:
            self._frames["offer_to"](None)

    def _take_at_once(self, text: bytes) -> bool:
        """The usual frame, which starts an operation. Any other, and any fault, is left to `_handle`."""
        try:
            frame = _frame(text)
            operation_id, request = _id_of(frame), frame.get("payload")
            if frame.get("type") != "subscribe" or not self._has_room_for(operation_id, request):
                return False
        except (_Close, MalformedRequest):
            return False
        self._begin(operation_id, request)
        return True

    async def _handle(self, frame: dict[str, Any]) -> None:
        match frame.get("type"):
            case "subscribe":
                await self._start(_id_of(frame), frame.get("payload"))
            case "complete":
                if task := self._operations.pop(_id_of(frame), None):
                    task.cancel()
            case "connection_init":
                await self._initialise(frame.get("payload"))
            case "ping" | "pong" as kind:
                self._context.services.admission.charge_address(self._context.address)
                if kind == "ping":
                    await self._send(b'{"type":"pong"}')
            case _:
                raise _Close(4400, "unknown message type")

    async def _initialise(self, payload: object) -> None:
        if self._connection.init_deadline is None:
            raise _Close(4429, "connection_init was sent twice")
        if not isinstance(payload, dict | None):
            raise _Close(4400, "the payload of connection_init must be an object")
        asked = (payload or {}).get("language") or self._websocket.query_params.get("language")
        self._context.language = language_of(asked)
        if (token := socket_token(self._websocket, payload or {})) is not None:
            await self._context.authenticate(token)
            self._resources.enter_context(self._context.watching(partial(self._connection.drop, REVOKED)))
        self._connection.init_deadline = None
        await self._send(b'{"type":"connection_ack"}')

    async def _start(self, operation_id: str, request: object) -> None:
        if self._has_room_for(operation_id, request):
            self._begin(operation_id, request)
        elif not self._connections.closing:  # If it is, the client retries on its next socket.
            problem = say(
                "the limit is {most} open operations on one socket", most=limits.MOST_OPERATIONS_ON_A_SOCKET
            )
            await self._send(self._error_frame(operation_id, Refusal(problem, Code.RATE_LIMITED)))

    def _has_room_for(self, operation_id: str, request: object) -> bool:
        """Raises if the client has broken the protocol."""
        if self._connection.init_deadline is not None:
            raise _Close(4401, "send connection_init first")
        if not isinstance(request, dict):
            raise _Close(4400, "the payload of subscribe must be an object")
        if operation_id in self._operations:
            raise _Close(4409, f"Subscriber for {operation_id} already exists")
        return not self._connections.closing and len(self._operations) < limits.MOST_OPERATIONS_ON_A_SOCKET

    def _begin(self, operation_id: str, request: object) -> None:
        self._operations[operation_id] = asyncio.create_task(self._run(operation_id, request))

    async def _run(self, operation_id: str, request: object) -> None:
        frame_start = b'{"id":%s,"type":' % json.dumps(operation_id).encode()
        try:
            operation = await self._gateway.prepare(request, self._context)
            if operation.kind is OperationType.SUBSCRIPTION:
                async with aclosing(self._gateway.responses(operation, self._context)) as responses:
                    async for response in responses:
                        await self._send_next(frame_start, response.text)
            else:
                await self._send_next(frame_start, await self._gateway.answer(operation, self._context))
            last = frame_start + b'"complete"}'
        except Exception as error:
            last = self._error_frame(operation_id, error)
        # An operation counts against the socket's limit until this is sent, even if the client never reads.
        await self._send(last)
        self._operations.pop(operation_id, None)

    def _error_frame(self, operation_id: str, error: Exception) -> bytes:
        errors = errors_for(error, self._context.language)
        return json.dumps({"id": operation_id, "type": "error", "payload": errors}).encode()

    def _send_next(self, frame_start: bytes, response: bytes) -> Awaitable[None]:
        parts = frame_start, b'"next","payload":', response, b"}"
        if len(response) >= LARGE_TEXT and self._frames:
            sending: Awaitable[None] = self._frames["send_large"](*parts)
            return sending
        return self._send(b"".join(parts))

    async def _send(self, text: bytes) -> None:
        if self._frames and len(text) < LARGE_TEXT and self._frames["write"](text):
            return
        connection = self._connection
        self._senders += 1
        connection.sending_since = connection.sending_since or monotonic()
        try:
            await self._websocket.send({"type": "websocket.send", "text": text.decode()})
        except _SOCKET_CLOSED:
            pass  # `serve` sees the disconnection too, and cancels every operation.
        finally:
            self._senders -= 1
            connection.sending_since = monotonic() if self._senders else None


def _frame(text: bytes) -> dict[str, Any]:
    frame = decoded(text)
    if not isinstance(frame, dict):
        raise _Close(4400, "a frame is a JSON object")
    return frame


def _id_of(frame: dict[str, Any]) -> str:
    operation_id = frame.get("id")
    if not isinstance(operation_id, str) or not 0 < len(operation_id) <= _LONGEST_ID:
        raise _Close(4400, f"an operation's id is a string of 1 to {_LONGEST_ID} characters")
    return operation_id
