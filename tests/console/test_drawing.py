"""Every phase, kind of fact and status of every game draws, at both sizes, for a seat and for a spectator."""

import json
from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.console.inspecting import LAYOUT_FAULTS, layout_faults
from tests.console.visitor import SIZES, address
from tests.support.pinned import (
    SCRIPTED,
    pinned_records,
    read_unfinished,
    record_lines,
    shipped_games,
    stored_entries,
    unfinished_matches,
)
from tests.support.server import Server, run_ludolog
from tests.upgrades.restoring import NO_DEADLINES, insert_rows, restore_released_database

ONLOOKER = {"actor": None, "before": {"legalMoves": []}}
"""For a match in which nobody acts next."""
SHOW_VERSIONS = """async ([address, versions]) => {
  const [problems, faultsNow] = [[], LAYOUT_FAULTS];
  for (const version of versions) {
    location.hash = `${address}&v=${version}`;
    while (!document.querySelector(`.match[data-shown="${version}"], .problem`)) await new Promise(setTimeout);
    await new Promise(setTimeout);
    problems.push(...faultsNow().map((fault) => `${version}: ${fault}`));
  }
  return problems;
}""".replace("LAYOUT_FAULTS", LAYOUT_FAULTS)


def looks_of(entry):
    """What an entry puts on the screen that a layout might treat in a way of its own."""
    yield entry["kind"], entry["status"]
    yield from (("fact", fact["name"]) for fact in entry["facts"])
    for change in entry["changes"]:
        if flow := change.get("flow"):
            yield "phase", flow.get("phase")
            yield "ending", (flow.get("outcome") or {}).get("reason")
        for piece in change.get("added", ()):
            marks = piece.get("marks", ()) if isinstance(piece, dict) else ()
            yield from ((change["zone"], mark) for mark in marks or [None])


def showcase(game):
    """A few released records, and the versions of each, that between them have every look of the game."""
    versions_by_look, lengths = {}, {}
    for path in [*pinned_records(f"{game}-*"), *pinned_records(SCRIPTED)]:
        header, *entries = record_lines(path)
        if header["game"] == game and not entries[0]["command"].get("private"):
            lengths[path] = len(entries)
            versions_by_look[path] = {look: entry["version"] for entry in entries for look in looks_of(entry)}
    shown, chosen = set(), {}
    while True:
        path = max(
            versions_by_look,
            key=lambda each: len(versions_by_look[each].keys() - shown) / (lengths[each] + 100),
        )
        if not (new := versions_by_look[path].keys() - shown):
            return chosen
        chosen[path] = sorted({versions_by_look[path][look] for look in new})
        shown |= new


@pytest.fixture
def database(tmp_path):
    return str(tmp_path / "ludolog.db")


@pytest.mark.parametrize("game", [game.id for game in shipped_games()])
def test_every_phase_fact_mark_and_ending_in_the_released_records_draws(visit, database, game):
    chosen = showcase(game)
    assert run_ludolog("import", "--database", database, *map(str, chosen)).returncode == 0

    with Server(database) as server:
        page = visit(server).page
        for (path, versions), eyes in zip(chosen.items(), cycle(["seat=0", "", "seat=1", "open=1"])):
            match = record_lines(path)[0]["match"]
            page.goto(f"{server.url}{address(match)}?{eyes}")
            expect(page.locator(f".match[data-version='{len(record_lines(path)) - 1}']")).to_be_visible()

            for size in SIZES.values():
                page.set_viewport_size(size["viewport"])
                faults = page.evaluate(SHOW_VERSIONS, [f"{address(match)[1:]}?{eyes}", versions])
                assert faults == [], (path.name, size)
        page.close()


def test_a_live_match_draws_for_its_player_inside_every_step_and_status(visit, database):
    matches = [read_unfinished(path) for path in unfinished_matches()]
    restore_released_database(database, 1)
    insert_rows(database, matches := [match for match in matches if match["schema"] == 1])
    statuses = set()

    with Server(database, *NO_DEADLINES) as server:
        page = (visitor := visit(server)).page
        for match in matches:
            step, last = next(iter(match["following"]), ONLOOKER), stored_entries(match)[-1]
            player = next((each for each in match["players"] if each["id"] == step["actor"]), None)
            page.evaluate(
                """async ([player, address]) => {
                  (await import("/static/console/api/player.js")).player.set(JSON.parse(player));
                  location.hash = address;
                }""",
                [json.dumps(player), f"{address(match['id'])[1:]}?invite={match['invite'] or ''}"],
            )

            if last["status"] == "OPEN":
                expect(page.locator(".seating")).to_be_visible()
            else:
                visitor.awaits(version=last["version"], status=last["status"])
            expect(page.locator(".moves")).to_have_count(int(bool(step["before"]["legalMoves"])))
            for size in SIZES.values():
                page.set_viewport_size(size["viewport"])
                assert layout_faults(visitor) == [], (match["id"], size)
            statuses.add(last["status"])
        page.close()

    assert statuses == {"OPEN", "PLAYING", "DISPUTED", "FINISHED", "SEALED"}


@pytest.mark.parametrize("size", SIZES)
def test_a_void_match_of_any_game_draws_whether_or_not_it_began(visit, any_server, size):
    host, arbiter = any_server.players(2)
    page = (visitor := visit(any_server, player=host, **SIZES[size])).page
    for game in host.query("{ games { id name minSeats } }"):
        for has_begun in (False, True):
            match = host.create(game["id"], game["minSeats"], arbiter=arbiter.id)
            for player in [host, *any_server.players(game["minSeats"] - 1)] if has_begun else []:
                player.join(match)
            page.goto(any_server.url + address(match))
            expect(page.locator(".match .table > *" if has_begun else ".seating").first).to_be_visible()

            arbiter.close(match)

            expect(visitor.region("Status")).to_contain_text("The match is void")
            expect(page.get_by_text("The table was never laid.")).to_have_count(int(not has_begun))
            assert layout_faults(visitor) == []
