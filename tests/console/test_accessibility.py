"""axe-core passes every page in both themes, and nothing is too small to touch. Each game's tests cover its table."""

import pytest
from playwright.sync_api import expect

from tests.console.inspecting import accessibility_faults, layout_faults
from tests.console.visitor import SIZES, address, in_order_of_play
from tests.support.matches import start
from tests.support.server import Server
from tests.support.tournaments import Event
from tests.support.waiting import eventually
from tests.support.whole_matches import seal


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """A server of its own, so that the lists are short; a player; and their sealed match."""
    with Server(str(tmp_path_factory.mktemp("store") / "ludolog.db")) as server:
        players = server.players(2)
        match = start(players)
        for _ in range(4):  # Two turns each, or it would not be rated.
            in_order_of_play(players, match)[0].play(match, "end_turn")
        players[1].resign(match)
        seal(players, match)
        eventually(lambda: players[0].query('{ leaderboard(game: "duel") { rating } }'), "the ratings")
        yield server, players[0], match


def require_usable(visitor, showing):
    expect(visitor.page.locator(showing).first).to_be_visible()
    expect(visitor.page.locator(".loading")).to_have_count(0)
    assert layout_faults(visitor) + accessibility_faults(visitor) == [], showing


@pytest.mark.parametrize("size", SIZES)
def test_each_page_around_the_table_is_usable(visit, club, size):
    server, player, _ = club
    visitor = visit(server, **SIZES[size])
    require_usable(visitor, ".game-card")
    visitor.press("Play against a bot")
    require_usable(visitor, "dialog")

    visitor = visit(server, player=player, **SIZES[size])
    for path, showing in {
        "/#/": ".match-list li",
        "/#/history": "main li",
        "/#/statistics/duel": ".leaderboard",
        f"/#/player/{player.id}": ".rating-chart",
        "/#/guide/battle": ".guide",
        "/#/link": "[name=code]",
        "/#/table/dede": "[name='name.0']",
        address(player.create(secondsPerMove=60)): ".seating",
        "/#/account": ".device",
    }.items():
        visitor.page.goto(server.url + path)
        require_usable(visitor, showing)
    visitor.press("Link another device")
    require_usable(visitor, ".device-code")


@pytest.mark.parametrize("size", SIZES)
def test_each_page_of_a_tournament_is_usable(visit, club, size):
    server, *_ = club
    official, *players = server.players(8)
    event = Event.started(official, players, arbiter=official.id, secondsPerRound=3600)
    disputed, void, waiting = event.round(1)["tables"]
    raiser, objector = event.sit(disputed)
    match = disputed["matchId"]
    in_order_of_play([raiser, objector], match)[0].play(match, "end_turn")
    objector.answer(match, raiser.dispute(match, 4), False)
    official.close(void["matchId"])

    visitor = visit(server, "/#/tournaments", official, **SIZES[size])
    require_usable(visitor, ".create-tournament form")
    for path, showing in {
        f"/#/tournament/{event.id}": ".void-table",
        f"/#/wall/{event.id}": ".wall-qr img",
        "/#/desk": ".desk .referred",
        address(waiting["matchId"]): ".time-to-sit",
    }.items():
        visitor.page.goto(server.url + path)
        require_usable(visitor, showing)


@pytest.mark.parametrize("size", SIZES)
def test_each_part_of_a_matchs_screen_is_usable(visit, club, size):
    server, player, match = club
    visitor = visit(server, address(match), player, **SIZES[size])
    require_usable(visitor, ".result")
    visitor.open_tab("match")
    visitor.press("Verify")
    require_usable(visitor, ".findings")
    visitor.open_tab("guide")
    require_usable(visitor, ".guide")
    visitor.open_tab("log")
    require_usable(visitor, ".log")
    visitor.touch(".entry[data-version='5']")
    visitor.touch("[data-zone=hand] .tile")
    require_usable(visitor, ".inspector")
