"""Reading a GraphQL request out of a client's JSON."""

from typing import Any, NamedTuple

from api.errors import MalformedRequest
from api.gateway.persisted import PersistedQueries

_SHAPE = 'a request is a JSON object, with the document as its "query"'
_MEMBERS = (
    ("query", str, "a string"),
    ("operationName", str, "a string"),
    ("variables", dict, "an object"),
    ("extensions", dict, "an object"),
)


class GraphQLRequest(NamedTuple):
    query: str
    operation_name: str | None
    variables: dict[str, Any]
    extensions: dict[str, Any] | None


def read_request(body: Any, persisted: PersistedQueries) -> GraphQLRequest:
    if isinstance(body, list):
        raise MalformedRequest("requests cannot be batched: send each by itself, or all over one websocket")
    if not isinstance(body, dict):
        raise MalformedRequest(_SHAPE)
    for key, kind, described in _MEMBERS:
        if (value := body.get(key)) is not None and not isinstance(value, kind):
            raise MalformedRequest(f"{key} must be {described}")
    query, extensions = body.get("query"), body.get("extensions")
    if extensions and (claim := extensions.get("persistedQuery")) is not None:
        query = persisted.document(query or None, claim)
    if query is None:
        raise MalformedRequest(_SHAPE)
    return GraphQLRequest(query, body.get("operationName") or None, body.get("variables") or {}, extensions)
