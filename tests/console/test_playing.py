"""Matches played by clicking."""

import re

import pytest
from playwright.sync_api import expect

from tests.console.visitor import PHONE, address, in_order_of_play
from tests.support.matches import position, start
from tests.support.waiting import eventually
from tests.support.whole_matches import await_a_human, verified_record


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
    expect(second.region("Dispute")).to_contain_text(f"{first.player.name} has seen 1 hidden card")
    second.press("Agree", "Yes, agree")
    expect(first.page.locator(f".entry.undone[data-version='{began + 1}']")).to_be_visible()

    while (state := host.match(match, "status version view { toAct }"))["status"] == "PLAYING":
        mover = seats[state["view"]["toAct"][0]]
        mover.awaits(version=state["version"])
        mover.move("draw_card")
    for seat in seats:
        seat.press("Accept the result", "Accept")
    first.awaits(status="SEALED")
    (winner,) = host.match(match)["outcome"]["winners"]
    expect(seats[winner].region("Status")).to_contain_text("You win")
    expect(seats[1 - winner].region("Status")).to_contain_text(f"{players[winner].name} wins")

    first.press("Watch the replay")
    first.page.get_by_role("slider").fill(str(began))
    first.awaits(shown=began)
    first.page.locator("h1").click()
    first.page.keyboard.press("ArrowRight")
    expect(first.page.locator(".transport")).to_contain_text(re.compile(f"Step {began + 1} of .* undone"))
    first.touch(f".plate[data-seat='{seats.index(second)}'] .holder")
    first.touch(".inspector [data-pile=hand]")
    their_cards = first.page.locator(".inspector [data-kind]")
    expect(first.region("Details")).to_contain_text("face down")
    expect(their_cards).to_have_count(0)
    first.page.get_by_label("Seen by").select_option("open")
    expect(their_cards.first).to_be_visible()

    for seat in seats:
        seat.open_tab("match")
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
    expect(visitor.page.locator(f".match[data-game={game}] .table")).to_contain_text(others[0].name)


def test_a_card_opens_with_its_moves_or_with_why_it_has_none(visit, any_server):
    players = any_server.players(2)
    deck = ["potions"] * 5
    match = start(
        players, position=position({"hand": ["crag_griffin", "charms"], "deck": deck}, {"deck": deck})
    )
    visitor = visit(any_server, address(match), players[0], **PHONE)
    began = players[0].version(match)

    visitor.touch("[data-zone=hand] [data-kind=crag_griffin]")
    expect(visitor.page.locator(".why-not")).to_contain_text("lesson")
    visitor.touch(visitor.region("Details").get_by_role("button", name="Cost"))
    expect(visitor.region("Details").get_by_role("heading")).to_contain_text("Cost")
    visitor.touch("[data-zone=hand] [data-kind=charms]")

    expect(visitor.page.locator(".move")).to_have_count(1)
    assert players[0].version(match) == began
    visitor.move()
    assert players[0].log(match)[-1]["move"] == "play_lesson charms"


def test_a_move_is_made_by_the_keyboard_alone(visit, any_server):
    players = any_server.players(2)
    deck = ["potions"] * 5
    match = start(players, position=position({"hand": ["charms"], "deck": deck}, {"deck": deck}))
    page = (visitor := visit(any_server, address(match), players[0])).page
    visitor.awaits(version=(began := players[0].version(match)))

    for wanted in ("[data-zone=hand] [data-kind=charms]", ".move.primary"):
        expect(page.locator(wanted)).to_be_visible()
        for _ in range(60):
            page.keyboard.press("Tab")
            if page.locator(f"{wanted}:focus").count():
                break
        page.keyboard.press("Enter")

    visitor.awaits(version=began + 1)
    assert players[0].log(match)[-1]["move"] == "play_lesson charms"


def test_the_others_moves_go_by_one_at_a_time_and_stay_readable(visit, any_server):
    players = any_server.players(2)
    match = start(players)
    other, me = in_order_of_play(players, match)
    began = me.version(match)
    page = (visitor := visit(any_server, address(match), me, pace="slow")).page
    page.clock.install()
    page.reload()
    visitor.awaits(shown=began)
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 1)

    other.play(match, "draw_card")
    other.play(match, "draw_card")
    eventually(lambda: page.clock.run_for(20) or page.locator(".skip").count() or None, "the moves")
    expect(page.locator(".move")).to_have_count(0)
    visitor.press("Skip ahead")

    visitor.awaits(shown=began + 2)
    expect(page.locator(".news li").filter(has_text=f"{other.name} draws")).to_have_count(3)
    expect(page.locator("[data-move=draw_card]")).to_be_visible()


def test_a_rematch_offers_the_opponent_a_match_on_the_same_terms(visit, any_server):
    players = any_server.players(2)
    match = start(
        players, secondsPerMove=3600, private=True, players=[each.id for each in players], label="Friday"
    )
    players[0].resign(match)
    first, second = (visit(any_server, address(match), player) for player in players)

    first.press("Rematch")
    second.page.get_by_role("link", name=f"{players[0].name} offers a rematch").click()
    second.press("Take a seat")

    first.awaits(status="PLAYING")
    again, terms = first.page.url.rpartition("/")[2], "secondsPerMove private label options"
    assert again != match
    assert players[1].match(again, terms) == players[1].match(match, terms)
