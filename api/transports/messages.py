"""Reading a client's JSON, and who sent it."""

import json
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
    return Context(
        connection.app.state.services, address_key(connection.client.host if connection.client else "")
    )


def language_of(tag: object) -> Language:
    """As a client asks for it. `Accept-Language` is ignored: a browser sends it unasked."""
    if tag is None or tag == "":
        return Language.ENGLISH
    try:
        return Language.of(tag if isinstance(tag, str) else "")
    except ValueError:
        raise MalformedRequest(unknown("language", str(tag), list(map(str, Language)))) from None


def bearer_token(connection: HTTPConnection) -> str | None:
    header = connection.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.strip().partition(" ")
    if scheme.lower() != "bearer":
        raise Refusal("send the token as 'Authorization: Bearer TOKEN'", Code.UNAUTHENTICATED)
    return token.strip()


def _not_json(constant: str) -> NoReturn:
    raise ValueError(f"{constant} is not a number")
