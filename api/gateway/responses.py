"""A response as the text that every transport sends."""

import msgspec

from api.errors import errors_for


def response_text(response: object) -> str:
    return msgspec.json.encode(response).decode()


def failure_text(error: Exception) -> str:
    """The response to a request that never ran."""
    return response_text({"errors": errors_for(error)})
