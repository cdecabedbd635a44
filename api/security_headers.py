"""Headers that tell a browser to trust nothing but this server's own files."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

_POLICY = (
    b"default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    b"form-action 'self'; frame-ancestors 'none'"
)
_GRAPHIQL_POLICY = _POLICY + b"; style-src 'self' 'unsafe-inline'; font-src 'self' data:"
"""Its editor writes styles into the page, and its style sheet embeds fonts."""
_ALWAYS = (
    (b"x-content-type-options", b"nosniff"),
    (b"x-frame-options", b"DENY"),
    (b"referrer-policy", b"no-referrer"),  # A page's address may hold an invite code.
    (b"cross-origin-opener-policy", b"same-origin"),
)
_HTML = (b"content-type", b"text/html; charset=utf-8")


class SecurityHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = message.get("headers", ())
                policy = _GRAPHIQL_POLICY if scope["path"] == "/graphql" and _HTML in headers else _POLICY
                message["headers"] = [*headers, *_ALWAYS, (b"content-security-policy", policy)]
            await send(message)

        await self._app(scope, receive, send_secured if scope["type"] == "http" else send)
