"""The examples in docs/analytics.md work as they are written, and agree with a count over the exports."""

import re
import shlex
from collections import Counter

import duckdb
import pytest

from ludolog._runtime.store import open_store
from projections.engine.follower import Follower
from projections.export.tables import TABLES
from tests.support.server import REPOSITORY, Server, run_ludolog
from tests.support.stores import execute

GUIDE = (REPOSITORY / "docs/analytics.md").read_text(encoding="utf-8")
MATCHES = 20


def example(heading, language):
    return re.search(rf"# {re.escape(heading)}\n.*?```{language}\n(.*?)```", GUIDE, re.DOTALL)[1]


def run_commands(heading, database, folder):
    for line in example(heading, "sh").splitlines():
        words = [str(folder / word) if word.endswith(".parquet") else word for word in shlex.split(line)]
        done = run_ludolog(*words[1:], "--database", database)
        assert done.returncode == 0, done.stderr


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("guide")


@pytest.fixture(scope="module")
def trial(folder):
    """The store of the guide's experiment, whose exports are in `folder`."""
    database = str(folder / "ludolog.db")
    run_commands("Three questions", database, folder)
    run_commands("Does the first creature decide the match?", database, folder)
    return database


@pytest.fixture
def ask_duckdb(trial, folder, monkeypatch):
    monkeypatch.chdir(folder)
    with duckdb.connect() as connection:
        yield lambda query: connection.execute(query).fetchall()


def test_graphql_says_how_often_going_first_wins(trial, ask_duckdb):
    wins = dict(ask_duckdb("SELECT turn_order, count_if(won) FROM 'seats.parquet' GROUP BY turn_order"))

    with Server(trial) as server:
        stats = server.client().query(example("Does going first win too often?", "graphql"))

    assert stats["matches"] == MATCHES
    rates = [(rate["key"], rate["played"], rate["won"]) for rate in stats["winRates"]]
    assert rates == [("1", MATCHES, wins[1]), ("2", MATCHES, wins[2])]


def test_sql_says_which_deck_wins(trial, ask_duckdb):
    wins = dict(ask_duckdb("SELECT seat, count_if(won) FROM 'seats.parquet' GROUP BY seat"))

    rows = execute(trial, example("Which deck wins?", "sql"))

    assert sorted(rows) == [("cauldron", MATCHES, wins[1]), ("menagerie", MATCHES, wins[0])]


def test_duckdb_says_how_often_the_first_creature_wins(ask_duckdb):
    winners = dict(ask_duckdb("SELECT match_id, seat FROM 'seats.parquet' WHERE won"))
    first = {}
    for match, name, seat in ask_duckdb("SELECT match_id, name, seat FROM 'facts.parquet'"):
        if name == "creature_played":
            first.setdefault(match, seat)
    won = Counter(winners[match] == seat for match, seat in first.items())

    rows = ask_duckdb(example("Does the first creature decide the match?", "sql"))

    assert first
    assert rows == [(won.total(), won[True])]


def test_the_example_projection_counts_every_match(trial):
    defined = {}
    exec(example("Adding a projection", "python"), defined)

    with open_store(trial) as store:
        follower = Follower(defined["Days"](), store.log, store.database.transaction)
        with store.database.exclusively() as connection:
            follower.install(connection)
        follower.catch_up()

    assert execute(trial, "SELECT sum(matches) FROM days") == [(MATCHES,)]


@pytest.mark.parametrize("table", TABLES)
def test_every_exported_column_is_listed_in_order(table):
    exports = GUIDE.split("\n## Exports\n")[1]
    listed = re.search(rf"^\| `{table}` \|.*\| (.*) \|$", exports, re.MULTILINE)[1]

    assert re.findall(r"`(\w+)`", listed) == list(TABLES[table].own_columns)
