"""A response as the UTF-8 text that every transport sends."""

from typing import NamedTuple

import msgspec

from api.errors import errors_for
from domain.shared.languages import Language


class Rendered(NamedTuple):
    text: bytes
    cursor: object = None
    """In a feed that can be resumed, the place of this response. Its `str` is what a client sends back."""


def response_text(response: object) -> bytes:
    return msgspec.json.encode(response)


def failure_text(error: Exception, language: Language) -> bytes:
    """The response to a request that never ran."""
    return response_text({"errors": errors_for(error, language)})
