"""Who may read /metrics, and on which port."""

from dataclasses import dataclass, field
from hmac import compare_digest

from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

_PATH = "/metrics"


@dataclass(frozen=True)
class MetricsAccess:
    """By default anyone may, on the port of the API."""

    token: str | None = field(default=None, repr=False)
    port: int | None = None

    def admits(self, authorization: str) -> bool:
        if self.token is None:
            return True
        scheme, _, given = authorization.partition(" ")
        return scheme.lower() == "bearer" and compare_digest(
            given.strip().encode("latin-1"), self.token.encode()
        )


class MetricsPort:
    """Serves /metrics on one port alone, and nothing else there. It goes by the socket, which no header can sway."""

    def __init__(self, app: ASGIApp, port: int) -> None:
        self._app = app
        self._port = port

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or (scope["server"][1] == self._port) == (scope["path"] == _PATH):
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await WebSocketClose()(scope, receive, send)
        else:
            await PlainTextResponse("not found\n", 404)(scope, receive, send)
