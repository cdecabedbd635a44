"""A line at the debug level for each request. It holds no query string, header or body: secrets travel there."""

import logging

from starlette.types import ASGIApp, Message, Receive, Scope, Send

_STATUS_OF_A_HANDSHAKE = {"websocket.accept": 101, "websocket.close": 403}

logger = logging.getLogger(__name__)


def with_request_log(app: ASGIApp) -> ASGIApp:
    """At any other level the application is left as it is, and pays nothing."""

    async def logged(scope: Scope, receive: Receive, send: Send) -> None:
        answered = False

        async def send_logged(message: Message) -> None:
            nonlocal answered
            if not answered:
                answered = True
                fields = {
                    "method": scope.get("method", "GET"),
                    "path": scope["path"],
                    "status": message.get("status") or _STATUS_OF_A_HANDSHAKE.get(message["type"]),
                    "client": scope["client"][0] if scope.get("client") else None,
                }
                logger.debug("request", extra={"fields": fields})
            await send(message)

        await app(scope, receive, send if scope["type"] == "lifespan" else send_logged)

    return logged if logger.isEnabledFor(logging.DEBUG) else app
