"""Matches played by clicking."""

import re

import pytest
from playwright.sync_api import expect

from tests.console.visitor import address, in_order_of_play
from tests.support.matches import position, start
from tests.support.server import Server
from tests.support.whole_matches import await_a_human, verified_record

PHONE = {"width": 390, "height": 800}


def test_two_browsers_play_a_duel_with_a_rewind_then_replay_and_verify_it(visit, any_server):
    players = any_server.players(2)
    match = start(players)
    host = players[0]
    began = host.version(match)
    seats = [visit(any_server, address(match), player) for player in players]
    first, second = seats if host.view(match)["toAct"] == [0] else reversed(seats)

    first.move("draw_card")
    first.dispute(began, "My hand slipped.")
    expect(second.region("Dispute")).to_contain_text("My hand slipped.")
    expect(second.region("Dispute")).to_contain_text(f"{first.player.name} has seen 1 hidden piece")
    second.press("Agree")
    expect(first.page.locator(f".branch .entry[data-version='{began + 1}']")).to_be_visible()

    while (state := host.match(match, "status version view { toAct }"))["status"] == "PLAYING":
        mover = seats[state["view"]["toAct"][0]]
        mover.awaits(version=state["version"])
        mover.move("draw_card")
    for seat in seats:
        seat.press("Accept the result")
    first.awaits(status="SEALED")
    (winner,) = host.match(match)["outcome"]["winners"]
    expect(first.region("Status")).to_contain_text(f"{players[winner].name} wins")

    first.page.get_by_role("slider").fill(str(began))
    first.awaits(shown=began)
    first.page.locator("h1").click()
    first.page.keyboard.press("ArrowRight")
    expect(first.region("Status")).to_contain_text(f"Version {began + 1}, later undone")
    their_cards = first.page.locator(f"[data-zone=hand][data-seat='{seats.index(second)}'] [data-kind]")
    expect(their_cards).to_have_count(0)
    first.page.get_by_label("Seen by").select_option("open")
    expect(their_cards.first).to_be_visible()

    for seat in seats:
        seat.press("Verify")
        expect(seat.region("Record")).to_contain_text("The record is sound")
        expect(seat.region("Record")).to_contain_text("It has the receipt that this browser kept")
        expect(seat.region("Record")).to_contain_text(host.match(match)["receipt"])
    assert verified_record(host, match)


@pytest.mark.parametrize(("game", "seats"), [("battle", 2), ("dede", 2), ("dragons", 2), ("odd_one_out", 3)])
def test_several_turns_are_played_by_clicking(visit, any_server, game, seats):
    me, *others = players = any_server.players(seats)
    match = start(players, game)
    visitor = visit(any_server, address(match), me)

    turns, previous = 0, None
    while turns < 4:
        mover, moves = await_a_human([*others, me], match)
        if not moves:
            break
        turns += mover is me and previous is not me
        previous = mover
        if mover is me:
            visitor.awaits(version=me.version(match))
            visitor.move()
        else:
            mover.play(match, moves[0])

    assert turns >= 2
    visitor.awaits(version=me.version(match))
    expect(visitor.page.locator(f".table[data-game={game}]")).to_contain_text(others[0].name)


def test_picking_a_card_shows_only_its_moves_even_on_a_phone(visit, any_server):
    players = any_server.players(2)
    deck = ["potions"] * 5
    hands = position({"hand": ["potions", "charms"], "deck": deck}, {"deck": deck})
    match = start(players, position=hands)
    visitor = visit(any_server, address(match), players[0], viewport=PHONE)

    visitor.page.locator(".table [data-word=charms]").click()

    expect(visitor.page.locator(".move-bar .move")).to_have_count(1)
    visitor.move()
    assert players[0].log(match)[-1]["move"] == "play_lesson charms"
    assert visitor.page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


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
        visitor.page.locator("[data-move=draw_card]").click()
        server.start()
        expect(visitor.region("Status")).to_contain_text(f"{other.name} to act")
        expect(visitor.page.locator(".offline")).to_have_count(0)
        visitor.expects_an_outage = False
        other.play(match, "end_turn")
        visitor.awaits(version=me.version(match))
        visitor.move("end_turn")

        log = me.log(match)
        assert [entry["move"] for entry in log if entry["move"]] == ["draw_card"] * 2 + ["end_turn"] * 2
        expect(visitor.page.locator(".entry .number")).to_have_text([str(entry["version"]) for entry in log])
        visitor.page.close()


def test_a_position_has_a_link_that_shows_it_to_a_stranger(visit, any_server):
    players = any_server.players(2)
    match = start(players)
    me, _ = in_order_of_play(players, match)
    drawn = me.play(match, "draw_card")["version"]
    me.play(match, "end_turn")
    visitor = visit(any_server, address(match), me)

    visitor.press("Previous version")
    link = visitor.page.get_by_label("Link to this position")
    expect(link).to_have_value(re.compile(rf"v={drawn}$"))
    stranger = visit(any_server, link.input_value().removeprefix(any_server.url))

    stranger.awaits(shown=drawn, version=drawn + 1)
    expect(stranger.page.locator("[data-zone=hand] [data-kind]")).to_have_count(0)
