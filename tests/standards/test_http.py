"""What GraphQL over HTTP asks for, and its audit does not try."""

import pytest

from tests.support.server import Server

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


def test_empty_parameters_of_a_get_count_as_absent_and_no_cache_keeps_the_answer(any_server):
    reply = any_server.http.get("/graphql?query={me{id}}&variables=&extensions=&operationName=")

    assert (reply.json(), reply.headers["cache-control"]) == ({"data": {"me": None}}, "no-store")


@pytest.mark.parametrize(
    ("parameters", "cause"),
    [
        ("query={now}&query={me{id}}", "query twice"),
        ("query={player(name:%22%E9%22){id}}", "UTF-8"),
        ("query={now}&variables=[]", "variables must be an object"),
        ("query={now}&variables={", "not valid JSON"),
        ("variables={}", '"query"'),
    ],
)
def test_a_get_at_fault_is_refused_with_the_cause(any_server, parameters, cause):
    reply = any_server.http.get(f"/graphql?{parameters}")

    assert reply.status_code == 400
    assert cause in reply.json()["errors"][0]["message"]


def test_a_batch_is_refused_by_name(any_server):
    reply = any_server.http.post("/graphql", json=[{"query": "{ now }"}])

    assert (reply.status_code, "batched" in reply.text) == (400, True)


def test_head_opens_no_event_stream(any_server):
    headers, params = {"Accept": "text/event-stream"}, {"query": "subscription { lobby { id } }"}

    assert any_server.http.head("/graphql", headers=headers, params=params).status_code == 200
    assert any_server.client().query("{ now }")  # On the same connection, which a stream would still hold.


def test_an_allowed_origin_may_send_any_header(tmp_path):
    asked = "apollographql-client-name,authorization,content-type,last-event-id,traceparent"

    def preflight(origin):
        headers = {
            "Origin": origin,
            "Access-Control-Request-Method": "POST",
            "Access-Control-Request-Headers": asked,
        }
        return server.http.options("/graphql", headers=headers)

    with Server(str(tmp_path / "ludolog.db"), "--allow-origin", "https://app.example") as server:
        allowed, other = preflight("https://app.example"), preflight("https://other.example")

    assert (allowed.status_code, allowed.headers["access-control-allow-headers"]) == (200, asked)
    assert "access-control-allow-origin" not in other.headers
