"""Projections that other packages install."""

import tomllib
from collections import Counter
from datetime import UTC, datetime, timedelta, timezone

import pytest

from ludolog._runtime.store import open_store
from ludolog.projections import EventProjection, Table
from projections.engine.follower import Follower, Stopped
from projections.plugins import adapting, tables
from projections.plugins.adapting import Adapted
from projections.plugins.definitions import ProjectionFault, checked
from tests.projections import plugins
from tests.projections.histories import keep, live_matches, played
from tests.projections.plugins import installed
from tests.support.matches import start
from tests.support.server import REPOSITORY, Server, run_ludolog
from tests.support.stores import execute
from tests.support.waiting import eventually

EXAMPLE = tomllib.loads((REPOSITORY / "examples/openings/pyproject.toml").read_text())
ALL_TYPES = Table("rows", {"name": str, "at": datetime}, {"count": int, "share": float, "flag": bool})
NOON = datetime(2030, 1, 1, 12, tzinfo=timezone(timedelta(hours=2)))


def follower_of(store, plugin, name="mine"):
    transaction = store.database.transaction
    follower = Follower(
        Adapted(name, checked(name, plugin), store.matches, transaction), store.log, transaction
    )
    with store.database.exclusively() as connection:
        follower.install(connection)
    return follower


def doing(work):
    class Doing(EventProjection):
        tables = (ALL_TYPES,)

        def take(self, event, tables):
            work(tables, event.entry.version)

    return Doing


def seen(database, name):
    return dict(execute(database, f"SELECT match_id, times FROM {name}__seen"))


def test_each_kind_takes_only_what_it_may_know(empty, database):
    keep(empty, *live_matches())
    matches = [applied[-1].after for applied in live_matches()]
    for name, plugin in {
        "live": plugins.Counting,
        "sealed": plugins.Sealed,
        "all": plugins.PrivateDuelsToo,
    }.items():
        follower_of(empty, plugin, name).catch_up()

    public, sealed = [m for m in matches if not m.terms.private], [m for m in matches if m.status == "SEALED"]
    assert seen(database, "live") == {str(m.id): m.version for m in public}
    assert seen(database, "sealed") == {str(m.id): m.state.moves for m in sealed if m in public}
    assert set(seen(database, "all")) == {str(m.id) for m in sealed if m.terms.game == "duel"}


def test_rows_read_back_as_they_were_put_within_a_batch_and_across_batches(empty, monkeypatch):
    keep(empty, played("duel", 0))
    monkeypatch.setattr(adapting, "EVENTS_IN_A_BATCH", 2)
    found = {}

    def work(tables, version):
        if version == 1:
            tables.put(ALL_TYPES, name="b'; --", at=NOON, share=0.1, flag=True)
            tables.put(ALL_TYPES, name="a", at=NOON)
        elif version == 3:
            tables.delete(ALL_TYPES, name="a", at=NOON)
            tables.add(ALL_TYPES, name="b'; --", at=NOON.astimezone(UTC), count=2**40, share=1)
        found[version] = tables.rows(ALL_TYPES, at=NOON), tables.get(ALL_TYPES, name="a", at=NOON)

    follower_of(empty, doing(work)).catch_up()

    a = {"name": "a", "at": NOON, "count": None, "share": None, "flag": None}
    b = {"name": "b'; --", "at": NOON, "count": None, "share": 0.1, "flag": True}
    assert found[2] == ([a, b], a)
    assert found[4] == found[5] == ([b | {"count": 2**40, "share": 1.1}], None)


@pytest.mark.parametrize(
    ("row", "naming"),
    [
        ({"name": "a"}, "needs a value for at"),
        ({"name": "a", "at": NOON, "colour": 1}, "no column colour"),
        ({"name": "a\0", "at": NOON}, "rows.name"),
        ({"name": "\ud800", "at": NOON}, "rows.name"),
        ({"name": "a", "at": NOON.replace(tzinfo=None)}, "rows.at"),
        ({"name": "a", "at": NOON, "count": "1"}, "rows.count"),
        ({"name": "a", "at": NOON, "count": 2**63}, "rows.count"),
        ({"name": "a", "at": NOON, "share": float("nan")}, "rows.share"),
        ({"name": "one too many", "at": NOON}, "at most 1 rows"),
    ],
)
def test_a_bad_row_stops_it_with_the_cause_and_nothing_of_its_batch_is_stored(
    tmp_path, monkeypatch, row, naming
):
    monkeypatch.setattr(tables, "MOST_ROWS_CHANGED", 1)

    def work(tables, _):
        tables.put(ALL_TYPES, name="sound", at=NOON)
        tables.put(ALL_TYPES, **row)

    with open_store(database := str(tmp_path / "ludolog.db")) as store:
        keep(store, played("duel", 0))
        with pytest.raises(Stopped, match=naming):
            follower_of(store, doing(work)).catch_up()

    assert execute(database, "SELECT * FROM mine__rows") == []


@pytest.mark.parametrize(
    ("declared", "naming"),
    [
        ({"tables": ()}, "no list of Table"),
        ({"tables": (ALL_TYPES, ALL_TYPES)}, "one name"),
        ({"tables": (Table("rows", {}),)}, "no key"),
        ({"tables": (Table("my__rows", {"a": int}),)}, "snake_case"),
        ({"tables": (Table("rows", {"a": list}),)}, "rows.a"),
        ({"tables": (Table("rows", {"a": int}, {"a": int}),)}, "both"),
        ({"revision": 0}, "revision"),
        ({"take": EventProjection.take}, "take"),
    ],
)
def test_a_faulty_declaration_is_named(declared, naming):
    with pytest.raises(ProjectionFault, match=naming):
        checked("mine", type("Faulty", (plugins.Counting,), declared))


def test_the_example_is_built_by_a_command_and_agrees_with_the_matches(empty, database, tmp_path):
    keep(empty, *live_matches())
    env = installed(tmp_path, **EXAMPLE["project"]["entry-points"]["ludolog.projections"])

    before = run_ludolog("projections", "status", "--database", database, env=env)
    done = run_ludolog("projections", "update", "openings", "score-sheet", "--database", database, env=env)

    assert (before.stdout.count("not started"), done.returncode) == (2, 0), done.stderr
    public = [applied[-1].after for applied in live_matches() if not applied[0].after.terms.private]
    standing = Counter(match for (match,) in execute(database, "SELECT match_id FROM score_sheet__moves"))
    assert any(match.state.rewinds for match in public)
    assert standing == {str(match.id): match.state.moves for match in public if match.state.moves}
    counted = sum(m.status == "SEALED" and not m.is_void and m.state.moves > 0 for m in public)
    assert execute(database, "SELECT sum(played) FROM openings__results") == [(counted,)]


def test_a_new_revision_replaces_the_tables_and_an_older_one_needs_a_rebuild(tmp_path):
    with open_store(database := str(tmp_path / "ludolog.db")) as store:
        keep(store, applied := played("duel", 0))
        follower_of(store, plugins.Counting).catch_up()
        follower_of(store, plugins.Revised).catch_up()
    assert execute(database, "SELECT name FROM sqlite_master WHERE name LIKE 'mine%'") == [("mine__games",)]
    env = installed(tmp_path, mine="Counting")

    refused = run_ludolog("projections", "update", "mine", "--database", database, env=env)
    rebuilt = run_ludolog("projections", "rebuild", "mine", "--database", database, env=env)

    assert (refused.returncode, rebuilt.returncode) == (1, 0)
    assert "revision 2" in refused.stderr.splitlines()[-1]
    assert seen(database, "mine") == {str(applied[0].after.id): len(applied)}


def test_those_that_fail_hang_or_die_harm_neither_play_nor_the_others(database, tmp_path):
    faulty = {
        "raising": "Raising",
        "hanging": "HangingInC",
        "dying": "Dying",
        "absent": "no_such_module:Class",
    }
    env = installed(tmp_path, sound="Counting", matches="Dying", **faulty)

    def stopped():
        metrics = server.http.get("/metrics").text
        return all(f'ludolog_projection_stopped{{projection="{name}"}} 1' in metrics for name in faulty)

    with Server(database, env=env) as server:
        alice, _ = players = server.players(2)
        match = start(players, position={"toAct": 0})
        eventually(stopped, "the four to stop")
        position = alice.play(match, "draw_card")["position"]
        assert alice.matches(asOf=position)["totalCount"] == 1
        assert server.http.get("/readyz").status_code == 200
        caught_up = f"SELECT 1 FROM projection_positions WHERE name = 'sound' AND position = {position}"
        eventually(lambda: execute(database, caught_up), "the sound one")
        status = run_ludolog("projections", "status", "--database", database, env=env)
        assert "in take" in server.log

    assert seen(database, "sound") == {match: 5}
    assert seen(database, "hanging") == {}
    assert status.returncode == 1
    for told in ("SystemExit", "hanging stopped because it hung", "ended with status 0", "no_such_module"):
        assert told in status.stdout
    assert f"of match {match}" in status.stdout
    assert "another has its name" in status.stderr
