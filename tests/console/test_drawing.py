"""Every phase and status of every game draws, for a seat and for a spectator."""

import json
from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.console.visitor import address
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
  const problems = [];
  for (const version of versions) {
    location.hash = `${address}&v=${version}`;
    while (!document.querySelector(`.match[data-shown="${version}"], .problem`)) await new Promise(setTimeout);
    await new Promise(setTimeout);
    problems.push(...[...document.querySelectorAll(".problem")].map((each) => `${version}: ${each.textContent}`));
  }
  return problems;
}"""


def looks_of(entry):
    """What an entry puts on the screen that a layout might treat in a way of its own."""
    yield entry["kind"], entry["status"]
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
def test_every_phase_mark_and_ending_in_the_released_records_draws(visit, database, game):
    chosen = showcase(game)
    assert run_ludolog("import", "--database", database, *map(str, chosen)).returncode == 0

    with Server(database) as server:
        page = visit(server).page
        for (path, versions), eyes in zip(chosen.items(), cycle(["seat=0", "", "seat=1", "open=1"])):
            match = record_lines(path)[0]["match"]
            page.goto(f"{server.url}{address(match)}?{eyes}")
            expect(page.locator(f".match[data-version='{len(record_lines(path)) - 1}']")).to_be_visible()

            assert page.evaluate(SHOW_VERSIONS, [f"{address(match)[1:]}?{eyes}", versions]) == [], path.name
        page.close()


def test_a_live_match_draws_for_its_player_inside_every_step_and_status(visit, database):
    matches = [read_unfinished(path) for path in unfinished_matches()]
    restore_released_database(database, 1)
    insert_rows(database, matches := [match for match in matches if match["schema"] == 1])
    statuses = set()

    with Server(database, *NO_DEADLINES) as server:
        page = visit(server).page
        for match in matches:
            step, last = next(iter(match["following"]), ONLOOKER), stored_entries(match)[-1]
            player = next((each for each in match["players"] if each["id"] == step["actor"]), None)
            page.evaluate(
                """async ([player, address]) => {
                  (await import("/static/console/api.js")).player.set(JSON.parse(player));
                  location.hash = address;
                }""",
                [json.dumps(player), f"{address(match['id'])[1:]}?invite={match['invite'] or ''}"],
            )

            if last["status"] == "OPEN":
                expect(page.locator(".match-heading:not(:has(+ .match))")).to_be_visible()
            else:
                expect(
                    page.locator(f".match[data-version='{last['version']}'] .table > *").first
                ).to_be_visible()
            expect(page.locator(".move-bar")).to_have_count(int(bool(step["before"]["legalMoves"])))
            expect(page.locator(".problem")).to_have_count(0)
            statuses.add(last["status"])
        page.close()

    assert statuses == {"OPEN", "PLAYING", "DISPUTED", "FINISHED", "SEALED"}


def test_a_match_of_any_game_that_is_cancelled_while_open_draws(visit, any_server):
    host = any_server.register()
    page = visit(any_server, player=host).page
    for game in host.query("{ games { id name minSeats } }"):
        match = host.create(game["id"], game["minSeats"])
        page.goto(any_server.url + address(match))
        expect(page.get_by_role("heading", level=1)).to_have_text(game["name"])

        host.close(match)

        expect(page.locator(".table")).to_have_text("The table was never laid.")
        expect(page.get_by_label("Status")).to_contain_text("The match is void.")
