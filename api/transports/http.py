"""GraphQL over HTTP, as its specification has it."""

import asyncio
import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from time import monotonic
from typing import Any
from urllib.parse import parse_qsl

from graphql import OperationType
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response
from starlette.types import Receive, Scope, Send

from api import limits
from api.context import Context
from api.errors import BadRequest, MalformedRequest, PersistedQueryNotFound, errors_for
from api.gateway import Gateway
from api.transports.connections import Connections
from api.transports.event_stream import EventStream, failed_stream
from api.transports.messages import bearer_token, context_of, decoded, language_of
from domain.shared.canonical import canonical
from domain.shared.languages import Language

STATIC = Path(__file__).parents[1] / "static"

_JSON = "application/json"
_GRAPHQL_JSON = "application/graphql-response+json"
_EVENT_STREAM = "text/event-stream"
_HTML = "text/html"
_PARAMETERS = {"query", "operationName", "variables", "extensions"}
_NOT_FOR_CACHES = {"Cache-Control": "no-store"}
"""The same URL answers differently for each caller, and from one moment to the next."""
_MOST_HEADERS_KEPT = 16
_WEIGHT = re.compile(r";\s*q=([01](?:\.[0-9]{0,3})?)")
_STATUS = {
    "UNAUTHENTICATED": 401,
    "FORBIDDEN": 403,
    "NOT_FOUND": 404,
    "WRONG_STATUS": 409,
    "RATE_LIMITED": 429,
    "INTERNAL": 500,
    "UNAVAILABLE": 503,
}
_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    405: {"Allow": "POST"},
    429: {"Retry-After": "1"},
    503: {"Retry-After": "1"},
}


async def serve_posted(
    gateway: Gateway, connections: Connections, scope: Scope, receive: Receive, send: Send
) -> None:
    response = await serve_request(gateway, connections, Request(scope, receive))
    await response(scope, receive, send)


async def serve_request(gateway: Gateway, connections: Connections, request: Request) -> Response:
    accepted = _accepted(request.headers.get("accept", ""))
    if request.method == "GET" and _HTML in accepted and not _PARAMETERS & request.query_params.keys():
        return FileResponse(STATIC / "graphiql" / "index.html")
    media_type = next((each for each in accepted if each in (_JSON, _GRAPHQL_JSON)), _JSON)
    context = context_of(request)
    try:
        await identify(request, context)
        operation = await gateway.prepare(await _parameters(request), context)
        if request.method != "POST" and operation.kind is OperationType.MUTATION:
            raise MalformedRequest("a mutation must be sent by POST", 405)
        if operation.kind is not OperationType.SUBSCRIPTION and not _prefers_events(accepted):
            answer = await gateway.answer(operation, context)
            return Response(answer, 200, _NOT_FOR_CACHES, f"{media_type}; charset=utf-8")
        if _EVENT_STREAM not in accepted:
            raise MalformedRequest(
                f"a subscription needs a websocket, or the header 'Accept: {_EVENT_STREAM}'"
            )
        context.last_event_id = request.headers.get("last-event-id") or None
        return EventStream(gateway.responses(operation, context), connections, context)
    except Exception as error:
        if (
            isinstance(error, BadRequest)
            and not isinstance(error, MalformedRequest)
            and _prefers_events(accepted)
        ):
            return failed_stream(error, context.language)
        return error_response(error, context.language, media_type)


async def identify(request: Request, context: Context) -> None:
    """Fill in the caller's language, and then who it is, so that a bad token is refused in that language."""
    if request.scope["query_string"]:
        context.language = language_of(request.query_params.get("language"))
    if (token := bearer_token(request)) is not None:
        began = monotonic()
        await context.authenticate(token)
        context.seconds_waited = monotonic() - began


def error_response(error: Exception, language: Language, media_type: str = _JSON) -> Response:
    errors = errors_for(error, language)
    if isinstance(error, MalformedRequest):
        status = error.status
    elif isinstance(error, PersistedQueryNotFound):
        status = 200  # As Apollo's server has it. Some clients give the protocol up after a 400.
    elif isinstance(error, BadRequest):
        status = 200 if media_type == _JSON else 400  # Older clients read `errors` only from a 200.
    else:
        status = _STATUS.get(errors[0]["extensions"]["code"], 400)
    headers = _NOT_FOR_CACHES | _HEADERS.get(status, {})
    return Response(canonical({"errors": errors}), status, headers, f"{media_type}; charset=utf-8")


@lru_cache(_MOST_HEADERS_KEPT)
def _accepted(header: str) -> Sequence[str]:
    """The media types of an Accept header, the most wanted first."""
    weights = {
        part.partition(";")[0].strip(): float(found[1]) if (found := _WEIGHT.search(part)) else 1
        for part in header.lower().split(",")
    }
    return sorted((each for each in weights if weights[each]), key=lambda each: -weights[each])


def _prefers_events(accepted: Sequence[str]) -> bool:
    return (
        next((each for each in accepted if each in (_JSON, _GRAPHQL_JSON, _EVENT_STREAM)), None)
        == _EVENT_STREAM
    )


async def _parameters(request: Request) -> Any:
    if request.method != "POST":
        return _from_the_url(request.scope["query_string"])
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != _JSON:
        raise MalformedRequest(f"send the request with the header 'Content-Type: {_JSON}'", 415)
    return decoded(await _body(request))


def _from_the_url(query_string: bytes) -> dict[str, Any]:
    """An empty parameter counts as absent."""
    try:
        pairs = parse_qsl(query_string.decode(), errors="strict")
    except UnicodeError:
        raise MalformedRequest("the URL's parameters are not percent-encoded UTF-8") from None
    given: dict[str, Any] = {}
    for key, text in pairs:
        if key in given and key in _PARAMETERS:
            raise MalformedRequest(f"the URL gives {key} twice")
        given[key] = decoded(text.encode()) if key in ("variables", "extensions") else text
    return given


async def _body(request: Request) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(limits.SECONDS_TO_SEND_A_REQUEST):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limits.LARGEST_MESSAGE:
                    raise MalformedRequest(f"a request may be at most {limits.LARGEST_MESSAGE} bytes", 413)
    except (TimeoutError, ClientDisconnect):
        raise MalformedRequest(
            f"the body did not come within {limits.SECONDS_TO_SEND_A_REQUEST} seconds", 408
        ) from None
    return bytes(body)
