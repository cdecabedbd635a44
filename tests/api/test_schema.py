"""The schema is committed and documented, and can be explored with no internet."""

import re

import pytest
from graphql import (
    build_schema,
    find_breaking_changes,
    parse,
    validate,
)

from tests.support.schema import served_schema
from tests.support.server import REPOSITORY, run_ludolog

COMMITTED = REPOSITORY / "schema.graphql"


def test_the_committed_schema_is_the_one_printed_and_served(any_server):
    committed = COMMITTED.read_text()
    printed = run_ludolog(
        "schema", env={"PYTHONPATH": str(REPOSITORY)}
    ).stdout  # Without the tests' own games.

    assert printed == committed, "run: ludolog schema > schema.graphql"
    assert find_breaking_changes(build_schema(committed), served_schema(any_server.client())) == []


def test_every_type_and_field_has_a_description(any_server):
    types = {
        name: t
        for name, t in served_schema(any_server.client()).type_map.items()
        if not name.startswith("__")
    }
    fields = {f"{name}.{key}": f for name, t in types.items() for key, f in getattr(t, "fields", {}).items()}

    assert "Match.view" in fields
    assert [name for name, part in (types | fields).items() if not part.description] == []


def test_graphiql_and_all_that_it_loads_come_from_the_server(any_server):
    page = any_server.http.get("/graphql", headers={"Accept": "text/html"})
    loaded = re.findall(r'(?:src|href)="(?!data:)([^"]+)"', page.text)

    assert "/static/graphiql/start.js" in loaded
    assert all(path.startswith("/static/") for path in loaded)
    assert {any_server.http.get(path).status_code for path in loaded} == {200}


@pytest.mark.parametrize("page", ["api.md", "accounts.md", "clients.md"])
def test_the_examples_in_the_manual_fit_the_schema(page):
    schema = build_schema(COMMITTED.read_text())
    examples = re.findall(r"```graphql\n(.*?)```", (REPOSITORY / "docs" / page).read_text(), re.DOTALL)

    assert examples
    assert [error.message for example in examples for error in validate(schema, parse(example))] == []
