"""One gesture acts once, and a move is never lost, whatever happens to the connection."""

import pytest
from playwright.sync_api import expect

from tests.console.visitor import address, in_order_of_play
from tests.support.matches import position, start
from tests.support.network import Relay
from tests.support.server import Server
from tests.support.waiting import eventually


def moves_in(player, match):
    return [entry["move"] for entry in player.log(match) if entry["move"]]


def click_twice(visitor, element, gap):
    """On one spot, whatever has come to lie there."""
    visitor.page.evaluate("document.body.dispatchEvent(new MouseEvent('click', {detail: 1, clientX: -99}))")
    element.hover()
    for count in (1, 2):
        visitor.page.mouse.down(click_count=count)
        visitor.page.mouse.up(click_count=count)
        visitor.page.wait_for_timeout(gap if count == 1 else 0)


def test_a_tab_follows_what_another_keeps_and_never_writes_it_back(visit, any_server):
    first = visit(any_server).page
    second = first.context.new_page()
    second.goto(any_server.url)
    keep = "async () => void (window.trial = (await import('/static/console/store.js')).kept('trial', 0))"
    for page in (first, second):
        page.evaluate(keep)
    second.evaluate("() => { window.writes = 0; Storage.prototype.setItem = () => window.writes++; }")

    first.evaluate("[1, 2, 3].forEach(trial.set)")

    eventually(lambda: second.evaluate("trial.get()") == 3, "the other tab to follow")
    assert second.evaluate("writes") == 0


@pytest.mark.parametrize("gap", [0, 100, 300])
def test_a_double_click_on_a_move_undo_or_a_seat_acts_once(visit, any_server, gap):
    me, _ = players = any_server.players(2)
    match = start(players, "battle", position=position({"hand": ["marsh_adder"] * 3}, {}, turn=19))
    page = (visitor := visit(any_server, address(match), me)).page
    began = me.version(match)

    click_twice(visitor, page.locator(".move").first, gap)
    visitor.press("Cancel")
    visitor.touch("[data-zone=hand] [data-kind=marsh_adder]")
    click_twice(visitor, page.locator(".move").first, gap)
    visitor.awaits(version=began + 1)
    visitor.awaits(version=me.play(match, *moves_in(me, match))["version"])
    click_twice(visitor, visitor.button("Undo"), gap)
    visitor.awaits(version=began + 3)
    page.goto(any_server.url + address(waiting := me.create()))
    click_twice(visitor, visitor.button("Take a seat"), gap)

    expect(visitor.button("Leave")).to_be_enabled()
    assert [entry["kind"] for entry in me.log(match)[began:]] == ["MOVED", "MOVED", "REWOUND"]
    assert [entry["kind"] for entry in me.log(waiting)] == ["CREATED", "JOINED"]


@pytest.mark.parametrize("reloads", [False, True], ids=["waiting", "reloading"])
def test_a_move_into_a_half_open_socket_is_sent_again_once(visit, any_server, reloads):
    players = any_server.players(2)
    match = start(players)
    me, _ = in_order_of_play(players, match)
    with Relay(any_server.url) as relay:
        visitor = visit(relay, address(match), me)
        visitor.expects_an_outage = True
        visitor.move("draw_card")
        version = me.version(match)

        with relay.silent(for_good=True):
            visitor.touch("[data-move=end_turn]")
            visitor.touch(".confirm")
            if reloads:
                visitor.page.goto("about:blank")
            else:
                expect(visitor.page.locator(".offline")).to_be_visible(timeout=10_000)
        if reloads:
            relay.point_at(any_server.url)  # Or the browser would ask for the page over a dead connection.
            visitor.page.goto(relay.url + address(match))

        visitor.awaits(version=version + 1)
        expect(visitor.page.locator(".banner")).to_have_count(0)
        assert moves_in(me, match) == ["draw_card", "end_turn"]
        visitor.page.close()


def test_a_restart_in_the_middle_of_a_match_loses_nothing(visit, tmp_path):
    with Server(str(tmp_path / "ludolog.db")) as server:
        players = server.players(2)
        match = start(players)
        me, other = in_order_of_play(players, match)
        visitor = visit(server, address(match), me)
        visitor.move("draw_card")

        visitor.expects_an_outage = True
        server.kill()
        expect(visitor.page.locator(".offline")).to_be_visible()
        visitor.touch("[data-move=draw_card]")
        visitor.touch(".confirm")
        server.start()
        expect(visitor.region("Status")).to_contain_text(f"{other.name} to play")
        expect(visitor.page.locator(".offline")).to_have_count(0)
        visitor.expects_an_outage = False
        other.play(match, "end_turn")
        visitor.awaits(version=me.version(match))
        visitor.move("end_turn")

        assert moves_in(me, match) == ["draw_card"] * 2 + ["end_turn"] * 2
        versions = [str(entry["version"]) for entry in me.log(match)]
        expect(visitor.page.locator(".entry .number")).to_have_text(versions)
        visitor.page.close()
