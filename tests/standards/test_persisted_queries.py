"""Automatic persisted queries, as Apollo's and urql's clients send them."""

import hashlib
import json
from uuid import uuid4

import pytest

from api import limits
from api.errors import PersistedQueryNotFound
from api.gateway.persisted import PersistedQueries

NOT_FOUND = {
    "errors": [{"message": "PersistedQueryNotFound", "extensions": {"code": "PERSISTED_QUERY_NOT_FOUND"}}]
}


def claim(document):
    return {"version": 1, "sha256Hash": hashlib.sha256(document.encode()).hexdigest()}


def post(server, persisted, **body):
    request = {"extensions": {"persistedQuery": persisted}, **body}
    return server.http.post("/graphql", json=request, headers={"Accept": "application/graphql-response+json"})


def get(server, document):
    return server.http.get("/graphql", params={"extensions": json.dumps({"persistedQuery": claim(document)})})


def test_a_hash_alone_is_not_found_until_its_document_is_sent(any_server):
    document, answer = f"{{ me {{ id }} }} # {uuid4()}", {"data": {"me": None}}

    for unknown in (post(any_server, claim(document)), get(any_server, document)):
        assert (unknown.status_code, unknown.json()) == (200, NOT_FOUND)
    assert post(any_server, claim(document), query=document).json() == answer

    assert post(any_server, claim(document)).json() == get(any_server, document).json() == answer


def test_no_document_can_be_kept_under_anothers_hash(any_server):
    document = f"{{ now }} # {uuid4()}"

    assert post(any_server, claim(document), query="{ me { id } }").status_code == 400
    assert post(any_server, claim(document)).json() == NOT_FOUND


@pytest.mark.parametrize(
    "persisted", [[], "abc", {"version": 2, "sha256Hash": "abc"}, {"version": 1, "sha256Hash": 7}]
)
def test_a_malformed_claim_is_refused(any_server, persisted):
    reply = post(any_server, persisted)

    assert (reply.status_code, "persistedQuery must be" in reply.text) == (400, True)


def test_a_persisted_mutation_still_needs_post(any_server):
    document = "mutation { rotateToken { __typename } }"
    post(any_server, claim(document), query=document)

    assert get(any_server, document).status_code == 405


def test_the_document_that_was_used_longest_ago_is_forgotten():
    kept = PersistedQueries()
    first, second, third = (letter * (limits.MOST_PERSISTED_BYTES // 3) for letter in "abc")
    for document, used in ((first, first), (second, second), (None, first), (third, third)):
        kept.document(document, claim(used))

    assert kept.document(None, claim(first)) == first
    with pytest.raises(PersistedQueryNotFound):
        kept.document(None, claim(second))
