"""Reading a client's JSON, and who sent it."""

import json
import re
from functools import partial
from typing import Any, NoReturn

import msgspec
from starlette.requests import HTTPConnection

from api import limits
from api.admission import address_key
from api.context import Context
from api.errors import MalformedRequest
from domain.shared.canonical import nested_deeper_than
from domain.shared.languages import Language
from domain.shared.refusal import Code, Refusal
from domain.shared.words import unknown

_HOST = re.compile(r"[A-Za-z0-9._:\[\]-]{1,260}")
_TOKEN_KEYS = ("authorization", "authtoken")
"""Besides our own `token`: where the manuals of stock clients put it."""


def decoded(message: bytes) -> Any:
    if nested_deeper_than(limits.DEEPEST_JSON, message):
        raise MalformedRequest(f"JSON may be nested at most {limits.DEEPEST_JSON} deep")
    try:
        return msgspec.json.decode(message)
    except ValueError:
        pass
    try:
        # Unlike msgspec, json accepts a lone surrogate. The field that holds it can then refuse it by name.
        return json.loads(message.decode("utf-8-sig"), parse_constant=_not_json)
    except ValueError as error:
        raise MalformedRequest(f"the request is not valid JSON in UTF-8: {error}") from None


def context_of(connection: HTTPConnection) -> Context:
    """The caller is a spectator until the context is authenticated."""
    address = address_key(connection.client.host if connection.client else "")
    return Context(connection.app.state.services, address, site=partial(_site_of, connection))


def _site_of(connection: HTTPConnection) -> str:
    host = connection.headers.get("host", "")
    scheme = "https" if connection.scope["scheme"] in ("https", "wss") else "http"
    return f"{scheme}://{host if _HOST.fullmatch(host) else 'localhost'}"


def language_of(tag: object) -> Language:
    """As a client asks for it. `Accept-Language` is ignored: a browser sends it unasked."""
    if tag is None or tag == "":
        return Language.ENGLISH
    try:
        return Language.of(tag if isinstance(tag, str) else "")
    except ValueError:
        raise MalformedRequest(unknown("language", str(tag), list(map(str, Language)))) from None


def bearer_token(connection: HTTPConnection) -> str | None:
    """An empty header counts as none, since stock clients send one when nobody is signed in."""
    if not (header := connection.headers.get("authorization", "").strip()):
        return None
    if (token := _after_bearer(header)) is None:
        raise Refusal("send the token as 'Authorization: Bearer TOKEN'", Code.UNAUTHENTICATED)
    return token


def socket_token(websocket: HTTPConnection, payload: dict[str, Any]) -> str | None:
    """From `connection_init`, or else from the handshake.

    There another scheme than Bearer is passed over: a browser adds a proxy's password to the handshake unasked.
    """
    if (token := payload.get("token")) is not None:
        return _bare(token)
    members = {key.lower(): value for key, value in payload.items()}
    headers = members.get("headers")
    for key, value in [*members.items(), *(headers.items() if isinstance(headers, dict) else ())]:
        if key.lower() in _TOKEN_KEYS and value not in (None, ""):
            return _bare(value)
    return _after_bearer(websocket.headers.get("authorization", "").strip())


def _bare(given: object) -> str:
    text = str(given).strip()
    return _after_bearer(text) or text


def _after_bearer(text: str) -> str | None:
    scheme, _, token = text.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def _not_json(constant: str) -> NoReturn:
    raise ValueError(f"{constant} is not a number")
