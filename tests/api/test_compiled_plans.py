"""Generated selections get the same answer from our compiled plans as from Strawberry's own executor."""

import json
from contextlib import aclosing
from random import Random

import graphql
import pytest

from api.context import Context
from api.errors import BadRequest, errors_for
from api.gateway import Gateway
from application.write.request import Request
from domain.match import commands
from domain.match.dispute import ChanceAfterRewind
from domain.table.facts import TurnStarted
from ludolog._runtime.services import running
from ludolog._runtime.settings import Settings
from ludolog._runtime.store import open_store
from ludolog.cli.serve import serve
from tests.support.schema import executable_schema, schema

_LEFT_OUT = {"now", "lastUsedAt", "board"}  # Two change between the runs, and the other is only long.
_ARGUMENTS = {
    "match": ["id: $match", 'id: "nonsense"'],
    "game": ['id: "duel"', 'id: "chess"'],
    "player": ['name: "Ann"', 'name: ""'],
    "view": ["version: 5", "version: $number", "seat: 1", "open: $yes", "version: null"],
    "log": ["first: 3, after: 3", "first: $number", "after: 99", "first: 9"],
    "rewindPreview": ["to: 4", "to: $number"],
    "steps": ["chance: SAME", "chance: FRESH"],
    "matches": ["first: 2", "first: -1", "filter: {status: PLAYING}"],
    "events": ["first: 3", 'after: "nonsense"', "first: 2, filter: {kinds: [MOVED]}"],
    "leaderboard": ['game: "duel"', 'game: "chess"'],
    "playerById": ['id: "nobody"'],
    "rating": ['game: "duel"', 'game: "chess"'],
    "ratings": ["asOf: null", 'asOf: "soon"'],
    "history": ["first: 2", "first: -1"],
    "tournament": ["id: $match", 'id: "nonsense"'],
    "tournaments": ["first: 2", "first: 99"],
    "stats": ['game: "duel"'],
    "winRates": ['by: "deck"', 'by: "luck"'],
    "play": [
        'matchId: $match, move: "draw_card", commandId: "again"',
        'matchId: $match, move: "fly"',
        "matchId: $match, move: $move",
    ],
}
_VARIABLES = {
    "match": "ID!",
    "move": "String!",
    "yes": "Boolean!",
    "no": "Boolean = false",
    "number": "Int! = 2",
}
_FACTS = [
    "TurnStarted { __typename turn }",
    "DuelCardsDrawn { name seat cards }",
    "FactDetails { ... on TurnStarted { seat } }",
    "BattleCardsDrawn { count }",
]
_DIRECTIVES = [""] * 8 + ["@skip(if: $yes)", "@include(if: $yes)", "@skip(if: $no)", "@include(if: false)"]


class Selections:
    def __init__(self, seed):
        self.random, self.fragments, self.aliases = Random(seed), [], 0

    def document(self, kind, root):
        text = " ".join([root(self), *self.fragments])
        declared = ", ".join(f"${name}: {type_}" for name, type_ in _VARIABLES.items() if f"${name}" in text)
        return f"{kind} Generated{f'({declared})' if declared else ''} {text}"

    def of(self, name, depth=0):
        type_ = executable_schema.get_type(name)
        return "{ " + " ".join(self.one(type_, depth) for _ in range(self.random.randint(1, 4))) + " }"

    def one(self, type_, depth):
        random, directive = self.random, self.random.choice(_DIRECTIVES)
        is_union = graphql.is_union_type(type_)
        if random.random() < 0.1 or depth > 5:
            return f"__typename {directive}"
        if type_.name == "FactDetails" and random.random() < 0.7:
            self.fragments.append(f"fragment F{len(self.fragments)} on {random.choice(_FACTS)}")
            return f"...F{len(self.fragments) - 1} {directive}"
        if is_union or random.random() < 0.15:
            on = random.choice(type_.types).name if is_union else type_.name
            inner = self.of(on, depth + 1)
            if random.random() < 0.5:
                return f"... on {on} {directive} {inner}"
            self.fragments.append(f"fragment F{len(self.fragments)} on {on} {inner}")
            return f"...F{len(self.fragments) - 1} {directive}"
        return self.field(type_, random.choice(sorted(type_.fields.keys() - _LEFT_OUT)), depth, directive)

    def field(self, type_, name, depth=0, directive=""):
        definition = type_.fields[name]
        named = graphql.get_named_type(definition.type)
        arguments = f"({self.random.choice(_ARGUMENTS[name])})" if definition.args else ""
        alias = ""
        if arguments or self.random.random() < 0.2:
            self.aliases += 1
            alias = f"a{self.aliases}: "
        inner = "" if graphql.is_leaf_type(named) else self.of(named.name, depth + 1)
        return f"{alias}{name}{arguments} {directive} {inner}"


@pytest.fixture
async def played(tmp_path, monkeypatch):
    """A player's context, and a match with a move, a rewind, and a fact whose wording raises."""
    monkeypatch.setattr(TurnStarted, "text", lambda self: str(1 / (self.turn - 3)))
    with open_store(str(tmp_path / "ludolog.db")) as store:
        async with running(
            store, Settings(**serve.make_context("serve", ["--no-rate-limit"]).params)
        ) as services:
            tokens = [services.registration.register(name).token for name in ("Ann", "Bob")]
            sessions = [await services.sessions.authenticate(token) for token in tokens]
            ann, bob = (session.player for session in sessions)
            terms = commands.Create(
                "duel", 2, position={"zones": [{"name": "creatures", "seat": 0, "pieces": ["surly_hound"]}]}
            )
            match = (await services.match_commands.create(Request(ann.id, terms))).aggregate.id
            for sender, command, command_id in [
                (ann, commands.Join(), None),
                (bob, commands.Join(), None),
                (ann, commands.Play("draw_card"), "again"),
                (ann, commands.RaiseDispute(4, "a slip", ChanceAfterRewind.SAME), None),
                (bob, commands.AnswerDispute(f"{match}:6", True), None),
            ]:
                accepted = await services.match_commands.submit(
                    match, Request(sender.id, command, command_id)
                )
            await services.match_list.read(lambda: None, accepted.position)
            yield Context(services, "here", sessions[0]), str(match)


def nulled_by(path, data):
    """The part of an error's path that leads to the null which it caused."""
    for length, step in enumerate(path):
        if data is None:
            return tuple(path[:length])
        data = data[step]
    return tuple(path)


def assert_same(ours, theirs, document):
    ours = json.loads(ours)
    assert json.dumps(ours["data"]) == json.dumps(theirs.data), document
    # When several faults null the same value, the specification lets an executor stop at any one of them.
    errors, their_errors = ours.get("errors", []), {tuple(error.path): error for error in theirs.errors or ()}
    assert {nulled_by(e["path"], ours["data"]) for e in errors} == {
        nulled_by(p, theirs.data) for p in their_errors
    }
    for error in errors:
        if twin := their_errors.get(tuple(error["path"])):
            assert error["extensions"]["code"] == errors_for(twin.original_error)[0]["extensions"]["code"], (
                document
            )
            assert error["locations"] == twin.formatted["locations"], document
    return bool(errors)


async def generated(kind, root, count, context, match):
    gateway = Gateway(executable_schema)
    for seed in range(count):
        document = Selections(seed).document(kind, root)
        for yes in (True, False):  # The second run of a document must not reuse the first one's plan.
            variables = {
                "match": match,
                "move": "swim",
                "yes": yes,
                **({"number": 99} if seed % 3 == 0 else {}),
            }
            try:
                yield (
                    gateway,
                    await gateway.prepare({"query": document, "variables": variables}, context),
                    document,
                    variables,
                )
            except BadRequest as refused:
                assert "at most" in refused.errors[0]["message"] or "cost" in refused.errors[0]["message"], (
                    document
                )


def only(type_, name):
    return lambda selections: f"{{ {selections.field(executable_schema.get_type(type_), name)} }}"


def some_facts(selections):
    facts = f"facts {{ details {selections.of('FactDetails')} }}"
    return f"{{ match(id: $match) {{ log(first: 9, after: $number) {{ {facts} }} }} }}"


def a_move(selections):
    """A field can fail only beneath the match of an accepted move, which chance alone seldom reaches."""
    if selections.random.random() < 0.7:
        return only("Mutation", "play")(selections)
    return f"{{ play({_ARGUMENTS['play'][0]}) {{ ... on Accepted {{ match {selections.of('Match')} }} }} }}"


@pytest.mark.parametrize(
    ("kind", "root"),
    [
        ("query", lambda selections: selections.of("Query")),
        ("query", only("Query", "match")),
        ("query", some_facts),
        ("mutation", a_move),
    ],
    ids=["any query", "a match", "typed facts", "a mutation"],
)
async def test_both_paths_give_the_same_answer(played, kind, root):
    context, match = played
    had_errors = []
    async for gateway, operation, document, variables in generated(kind, root, 150, context, match):
        ours = await gateway.answer(operation, context)
        had_errors.append(assert_same(ours, await schema.execute(document, variables, context), document))

    assert len(had_errors) > 250
    assert set(had_errors) == {True, False}


async def test_both_paths_give_the_same_feed(played):
    context, match = played
    had_errors = []

    def root(selections):
        after = selections.random.choice(["", ", after: 3"])
        return f"{{ log: matchLog(matchId: $match{after}) {selections.of('Entry')} }}"

    async for gateway, operation, document, variables in generated("subscription", root, 100, context, match):
        ours, theirs = (
            gateway.responses(operation, context),
            await schema.subscribe(document, variables, context),
        )
        async with aclosing(ours), aclosing(theirs):
            had_errors += [
                assert_same((await anext(ours)).text, await anext(theirs), document) for _ in range(5)
            ]

    assert set(had_errors) == {True, False}


async def test_both_paths_give_the_same_introspection(played):
    context, _ = played
    gateway, document = Gateway(executable_schema), graphql.get_introspection_query()

    ours = await gateway.answer(await gateway.prepare({"query": document}, context), context)

    assert not assert_same(ours, await schema.execute(document), "introspection")
