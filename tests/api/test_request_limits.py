"""The size and the cost of one request, at each limit and just over it, on both transports."""

import json
from math import comb

import pytest
from graphql import get_introspection_query
from websockets.exceptions import ConnectionClosed

from api import limits
from api.execution.operations import Operations
from tests.support import documents
from tests.support.matches import start
from tests.support.schema import executable_schema


async def over_http(server, request):
    return server.http.post("/graphql", json=request).json().get("errors", [])


async def over_a_socket(server, request):
    async with server.client().socket() as socket:
        try:
            frame = await (await socket.subscribe(request["query"])).frame()
        except ConnectionClosed as closed:
            return [{"message": closed.rcvd.reason}]
    return frame["payload"] if frame["type"] == "error" else frame["payload"].get("errors", [])


def with_tokens(count):
    frame = 'mutation { createMatch ( input : { game : "duel" seats : 2 players : [ %s ] } ) { __typename } }'
    return frame % ('"a" ' * (count - len((frame % "").split())))


def with_depth(depth):
    return '{ __type(name: "Query") { ' + "ofType { " * (depth - 2) + "name" + " }" * depth


def with_aliases(count):
    return "{ " + " ".join(f"a{number}: now" for number in range(count)) + " }"


def with_fields(count):
    """Each group is 40 fields."""
    groups, rest = divmod(count, 40)
    return "{ " + " ".join(f"a{n}: me {{ {'id ' * 39} }}" for n in range(groups)) + " now" * rest + " }"


def with_comparisons(count):
    """As few fields as make so many pairs."""
    groups = []
    while count:
        repeats = max(n for n in range(300) if comb(n, 2) <= count)
        groups.append(f"a{len(groups)}: me {{ {'id ' * repeats} }}")
        count -= comb(repeats, 2)
    return "{ " + " ".join(groups) + " }"


def logs(match, *pages):
    asked = " ".join(f"a{n}: log(first: {first}) {{ ...all }}" for n, first in enumerate(pages))
    return f'{{ match(id: "{match}") {{ {asked} }} }} fragment all on Entry {{ {documents.ENTRY} }}'


def cost(document):
    return Operations(executable_schema).prepare(document, None, {}).plan.cost


both_transports = pytest.mark.parametrize("errors_of", [over_http, over_a_socket])


@both_transports
@pytest.mark.parametrize(
    ("document", "limit"),
    [
        (with_tokens, limits.MOST_TOKENS),
        (with_depth, limits.DEEPEST_SELECTION),
        (with_aliases, limits.MOST_ALIASES),
        (with_fields, limits.MOST_FIELDS),
        (with_comparisons, limits.MOST_COMPARISONS),
    ],
)
async def test_a_document_may_reach_each_limit_but_not_pass_it(any_server, errors_of, document, limit):
    assert await errors_of(any_server, {"query": document(limit)}) == []

    (error,) = await errors_of(any_server, {"query": document(limit + 1)})

    assert f" {limit} " in error["message"]
    assert error["extensions"]["code"] == "INVALID_INPUT"


@both_transports
async def test_one_entry_more_than_the_highest_cost_allows_is_refused(any_server, errors_of):
    match = any_server.register().create()
    fixed = cost(logs(match, 0, 0, 0, 0))
    entries = (limits.HIGHEST_COST - fixed) // (cost(logs(match, 1, 0, 0, 0)) - fixed)

    def asking_for(count):
        return {"query": logs(match, *((count + page) // 4 for page in range(4)))}

    assert await errors_of(any_server, asking_for(entries)) == []
    (error,) = await errors_of(any_server, asking_for(entries + 1))
    assert f"the limit is {limits.HIGHEST_COST}" in error["message"]


@both_transports
async def test_introspection_and_a_full_page_of_the_log_fit(any_server, errors_of):
    match = start(any_server.players(2))

    for document in (get_introspection_query(), logs(match, 1000)):
        assert await errors_of(any_server, {"query": document}) == []


def padded(message, size):
    """JSON of exactly this many bytes. `message` puts the padding where it is ignored."""
    return message("x" * (size - len(json.dumps(message("")))))


def nested(depth):
    return [] if depth == 1 else [nested(depth - 1)]


def body(padding):
    return {"query": "{ now }", "extensions": {"padding": padding}}


def ping(padding):
    return {"type": "ping", "payload": {"padding": padding}}


SIZES = {
    "size": (padded, limits.LARGEST_MESSAGE, 413, 1009),
    "nesting": (lambda message, depth: message(nested(depth - 2)), limits.DEEPEST_JSON, 400, 4400),
}


@pytest.mark.parametrize("measure", SIZES)
def test_a_body_may_reach_each_limit_but_not_pass_it(any_server, measure):
    build, limit, status, _ = SIZES[measure]
    headers = {"Content-Type": "application/json"}

    within, over = (
        any_server.http.post("/graphql", content=json.dumps(build(body, size)), headers=headers)
        for size in (limit, limit + 1)
    )

    assert within.json()["data"]["now"]
    assert over.status_code == status
    assert f"at most {limit}" in over.text


@pytest.mark.parametrize("measure", SIZES)
async def test_a_frame_may_reach_each_limit_but_not_pass_it(any_server, measure):
    build, limit, _, close_code = SIZES[measure]
    async with any_server.client().socket() as socket:
        await socket.send(build(ping, limit))
        await socket.receive()
        assert socket.frames[-1] == {"type": "pong"}

        with pytest.raises(ConnectionClosed) as closed:
            await socket.send(build(ping, limit + 1))
            await socket.receive()

    assert closed.value.rcvd.code == close_code


async def test_a_cheap_query_is_answered_before_a_costly_one_sent_ahead_of_it(any_server):
    # Introspection never waits for the store, so only taking turns can let the other query in.
    types = " ".join(
        f"a{n}: types {{ fields {{ name args {{ name }} type {{ kind }} }} }}" for n in range(20)
    )
    async with any_server.client().socket() as socket:
        costly = await socket.subscribe(f"{{ __schema {{ {types} }} }}")
        cheap = await socket.subscribe("{ now }")
        await costly.rest()
        await cheap.rest()

    assert [list(frame["payload"]["data"]) for frame in socket.frames if frame["type"] == "next"] == [
        ["now"],
        ["__schema"],
    ]
