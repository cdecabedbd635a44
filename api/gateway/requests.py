"""Reading a GraphQL request out of a client's JSON."""

from typing import Any, NamedTuple

from api.errors import MalformedRequest

_OPTIONAL_MEMBERS = (
    ("operationName", str, "a string"),
    ("variables", dict, "an object"),
    ("extensions", dict, "an object"),
)


class GraphQLRequest(NamedTuple):
    query: str
    operation_name: str | None
    variables: dict[str, Any]
    extensions: dict[str, Any] | None


def read_request(body: Any) -> GraphQLRequest:
    if not isinstance(body, dict) or not isinstance(body.get("query"), str):
        raise MalformedRequest('a request is a JSON object, with the document as its "query"')
    for key, kind, described in _OPTIONAL_MEMBERS:
        if (value := body.get(key)) is not None and not isinstance(value, kind):
            raise MalformedRequest(f"{key} must be {described}, or null")
    return GraphQLRequest(
        body["query"], body.get("operationName") or None, body.get("variables") or {}, body.get("extensions")
    )
