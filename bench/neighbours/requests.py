"""The ways to send a request. Each checks that the server really did the work, or stopped it at a limit."""

import json
import re
import socket
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from typing import ClassVar

from websockets.sync.client import connect
from websockets.typing import Subprotocol

from api.limits import MOST_ALIASES
from bench.neighbours.largest import crowded_position
from tests.support.server import Server
from tests.support.waiting import PATIENCE

_SECONDS_TO_FOLLOW = 2
_SECONDS_TO_LEAVE_UNREAD = 4
_TOO_LARGE = b'{"data":null,"errors":[{"message":"an answer may be at most'
_REFUSED = re.compile(rb'"a0":\{"code"')


class Failed(Exception):
    """The request did not do what it was meant to, so its figures would mean nothing."""


class Request(ABC):
    document = ""

    def __init__(self, name: str) -> None:
        self.name = name

    def prepare(self, server: Server) -> None:  # noqa: B027 - most have nothing to prepare
        """Whatever must come before the measuring."""

    @abstractmethod
    def send(self, server: Server) -> int:
        """Gives the bytes received."""


class Query(Request):
    way: ClassVar[str] = "over HTTP"
    accept: ClassVar[str] = "application/json"

    def __init__(self, name: str, document: str | Callable[[], str], token: str | None) -> None:
        super().__init__(name)
        self._document, self._token = document, token

    def prepare(self, server: Server) -> None:
        self.document = self._document if isinstance(self._document, str) else self._document()

    def send(self, server: Server) -> int:
        headers = {"Authorization": f"Bearer {self._token}", "Accept": self.accept}
        return _checked(server.http.post("/graphql", json=self._body(), headers=headers).content)

    def _body(self) -> dict[str, object]:
        return {"query": self.document}


class Streamed(Query):
    way, accept = "as an event stream", "text/event-stream"


class Command(Query):
    def __init__(self, name: str, prepare: Callable[[Server], tuple[str, str | None]]) -> None:
        super().__init__(name, "", None)
        self._prepare = prepare

    def prepare(self, server: Server) -> None:
        self.document, self._token = self._prepare(server)

    def _body(self) -> dict[str, object]:
        return {"query": self.document, "variables": {"position": crowded_position()}}


class Subscription(Query):
    way = "on a socket"

    def send(self, server: Server) -> int:
        """It reads as fast as it can, until the operation ends or a few seconds after the first value."""
        url, protocols = f"ws://127.0.0.1:{server.port}/graphql", [Subprotocol("graphql-transport-ws")]
        with connect(url, subprotocols=protocols, proxy=None, max_size=None, close_timeout=0.1) as client:
            client.send(json.dumps({"type": "connection_init", "payload": {"token": self._token}}))
            client.recv(PATIENCE)
            client.send(json.dumps({"type": "subscribe", "id": "1", "payload": self._body()}))
            frame, size = client.recv(PATIENCE, decode=False), 0
            until = time.monotonic() + _SECONDS_TO_FOLLOW
            with suppress(TimeoutError):
                while not frame.endswith(b'"complete"}') and (left := until - time.monotonic()) > 0:
                    size += _checked(frame.partition(b'"payload":')[2])
                    frame = client.recv(left, decode=False)
            return size


class Unread(Query):
    way = "never read"

    def send(self, server: Server) -> int:
        body = json.dumps(self._body()).encode()
        head = b"POST /graphql HTTP/1.1\r\nHost: bench\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n"
        with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as client:
            client.sendall(head % len(body) + body)
            if not client.recv(len(b"HTTP/1.1 200"), socket.MSG_PEEK).endswith(b"200"):
                raise Failed("it was not answered with 200")
            time.sleep(_SECONDS_TO_LEAVE_UNREAD)
        return 0


class Review(Query):
    """It asks until the review is there, or has used up its time."""

    def __init__(self, name: str, match: str) -> None:
        fields = "calibration curve { version chances } turningPoints { version seat swing luck betterMove }"
        aliased = " ".join(f"a{number}: review {{ {fields} }}" for number in range(MOST_ALIASES))
        super().__init__(name, f'{{ match(id: "{match}") {{ {aliased} }} }}', None)

    def send(self, server: Server) -> int:
        while b'"NOT_READY"' in (answer := server.http.post("/graphql", json=self._body()).content):
            time.sleep(1)
        return len(answer) if b"could not be worked out" in answer else _checked(answer)


class Download(Request):
    def __init__(self, name: str, match: str) -> None:
        super().__init__(name)
        self._match = match

    def send(self, server: Server) -> int:
        return len(server.http.get(f"/matches/{self._match}/record.jsonl").raise_for_status().content)


def _checked(answer: bytes) -> int:
    is_sound = (
        b'{"data":{' in answer[:40] and b'"errors":[' not in answer and not _REFUSED.search(answer[:40])
    )
    if not is_sound and not answer.startswith(_TOO_LARGE):
        raise Failed((answer[:200] + b" ... " + answer[-300:]).decode(errors="replace"))
    return len(answer)
