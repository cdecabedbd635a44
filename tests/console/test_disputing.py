"""Undo and the arbiter's ruling, from the browser."""

from playwright.sync_api import expect

from tests.console.visitor import address, in_order_of_play
from tests.support.matches import position, start


def test_undo_takes_back_a_harmless_move_and_says_why_it_refuses_another(visit, any_server):
    me, _ = players = any_server.players(2)
    deck = ["potions"] * 5
    match = start(players, position=position({"hand": ["charms"], "deck": deck}, {"deck": deck}))
    visitor = visit(any_server, address(match), me)

    visitor.move("play_lesson charms")
    visitor.press("Undo")
    expect(visitor.page.locator(".branch")).to_contain_text("plays a Charms lesson")
    expect(visitor.page.locator("[data-zone=hand] [data-kind=charms]")).to_be_visible()

    visitor.move("draw_card")
    visitor.press("Undo")
    expect(visitor.page.get_by_role("alert")).to_contain_text("face-down")
    assert me.log(match)[-1]["move"] == "draw_card"


def test_an_objection_goes_to_the_arbiter_whose_ruling_rewinds_the_table(visit, any_server):
    arbiter, *players = any_server.players(3)
    match = start(players, arbiter=arbiter.id)
    began = arbiter.version(match)
    mover, other = in_order_of_play(players, match)
    mover.play(match, "draw_card")
    judge, objector = (visit(any_server, address(match), player) for player in (arbiter, other))
    judge.awaits(status="PLAYING")
    mover.dispute(match, began)

    objector.press("Object")
    expect(judge.page.locator("[data-zone=hand] [data-kind]").first).to_be_visible()
    judge.page.get_by_label("Note").fill("<i>An honest slip.</i>")
    judge.press("Give the ruling")

    objector.awaits(status="PLAYING")
    expect(objector.region("Log")).to_contain_text("<i>An honest slip.</i>")
    expect(objector.region("Log")).to_contain_text(f"back to version {began}")
    expect(judge.page.locator("[data-zone=hand] [data-kind]")).to_have_count(0)
    assert arbiter.disputes(match)[-1]["verdict"] == "REWIND"
