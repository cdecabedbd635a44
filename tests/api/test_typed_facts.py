"""Each fact has a GraphQL type, and what stays JSON has a schema."""

import os

import pytest
from graphql import build_schema, find_breaking_changes, validate_schema
from jsonschema import Draft202012Validator

from api.execution.operations import Operations
from api.schema.facts.naming import field_names
from application.matches.game_description import describe
from domain.match.views.perspective import SeenEntry
from domain.shared.canonical import plain
from domain.table.visibility import OPEN, SPECTATOR
from ludolog._runtime.records import verified
from tests.support.matches import position, start
from tests.support.pinned import folder_of, pinned_records, shipped_games
from tests.support.schema import every_detail, executable_schema, served_schema
from tests.support.server import REPOSITORY, Server

each_game = pytest.mark.parametrize("game", shipped_games(), ids=lambda game: game.id)


def details_of_the_last_entry(client, match, selection):
    log = client.match(
        match, f"log(after: {client.version(match) - 1}) {{ facts {{ details {selection} }} }}"
    )["log"]
    return [fact["details"] for fact in log[0]["facts"]]


def test_a_secret_field_is_null_for_whoever_may_not_know_it(any_server):
    alice, bob = players = any_server.players(2)
    match = start(players, position=position({"deck": ["charms"] * 2}, {}))
    alice.play(match, "draw_card")
    selection = "{ __typename name ... on DuelCardsDrawn { seat count cards } }"
    public = {"__typename": "DuelCardsDrawn", "name": "cards_drawn", "seat": 0, "count": 1}

    assert details_of_the_last_entry(alice, match, selection) == [public | {"cards": ["charms"]}]
    assert details_of_the_last_entry(bob, match, selection) == [public | {"cards": None}]


def test_one_document_may_ask_for_every_fact_of_every_game(any_server):
    names = [
        each.name for each in executable_schema.get_possible_types(executable_schema.type_map["FactDetails"])
    ]
    selection = "{ " + " ".join(f"... on {name} {{ __typename name }}" for name in names) + " }"
    players = any_server.players(2)

    assert len(names) > 80
    assert {"__typename": "TurnStarted", "name": "turn_started"} in details_of_the_last_entry(
        players[0], start(players), selection
    )


def closed(schema):
    """The published schemas allow further keys, for later releases. Today's values must have none."""
    if isinstance(schema, dict):
        schema = {key: closed(value) for key, value in schema.items()}
        return schema | {"additionalProperties": False} if schema.get("type") == "object" else schema
    return schema


def assert_all_fit(schema, values):
    distinct = list({repr(value): value for value in values if value}.values())
    assert (schema is None) == (distinct == [])
    if schema:
        Draft202012Validator.check_schema(schema)
        validator = Draft202012Validator(closed(schema))
        assert [value for value in distinct if not validator.is_valid(value)] == []


@each_game
def test_all_that_whole_matches_show_fits_its_type_or_schema(game):
    document = f'{{ match(id: "") {{ log {{ facts {{ details {every_detail(game.id.title())} }} }} }} }}'
    selection = Operations(executable_schema).prepare(document, None, {}).plan.root
    for _ in ("match", "log", "facts"):
        output = selection.fields[0].output
        (selection,) = (output.item or output).selections.values()
    told, pending, marks, figures = set(), [], [], []

    for applied in (each for path in pinned_records(folder_of(game)) for each in verified(path).applied):
        entry = SeenEntry(applied, OPEN, undone=False)
        for fact in (*entry.facts, *SeenEntry(applied, SPECTATOR, undone=False).facts):
            details = selection.serialize(fact)["details"]
            told.add(details.pop("__typename"))
            sent = {name.partition("_")[0]: value for name, value in details.items() if value is not None}
            named = {field_names([key])[key]: value for key, value in fact.data.items() if value is not None}
            assert sent == named | {"name": fact.name}
        pending.append(entry.pending)
        for piece in (piece for change in entry.changes for piece in change.added):
            marks.append(plain(dict(piece.marks)))
            figures.append(piece.figures)

    described = describe(game)
    assert "UndeclaredFact" not in told and len(told) > 10
    assert_all_fit(described.pending_schema, pending)
    assert_all_fit(described.marks_schema, marks)
    assert_all_fit(described.figures_schema, figures)
    assert_all_fit(described.traits_schema, [plain(kind.traits) for kind in described.catalogue])
    assert_all_fit(described.square_traits_schema, [square.traits for square in described.board])


def test_the_schemas_are_served_where_a_game_declares_them(any_server):
    document = "query ($id: ID!) { game(id: $id) { pendingSchema marksSchema figuresSchema traitsSchema } }"

    duel, undeclared = (any_server.client().query(document, id=game) for game in ("duel", "odd_one_out"))

    assert duel["marksSchema"]["properties"] == {"damage": {"type": "integer"}}
    assert duel["pendingSchema"]["$defs"]["Picking"]["required"] == ["effect", "left", "spell"]
    assert set(undeclared.values()) == {None}


@pytest.fixture(scope="module")
def unruly(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unruly")
    (metadata := folder / "unruly-1.dist-info").mkdir()
    (metadata / "METADATA").write_text("Metadata-Version: 2.1\nName: unruly\nVersion: 1\n")
    games = (f"{name} = tests.games.unruly:{name}" for name in ("Unruly", "Digits", "Twin", "Hidden"))
    (metadata / "entry_points.txt").write_text("\n".join(["[ludolog.games]", *games]))
    with Server(
        str(folder / "ludolog.db"), env={"PYTHONPATH": f"{REPOSITORY}{os.pathsep}{folder}"}
    ) as server:
        yield server


def test_no_name_of_a_plug_in_breaks_the_schema_or_takes_one_of_ours(unruly):
    schema = served_schema(unruly.client())

    assert validate_schema(schema) == []
    assert find_breaking_changes(build_schema((REPOSITORY / "schema.graphql").read_text()), schema) == []
    assert {
        "MatchSummary_",
        "MatchFact",
        "Game7WondersTyped",
        "DuelCardsDrawn_",
        "GameDuelCardsDrawn",
    } <= set(schema.type_map)
    assert unruly.client().query('{ game(id: "match") { pendingSchema } }') == {"pendingSchema": None}


def test_each_annotation_of_a_plug_in_has_its_type(unruly):
    fields = served_schema(unruly.client()).type_map["MatchTyped"].fields

    assert {name: str(field.type) for name, field in fields.items()} == {
        "name": "String!",
        "ratio": "Float!",
        "flag": "Boolean!",
        "colour": "String!",
        "side": "String!",
        "grid": "[[Int]!]!",
        "pair": "[JSON]!",
        "either": "JSON",
        "point": "JSON",
        "anything": "JSON",
        "counts": "JSON",
        "forNobody": "Int",
        "forOne": "Int",
        "seat": "Int!",
    }


def test_every_field_of_a_plug_in_can_be_read(unruly):
    player = unruly.register()
    player.play(match := start([player], "match"), "go")
    selection = """{ __typename name
        ... on MatchSummary_ { name_ id_ typename lifeLost lifeLost_ degats field isTypeOf _2ndTry }
        ... on MatchTyped { ratio colour grid pair forNobody forOne } }"""

    summary, typed, *others = details_of_the_last_entry(player, match, selection)

    assert list(summary.values()) == ["MatchSummary_", "summary", "a name", *range(1, 9)]
    assert list(typed.values())[2:] == [0.5, "red", [[1, None]], [1, "a"], None, 2]
    assert [(each["__typename"], each["name"]) for each in others] == [
        ("MatchFact", "★"),
        ("MatchCardsDrawn", "cards_drawn"),
        ("UndeclaredFact", "stray"),
    ]
