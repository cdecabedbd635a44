"""Agreed draws, and the arbiter's call of time."""

from playwright.sync_api import expect

from tests.console.inspecting import accessibility_faults, layout_faults
from tests.console.visitor import PHONE, address
from tests.evidence.auditing import Audit, lines_of
from tests.support.matches import start
from tests.support.tournaments import accept, play_out


def test_a_draw_is_declined_and_then_agreed_and_all_of_it_is_signed(visit, any_server, tmp_path):
    players = any_server.players(2)
    match = players[0].create()
    ann, bo = seats = [visit(any_server, address(match), player) for player in players]
    for seat in seats:
        seat.press("Take a seat")

    ann.open_tab("match")
    ann.press("Offer a draw", "Yes, offer it")
    bo.press("Decline")
    expect(bo.page.locator(".log")).to_contain_text(f"{players[1].name} declines the draw.")
    ann.press("Offer a draw", "Yes, offer it")
    expect(bo.region("Your choices")).to_contain_text(f"{players[0].name} offers a draw.")
    bo.press("Accept the draw", "Yes, draw")

    expect(ann.region("Status")).to_contain_text("Drawn by agreement")
    expect(ann.region("Result")).to_contain_text("Not every player has played two turns.")
    for seat in seats:
        seat.press("Accept the result", "Accept")
    ann.press("Verify")
    expect(ann.region("Record")).to_contain_text("The record is sound")
    verdict = Audit(tmp_path, any_server).verdict(lines_of(players[0], match))
    assert verdict["sound"]
    assert all(entry["signature"] for entry in draws_in(players[0], match))


def draws_in(reader, match):
    draws = [e for e in reader.match(match, "log { kind signature }")["log"] if e["kind"] == "DRAW"]
    assert len(draws) == 4
    return draws


def test_the_arbiter_calls_time_and_the_players_are_told(visit, any_server):
    arbiter, *players = any_server.players(3)
    match = start(players, arbiter=arbiter.id)
    official = visit(any_server, address(match), arbiter)
    playing = visit(any_server, address(match), players[0], **PHONE)

    official.open_tab("match")
    official.press("Call time", "Yes, call time")

    expect(playing.region("Round")).to_have_text("Time is called: last turns")
    players[1].offer_draw(match)
    expect(playing.button("Accept the draw")).to_be_visible()
    assert layout_faults(playing) + accessibility_faults(playing) == []
    play_out(players, match)
    accept(players, match)
    official.press("Verify")
    expect(official.region("Record")).to_contain_text("The record is sound")
    official.open_tab("log")
    expect(official.page.locator("[data-kind=TIME_CALLED]")).to_contain_text(f"Decided by {arbiter.name}.")
