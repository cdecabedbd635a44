"""What GraphQL over HTTP asks for, and its audit does not try."""

import pytest

JSON, GRAPHQL_JSON = "application/json", "application/graphql-response+json"


@pytest.mark.parametrize("method", ["GET", "HEAD"])
def test_a_safe_method_runs_no_mutation(any_server, method):
    mutation = f'mutation {{ register(name: "by_{method}") {{ __typename }} }}'

    assert any_server.http.request(method, "/graphql", params={"query": mutation}).status_code == 405
    assert any_server.client().query(f'{{ player(name: "by_{method}") {{ id }} }}') is None


@pytest.mark.parametrize(
    ("accept", "chosen"),
    [
        (f"{JSON};q=0.9, {GRAPHQL_JSON}", GRAPHQL_JSON),
        (f"{GRAPHQL_JSON}; q=0.5, {JSON}", JSON),
        ("text/event-stream;q=0, */*", JSON),
    ],
)
def test_the_media_type_with_the_most_weight_is_chosen(any_server, accept, chosen):
    reply = any_server.http.post("/graphql", json={"query": "{ now }"}, headers={"Accept": accept})

    assert reply.headers["content-type"] == f"{chosen}; charset=utf-8"
