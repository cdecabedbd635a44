"""The examples in the analysts' pages work as they are written, and agree with a count over the exports."""

import json
import re
import shlex
import tomllib
from collections import Counter

import duckdb
import pytest

from ludolog._runtime.games import installed_games
from projections.export.tables import TABLES
from tests.projections.plugins import installed
from tests.support.server import REPOSITORY, Server, run_ludolog
from tests.support.stores import execute

PAGES = ("analytics", "feed", "projections", "reviews")
GUIDE = "\n".join((REPOSITORY / f"docs/{page}.md").read_text(encoding="utf-8") for page in PAGES)
MATCHES = 20


def example(heading, language):
    return re.search(rf"# {re.escape(heading)}\n.*?```{language}\n(.*?)```", GUIDE, re.DOTALL)[1]


def run_commands(heading, database, folder):
    for line in example(heading, "sh").splitlines():
        words = [
            str(folder / word) if word.endswith((".parquet", ".jsonl")) else word
            for word in shlex.split(line)
        ]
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


def test_the_example_projection_counts_every_match(trial, folder):
    (folder / "my_package.py").write_text(example("Your own projections", "python"))
    declared = tomllib.loads(example("Your own projections", "toml"))["project"]["entry-points"][
        "ludolog.projections"
    ]

    run_ludolog("projections", "update", "activity", "--database", trial, env=installed(folder, **declared))

    assert execute(trial, "SELECT sum(matches) FROM activity__days") == [(MATCHES,)]


def test_the_feeds_examples_give_the_same_moves_with_the_listed_fields(trial, folder):
    run_commands("From the command line", trial, folder)
    lines = [json.loads(line) for line in (folder / "moves.jsonl").read_text().splitlines()]

    with Server(trial) as server:
        page = server.client().query(example("Positions", "graphql"))

    assert page["hasMore"]
    assert [each["position"] for each in page["events"]] == [line["position"] for line in lines[:100]]
    for row, fields in (("At the top", lines[0]), ("In `entry`", lines[0]["entry"])):
        listed = re.sub(r"\(.*?\)", "", re.search(rf"^\| {row} \| (.*) \|$", GUIDE, re.MULTILINE)[1])
        assert re.findall(r"`(\w+)`", listed) == list(fields)


def test_a_simulated_match_is_forked_as_the_example_says(trial):
    with Server(trial) as server:
        player = server.register()
        match = player.matches(filter={"status": "SEALED"})["edges"][0]["node"]["id"]
        fork = player.query(example("Playing on from here", "graphql"), match=match)["matchId"]

        assert player.match(fork, "fork { matchId version }") == {"fork": {"matchId": match, "version": 12}}


@pytest.mark.parametrize("game", ["Duel", "Battle", "Dragons", "Dédé"])
def test_a_reviews_calibration_is_the_measured_one(game):
    measured = re.search(rf"^\| {game} \| \d+ \| (\d+)%", GUIDE, re.MULTILINE)[1]

    assert installed_games().game(game.replace("é", "e")).estimator.calibration == int(measured) / 100


@pytest.mark.parametrize("table", TABLES)
def test_every_exported_column_is_listed_in_order(table):
    exports = GUIDE.split("\n## Exports\n")[1]
    listed = re.search(rf"^\| `{table}` \|.*\| (.*) \|$", exports, re.MULTILINE)[1]

    assert re.findall(r"`(\w+)`", listed) == list(TABLES[table].own_columns)
