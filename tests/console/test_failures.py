"""What the console does when a part of it fails, or the server has lost or cannot read a match."""

import json
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.console.visitor import address, in_order_of_play
from tests.support.matches import start
from tests.support.server import Server


def with_module(visitor, path, source):
    visitor.page.route(
        f"**/static/console/{path}", lambda route: route.fulfill(body=source, content_type="text/javascript")
    )
    visitor.page.reload()


def forgive(visitor, message):
    """The failure must have been reported to the browser's console, and nothing else may have been."""
    visitor.page.close()  # A broken part is tried again after each move, so it could fail once more.
    assert visitor.faults
    visitor.faults = [fault for fault in visitor.faults if message not in fault]


def ending_the_first_feed(visitor, code, message):
    """Stands between the page and the server. Gives the list of the feeds that the page asks for."""
    feeds = []

    def relay(page_side):
        server_side = page_side.connect_to_server()

        def hear(text):
            if "matchLog" in text:
                feeds.append(json.loads(text))
                if len(feeds) == 1:
                    errors = [{"message": message, "extensions": {"code": code}}]
                    return page_side.send(
                        json.dumps({"id": feeds[0]["id"], "type": "error", "payload": errors})
                    )
            return server_side.send(text)

        page_side.on_message(hear)

    visitor.page.route_web_socket("**/graphql", relay)
    visitor.page.reload()
    return feeds


def test_a_layout_that_fails_shows_a_message_and_the_moves_stay_playable(visit, any_server):
    players = any_server.players(2)
    match = start(players)
    mover = visit(any_server, address(match), in_order_of_play(players, match)[0])

    with_module(
        mover,
        "table/layouts/duel/layout.js",
        "export const DUEL = { Table() { throw new Error('no ink'); } };",
    )

    expect(mover.page.get_by_role("alert")).to_contain_text("could not be drawn in its own layout: no ink")
    expect(mover.page.locator(".any-table .plate")).to_have_count(2)
    mover.move("draw_card")
    mover.move("draw_card")
    forgive(mover, "no ink")


def test_a_page_that_fails_shows_a_message_and_the_others_still_open(visit, any_server):
    visitor = visit(any_server, "/#/statistics")

    with_module(
        visitor, "statistics/page.js", "export function StatisticsPage() { throw new Error('no ink'); }"
    )

    expect(visitor.page.get_by_role("alert")).to_have_text("No ink")
    visitor.page.get_by_role("link", name="Lobby").first.click()
    expect(visitor.page.get_by_role("heading", name="Take a seat")).to_be_visible()
    forgive(visitor, "no ink")


def test_a_feed_that_ends_because_the_log_went_back_is_read_afresh(visit, any_server):
    players = any_server.players(2)
    match = start(players)
    watcher = visit(any_server, address(match))
    feeds = ending_the_first_feed(watcher, "STALE_VERSION", "the log went back; read the match afresh")
    watcher.awaits(status="PLAYING")

    for _ in range(2):
        watcher.awaits(version=in_order_of_play(players, match)[0].play(match, "draw_card")["version"])

    expect(watcher.page.get_by_role("alert")).to_have_count(0)
    assert len(feeds) == 2


def test_a_damaged_match_shows_what_the_server_says_of_it(visit, any_server):
    watcher = visit(any_server, address(start(any_server.players(2))))

    ending_the_first_feed(watcher, "DAMAGED", "this match is damaged at version 5")

    expect(watcher.page.get_by_role("alert")).to_have_text("This match is damaged at version 5")


def test_a_page_that_is_ahead_of_a_restored_store_goes_back_with_it(visit, tmp_path):
    with Server(str(tmp_path / "live.db")) as server:
        players = server.players(2)
        match = start(players)
        mover = visit(server, address(match), in_order_of_play(players, match)[0])
        mover.expects_an_outage, began = True, players[0].version(match)
        with closing(sqlite3.connect(server.database)) as live:
            live.execute("VACUUM INTO ?", [str(tmp_path / "restored.db")])
        mover.move("draw_card")
        mover.move("draw_card")

        server.database = str(tmp_path / "restored.db")
        server.restart()

        mover.awaits(version=began)
        mover.move("draw_card")
        mover.page.close()
