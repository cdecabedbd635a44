"""Each feature of Strawberry that the executor accepts gives the answer that Strawberry's own executor gives."""

import json
import math

import graphql
import pytest
import strawberry
from strawberry import relay
from strawberry.schema.config import StrawberryConfig

from api.errors import BadRequest
from api.execution import effort
from api.execution.resolvers import may_read_context
from api.gateway import Gateway
from api.gateway.feeds import SAME_FOR_EVERY_CALLER
from tests.api.execution.every_feature import EXTENSIONS, ODD, SCHEMA, WORD, caller
from tests.support.schema import executable_schema

DOCUMENTS = {
    "permission, with a variable": WORD + "{ guarded(word: $word) }",
    "permission, with a literal": '{ guarded(word: "a") }',
    "permission, on an attribute": "{ numbers { value secret } }",
    "permission, asynchronous": "query ($n: Int!) { a: small(n: $n) b: small(n: 1) }",
    "silent permission": WORD + "{ silent(word: $word) }",
    "field extension": WORD + "{ shout(word: $word) numbers { loud } }",
    "input mutation": 'mutation { rename(input: {name: "b"}) }',
    "loader's future": "query ($n: Int!) { number(n: $n) { value } }",
    "list of futures": "{ loaded { value } }",
    "late fault in a nullable field": "{ numbers { byCoroutine(add: -1) { value } } }",
    "late fault that nulls a parent": "{ numbers { byFuture(add: -1) { value } byCoroutine(add: 1) { value } } }",
    "late fault that nulls everything": "{ number(n: -1) { value } numbers { value } }",
    "info": "query Named($word: String!) { list: numbers { a: about(word: $word) b: about } }",
    "selected fields": "{ numbers { aboutSelection { ...F i: item } } } fragment F on StrBox { item }",
    "interface, is_type_of and cast": "{ pets { __typename name ... on Cat { lives } } }",
    "is_type_of on an object": "{ dog { name } }",
    "resolve_type": "{ tiles { __typename side } }",
    "union and generic": "{ things { ... on Number { value } ... on IntBox { item twice } } }",
    "union, with one member cast to another": "{ recast { __typename } }",
    "lazy type": "{ lazy { id } }",
    "enum": "query ($suit: Suit!) { a: suit b: suit(suit: HEARTS) c: suit(suit: $suit) }",
    "custom scalars": 'query ($word: Reversed!) { scalars(text: $word, day: "2020-01-02") }',
    "variable inside a scalar": WORD + "{ echo(value: {a: [$word]}) }",
    "nested lists": "{ grid { value } }",
    "private field": "{ numbers { plusHidden } }",
    "argument defaults": "{ given }",
    "unset, null and absent": "query ($absent: String) { a: given(unset: null) b: given(unset: $absent) }",
    "maybe": WORD + "{ given(maybe: $word) }",
    "maybe, with a null variable": "query ($null: String) { given(maybe: $null) }",
    "global id": "query ($id: ID!) { given(id: $id) }",
    "renamed argument": "query ($n: Int!) { given(n: $n) }",
    "input defaults": '{ a: given(search: {}) b: given(search: {unset: null, maybe: "m"}) }',
    "one of": "{ given(either: {left: 1}) }",
    "mutable default": WORD + "{ a: appended(word: $word) b: appended(word: $word) }",
    "reserved parameters": WORD + "{ otherNames(word: $word) }",
    "returned exception": "{ returnedError }",
    "relay node": "query ($id: ID!) { node(id: $id) { id ... on Fruit { __typename } } }",
    "relay connection": "{ fruits(first: 2) { edges { cursor node { id } } pageInfo { hasNextPage } } }",
    "introspection": graphql.get_introspection_query(),
    **{
        f"attribute: {case}": f'{{ odd(case: "{case}") {{ text number {{ value }} numbers vanishing }} }}'
        for case in ODD
    },
    "feed from a generator": "subscription { numbers { value } }",
    "permission on the feed": "subscription ($n: Int!) { guarded(upto: $n) }",
    "permission beneath a feed": "subscription { numbers { secret } }",
    "info in a feed": "subscription { numbers { about } }",
    "loader in a feed": "subscription { numbers { byFuture(add: 1) { value } } }",
    "feed from an iterator": "subscription { countdown }",
    "yielded exception": "subscription { faulty }",
}
WITH_ERRORS = {
    "permission, asynchronous",
    "list of futures",
    "late fault in a nullable field",
    "late fault that nulls a parent",
    "late fault that nulls everything",
    "interface, is_type_of and cast",
    "is_type_of on an object",
    "resolve_type",
    "union and generic",
    "maybe, with a null variable",
    "returned exception",
    "attribute: exception",
    "attribute: generator",
    "attribute: no list",
    "attribute: vanishing",
    "yielded exception",
}
"""Bob is refused every permission too. Any other error is a fault of this schema, on which both would agree."""
VARIABLES = {"word": "hello", "n": 12, "suit": "PIKES", "null": None, "id": str(relay.GlobalID("Fruit", "3"))}


@pytest.fixture(autouse=True)
def no_time_slices(monkeypatch):
    """The end of a slice lets a loader send its batch early, so batches would depend on the machine's speed."""
    monkeypatch.setattr(effort, "TIME_SLICE_SECONDS", math.inf)


def gateway_of(schema=SCHEMA):
    return Gateway(schema._schema)


async def ours(document, context, gateway=None):
    gateway = gateway or gateway_of()
    request = {"query": document, "variables": VARIABLES, "extensions": EXTENSIONS}
    operation = await gateway.prepare(request, context)
    return [json.loads(response.text) async for response in gateway.responses(operation, context)]


async def theirs(document, context, schema=SCHEMA):
    results = await schema.stream(document, VARIABLES, context, operation_extensions=EXTENSIONS)
    return [result async for result in results]


def assert_same(responses, results):
    """Messages are compared only where Strawberry words one for the client. The server masks the others."""
    assert json.dumps([each.get("data") for each in responses]) == json.dumps([each.data for each in results])
    for response, result in zip(responses, results, strict=True):
        errors = {tuple(error["path"]): error for error in response.get("errors", ())}
        assert sorted(errors, key=str) == sorted(
            (tuple(error.path) for error in result.errors or ()), key=str
        )
        for twin in result.errors or ():
            error = errors[tuple(twin.path)]
            assert error["locations"] == twin.formatted["locations"]
            if isinstance(twin.original_error, strawberry.exceptions.StrawberryGraphQLError):
                assert error["message"] == twin.message
                assert error["extensions"].items() >= twin.extensions.items()
            else:
                assert error["extensions"] == {"code": "INTERNAL"}


@pytest.mark.parametrize("name", ["ann", "bob"])
@pytest.mark.parametrize("feature", DOCUMENTS)
async def test_the_responses_are_strawberrys(feature, name):
    responses = await ours(DOCUMENTS[feature], caller(name))

    assert_same(responses, await theirs(DOCUMENTS[feature], caller(name)))
    is_refused = name == "bob" and feature.startswith("permission")
    assert ("errors" in responses[0]) == (is_refused or feature in WITH_ERRORS)


@pytest.mark.parametrize(
    "document",
    [
        "{ given(maybe: null) }",
        "{ given(search: {maybe: null}) }",
        '{ given(either: {left: 1, right: "r"}) }',
        "query ($n: Int) { given(either: {left: $n}) }",
        "{ numbers { hidden } }",
        "{ numbers { ... @defer { value } } }",
    ],
)
async def test_a_document_is_invalid_for_strawberrys_reasons(document):
    (result,) = await theirs(document, caller())

    with pytest.raises(BadRequest) as refused:
        await ours(document, caller())

    assert [error["message"] for error in refused.value.errors] == [error.message for error in result.errors]


@pytest.mark.parametrize(
    "config",
    [
        StrawberryConfig(default_resolver=lambda source, name: source[name]),
        StrawberryConfig(default_resolver=dict.get, auto_camel_case=False, sort_schema=True),
    ],
)
async def test_a_default_resolver_and_other_settings_are_honoured(config):
    @strawberry.type
    class Row:
        value: int

    @strawberry.type
    class Root:
        @strawberry.field
        def row(self) -> Row:
            return {"value": 1}

    schema, document = strawberry.Schema(Root, config=config), "{ row { value } }"

    responses = await ours(document, caller(), gateway_of(schema))

    assert responses == [{"data": {"row": {"value": 1}}}]
    assert_same(responses, await theirs(document, caller(), schema))


@pytest.mark.parametrize(
    ("document", "log"),
    [
        ("{ numbers { byFuture(add: 0) { byFuture(add: 10) { value } } } }", [[0, 1, 2], [10, 11, 12]]),
        ("{ numbers { byCoroutine(add: 0) { byCoroutine(add: 10) { value } } } }", [[0, 1, 2], [10, 11, 12]]),
        ("{ a: number(n: 7) { value } numbers { byFuture(add: 0) { value } } }", [[0, 1, 2, 7]]),
        ("{ numbers { batched } }", [[0, 1, 2]]),
        ("mutation { a: note(n: 1) { batched } b: note(n: 2) { batched } }", ["note 1", [1], "note 2", [2]]),
    ],
)
async def test_loads_are_batched_as_under_strawberry(document, log):
    our_caller, their_caller = caller(), caller()

    assert_same(await ours(document, our_caller), await theirs(document, their_caller))

    assert our_caller.log == their_caller.log == log


async def test_a_sequential_resolver_is_awaited_one_call_at_a_time():
    context = caller()

    await ours("{ numbers { sequential } }", context)

    assert context.log == [[0], [1], [2]]


async def test_a_refused_permission_has_the_code_forbidden():
    (response,) = await ours(DOCUMENTS["permission, with a variable"], caller("bob"))

    assert response["data"] == {"guarded": None}
    assert [(e["message"], e["extensions"]) for e in response["errors"]] == [
        ("only Ann may", {"code": "FORBIDDEN"})
    ]


@pytest.mark.parametrize("selection", ["secret", "about"])
async def test_a_text_that_depends_on_its_caller_is_not_shared(selection):
    gateway, document = gateway_of(), f"subscription {{ numbers(upto: 1) {{ {selection} }} }}"
    await ours(document, caller("ann"), gateway)

    assert_same(await ours(document, caller("bob"), gateway), await theirs(document, caller("bob")))


@pytest.mark.parametrize("selection", ["value", "plusHidden"])
async def test_any_other_text_is_rendered_once(selection):
    gateway, request = gateway_of(), {"query": f"subscription {{ numbers(upto: 1) {{ {selection} }} }}"}

    first, second = [
        response.text
        for context in (caller("ann"), caller("bob"))
        async for response in gateway.responses(await gateway.prepare(request, context), context)
    ]

    assert first is second


async def test_leaving_a_feed_closes_its_generator():
    gateway, context = gateway_of(), caller()
    responses = gateway.responses(
        await gateway.prepare({"query": DOCUMENTS["feed from a generator"]}, context), context
    )
    await anext(responses)

    await responses.aclose()

    assert context.log == ["closed"]


def test_every_feed_of_the_server_shares_its_texts_unless_it_asks_for_the_callers_match():
    reached, readers = [executable_schema.subscription_type], set()
    for parent in reached:
        for name, definition in getattr(parent, "fields", {}).items():
            if may_read_context(definition):
                readers.add(f"{parent.name}.{name}")
            if (inner := graphql.get_named_type(definition.type)) not in reached and inner.name != "Match":
                reached.append(inner)

    of_the_callers_site = {"Tournament.link", "Tournament.qrCode"}
    of_a_later_moment = {
        "Entry.match",
        "Player.rating",
        "Player.ratings",
        "Rating.history",
        "TournamentTable.live",
    }
    assert readers == SAME_FOR_EVERY_CALLER | of_the_callers_site | of_a_later_moment


async def test_nested_interfaces_share_their_compiled_selections():
    document = "{ pets { " + "friend { " * 17 + "name" + " }" * 19

    plan = (await gateway_of().prepare({"query": document}, caller())).plan

    cat, dog = plan.root.fields[0].output.item.selections.values()
    assert cat.fields[0].output.selections["Cat"] is dog.fields[0].output.selections["Cat"]
