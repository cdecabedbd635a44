"""GraphQL over HTTP and over graphql-transport-ws, and who is calling on each."""

from pathlib import Path
from typing import Any

import msgspec
from cross_web import HTTPException
from fastapi import Request
from fastapi.responses import HTMLResponse
from starlette.requests import HTTPConnection
from strawberry import UNSET
from strawberry.exceptions import ConnectionRejectionError
from strawberry.fastapi import GraphQLRouter
from strawberry.subscriptions import GRAPHQL_TRANSPORT_WS_PROTOCOL

from api.context import Context
from api.schema import schema
from domain.table.refusal import Code, Refusal

STATIC = Path(__file__).with_name("static")


async def context_of(connection: HTTPConnection) -> Context:
    context = Context(connection.app.state.services)
    if (header := connection.headers.get("authorization")) is not None and connection.scope["type"] == "http":
        scheme, _, token = header.strip().partition(" ")
        if scheme.lower() != "bearer":
            raise Refusal("send the token as 'Authorization: Bearer TOKEN'", Code.UNAUTHENTICATED)
        await context.authenticate(token)
    return context


class Transport(GraphQLRouter[Context, None]):
    def __init__(self) -> None:
        super().__init__(
            schema,
            "/graphql",
            context_getter=context_of,
            subscription_protocols=[GRAPHQL_TRANSPORT_WS_PROTOCOL],
        )

    async def on_ws_connect(self, context: Context) -> Any:
        try:
            await context.authenticate((context.connection_params or {}).get("token"))
        except Refusal:
            raise ConnectionRejectionError from None
        return UNSET

    async def render_graphql_ide(self, request: Request) -> HTMLResponse:
        return HTMLResponse((STATIC / "graphiql" / "index.html").read_bytes())

    def encode_json(self, data: object) -> str:
        # Bytes would go out as binary websocket frames, which the protocol's clients refuse.
        return msgspec.json.encode(data).decode()

    def parse_json(self, data: str | bytes) -> Any:
        try:
            parsed = self.decode_json(data)
        except (ValueError, RecursionError):
            raise HTTPException(400, "the request is not valid JSON") from None
        if not isinstance(parsed, dict | None):
            raise HTTPException(400, "the request must be a JSON object")
        return parsed or {}
