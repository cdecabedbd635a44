"""Automatic persisted queries: a client sends a document's hash alone, and the document only if that fails."""

import hashlib
import sys
from collections import OrderedDict
from typing import Any

from api import limits
from api.errors import MalformedRequest, PersistedQueryNotFound

_BYTES_OF_A_KEY = 200


class PersistedQueries:
    """Each process keeps its own, since a miss costs a client only one more request."""

    def __init__(self) -> None:
        self._documents: OrderedDict[str, str] = OrderedDict()
        self._size = 0

    def document(self, query: str | None, claim: Any) -> str:
        """`claim` is the request's `extensions.persistedQuery`."""
        if not (
            isinstance(claim, dict) and claim.get("version") == 1 and isinstance(claim.get("sha256Hash"), str)
        ):
            raise MalformedRequest('persistedQuery must be {"version": 1, "sha256Hash": HEX}')
        digest = claim["sha256Hash"].lower()
        if query is not None:
            if digest != hashlib.sha256(query.encode(errors="surrogatepass")).hexdigest():
                raise MalformedRequest("sha256Hash is not the SHA-256 of the query")
            self._keep(digest, query)
            return query
        if digest not in self._documents:
            raise PersistedQueryNotFound
        self._documents.move_to_end(digest)
        return self._documents[digest]

    def _keep(self, digest: str, query: str) -> None:
        if digest not in self._documents:
            self._documents[digest] = query
            self._size += _size_of(query)
        while self._size > limits.MOST_PERSISTED_BYTES:
            self._size -= _size_of(self._documents.popitem(last=False)[1])


def _size_of(query: str) -> int:
    return sys.getsizeof(query) + _BYTES_OF_A_KEY
