"""`ludolog export`: what it holds, in every format, and how it fails."""

import csv
import json
import sys
from contextlib import closing

import duckdb
import pytest
from click.testing import CliRunner

from application.store.errors import Unavailable
from ludolog.cli import main
from projections.export import selection
from projections.export.formats import FORMATS
from projections.export.tables import TABLES, Type
from tests.support.matches import start
from tests.support.rewinds import start_three
from tests.support.server import run_ludolog
from tests.support.whole_matches import seal

LABEL = '=Dédé, "1"'


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def parsed(text):
    return [json.loads(line) for line in text.splitlines()]


def exported(database, *arguments):
    done = run("export", *arguments, "--database", database)
    assert done.exit_code == 0, done.stderr
    return parsed(done.stdout)


def simulate(database, matches):
    done = run(
        "simulate", "duel", "--matches", matches, "--label", LABEL, "--jobs", 1, "--database", database
    )
    assert done.exit_code == 0, done.stderr


@pytest.fixture(scope="module")
def simulated(tmp_path_factory):
    database = tmp_path_factory.mktemp("simulated") / "ludolog.db"
    simulate(database, 3)
    return database


@pytest.mark.parametrize("table", TABLES)
def test_every_format_holds_the_same_columns_and_values(simulated, tmp_path, table):
    rows, columns = exported(simulated, table), TABLES[table].columns
    for name in ("out.csv", "out.parquet"):
        exported(simulated, table, "--output", tmp_path / name)
    selected = ", ".join(
        f"strftime(make_timestamp(epoch_us(\"{name}\")), '%Y-%m-%dT%H:%M:%S.%gZ')"
        if kind is Type.TIME
        else f'"{name}"'
        for name, kind in columns.items()
    )

    def cell(value):
        spelled = "" if value is None else value if isinstance(value, str) else json.dumps(value)
        return f"'{LABEL}" if value == LABEL else spelled

    assert {tuple(row) for row in rows} == {tuple(columns)}
    with closing(duckdb.connect()) as duck:
        parquet = duck.read_parquet(str(tmp_path / "out.parquet"))
        assert parquet.columns == list(columns)
        assert parquet.select(selected).fetchall() == [tuple(row.values()) for row in rows]
    assert (tmp_path / "out.csv").read_bytes().startswith(b"\xef\xbb\xbfsealed_position")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.DictReader(file)) == [{name: cell(v) for name, v in row.items()} for row in rows]


def test_a_facts_piece_is_the_card_that_it_names(simulated):
    facts = [(fact["piece"], json.loads(fact["data"])) for fact in exported(simulated, "facts")]

    named = [(piece, data["card"]) for piece, data in facts if data.keys() == {"seat", "card"}]

    assert named
    assert all(piece == card for piece, card in named)
    assert {piece for piece, data in facts if "turn" in data} == {None}


def test_resuming_neither_misses_nor_repeats_a_match(database, monkeypatch):
    monkeypatch.setattr(selection, "_PAGE", 2)
    simulate(database, 2)
    first = run("export", "matches", "--database", database)
    simulate(database, 5)

    rest = exported(database, "matches", "--after", first.stderr.split()[-1])

    assert len(rest) == 3
    assert parsed(first.stdout) + rest == exported(database, "matches")


@pytest.mark.parametrize(
    ("flag", "matching", "other"),
    [("--game", "duel", "dragons"), ("--origin", "simulated", "live"), ("--label", LABEL, "other")],
)
def test_a_filter_keeps_only_its_matches(simulated, flag, matching, other):
    assert len(exported(simulated, "matches", flag, matching)) == 3
    assert exported(simulated, "matches", flag, other) == []


def test_private_matches_need_asking_for_and_unsealed_ones_never_appear(own_server, database):
    players = own_server.players(2)
    invited = {"private": True, "players": [player.id for player in players]}
    public, private, unsealed = start(players), start(players, **invited), start(players)
    for match in (private, public, unsealed):
        players[0].resign(match)
    for match in (private, public):
        seal(players, match)

    def seats(*flags):
        return [(s["match_id"], s["won"], s["conceded"]) for s in exported(database, "seats", *flags)]

    assert seats() == [(public, False, True), (public, True, False)]
    assert seats("--include-private") == [(private, False, True), (private, True, False), *seats()]


def test_a_void_match_is_exported_with_its_undone_moves_marked(own_server, database):
    arbiter, *players = own_server.players(4)
    match, _ = start_three(players, arbiter=arbiter.id)
    players[0].play(match, "choose fist")
    players[0].undo(match)
    players[0].play(match, "choose palm")
    arbiter.close(match)
    if arbiter.status(match) != "SEALED":
        seal(players, match)

    def rows(table):
        return parsed(run_ludolog("export", table, "--database", database).stdout)

    assert [(m["end_reason"], m["moves"], m["undos"]) for m in rows("matches")] == [("void", 1, 1)]
    assert [(m["move"], m["undone"]) for m in rows("moves")] == [
        ("choose fist", True),
        ("choose palm", False),
    ]


@pytest.mark.parametrize("format_name", FORMATS)
def test_a_failed_export_leaves_the_earlier_file_alone(simulated, tmp_path, monkeypatch, format_name):
    def failing(*arguments):
        yield next(selection.sealed_matches(*arguments))
        raise Unavailable("the store went away")

    monkeypatch.setattr(sys.modules["ludolog.cli.export"], "sealed_matches", failing)
    output = tmp_path / f"out.{format_name}"
    output.write_text("earlier")

    done = run("export", "facts", "--database", simulated, "--output", output)

    assert (done.exit_code, done.stderr) == (1, "Error: the store went away\n")
    assert [(file, file.read_text()) for file in tmp_path.iterdir()] == [(output, "earlier")]


@pytest.mark.parametrize(
    ("arguments", "naming"),
    [
        (["games"], "'matches', 'seats', 'moves', 'facts'"),
        (["seats", "--format", "xlsx"], "'jsonl', 'csv', 'parquet'"),
        (["seats", "--game", "chess"], "duel"),
        (["seats", "--origin", "dreamt"], "simulated"),
        (["seats", "--after", "-1"], "--after"),
        (["seats", "--output", "absent/seats.csv"], "cannot write absent/seats.csv"),
        (["seats", "--output", "ludolog.db"], "the database itself"),
        (["seats", "--database", "absent.db"], "no database at absent.db"),
    ],
)
def test_bad_input_is_named(simulated, monkeypatch, arguments, naming):
    monkeypatch.chdir(simulated.parent)

    done = run("export", *arguments)

    assert done.exit_code != 0
    assert naming in done.stderr


def test_parquet_without_its_extra_says_what_to_install(simulated, monkeypatch):
    monkeypatch.setitem(sys.modules, "arro3", None)

    done = run("export", "seats", "--format", "parquet", "--database", simulated)

    assert (done.exit_code, done.stdout) == (1, "")
    assert "ludolog[parquet]" in done.stderr
