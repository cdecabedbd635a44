"""Undo, disputes and rulings, as each party is told of them."""

import pytest
from playwright.sync_api import expect

from tests.console.inspecting import accessibility_faults, layout_faults
from tests.console.visitor import PHONE, address, in_order_of_play
from tests.support.matches import position, start


def test_undo_takes_back_a_harmless_move_and_says_why_it_refuses_another(visit, any_server):
    me, _ = players = any_server.players(2)
    deck = ["potions"] * 5
    match = start(players, position=position({"hand": ["charms"], "deck": deck}, {"deck": deck}))
    visitor = visit(any_server, address(match), me)

    visitor.move("play_lesson charms")
    visitor.press("Undo")
    expect(visitor.page.locator(".entry.undone")).to_contain_text("plays a Charms lesson")
    expect(visitor.page.locator("[data-zone=hand] [data-kind=charms]")).to_be_visible()

    visitor.move("draw_card")
    visitor.press("Undo")
    expect(visitor.page.get_by_role("alert")).to_contain_text("face-down")
    assert me.log(match)[-1]["move"] == "draw_card"

    visitor.press("Ask to take it back")
    visitor.page.get_by_label("Reason").fill("A slip.")
    visitor.press("Raise a dispute")
    visitor.awaits(status="DISPUTED")
    players[1].answer(match, me.disputes(match)[-1]["id"], True)
    visitor.awaits(status="PLAYING")
    expect(visitor.page.get_by_role("alert")).to_have_count(0)


def test_a_winner_is_told_that_agreeing_cancels_their_win(visit, any_server):
    winner, loser = players = any_server.players(2)
    match = start(players)
    began = winner.version(match)
    loser.resign(match)
    loser.dispute(match, began, "Just a typo.")

    visitor = visit(any_server, address(match), winner, **PHONE)

    expect(visitor.region("Dispute")).to_contain_text(f"{loser.name} asks to go back to the start of play.")
    expect(visitor.page.get_by_text("It cancels your win.")).to_be_in_viewport()
    expect(visitor.region("Dispute")).to_contain_text(f"It brings {loser.name} back into the game.")
    expect(visitor.button("Object")).to_be_in_viewport(ratio=1)
    assert layout_faults(visitor) + accessibility_faults(visitor) == []


def referred(server):
    """The arbiter, who asked, who objected, the match and the version asked for."""
    arbiter, *players = server.players(3)
    match = start(players, arbiter=arbiter.id)
    mover, other = in_order_of_play(players, match)
    drawn = mover.play(match, "draw_card")["version"]
    mover.play(match, "draw_card")
    other.answer(match, mover.dispute(match, drawn), False)
    return arbiter, mover, other, match, drawn


def test_an_arbiter_sees_the_hands_and_the_cost_of_each_step_until_they_rule(visit, any_server):
    arbiter, mover, other, match, drawn = referred(any_server)
    judge, objector = (visit(any_server, address(match), player) for player in (arbiter, other))
    expect(judge.page.locator("[data-zone=hand] [data-kind]").first).to_be_visible()

    judge.press("Rule on it")
    form = judge.page.get_by_role("form", name="Your ruling")
    expect(form).to_contain_text("It undoes 1 move.")
    form.get_by_label("Back to").select_option(str(drawn - 1))
    expect(form).to_contain_text("It undoes 2 moves.")
    assert layout_faults(judge) + accessibility_faults(judge) == []
    form.get_by_label("Why").fill("<i>An honest slip.</i>")
    judge.press("Give the ruling")

    objector.awaits(status="PLAYING")
    expect(objector.page.locator(".entry[data-kind=DISPUTE]:not(.undone)")).to_contain_text(
        [
            f"{mover.name} asks to go back to step {drawn}",
            f"{other.name} objects.",
            f"{arbiter.name}, the arbiter, rules otherwise than was asked: back to the start of play.",
        ]
    )
    expect(objector.page.locator(".log")).to_contain_text("<i>An honest slip.</i>")
    expect(judge.page.locator("[data-zone=hand] [data-kind]")).to_have_count(0)


@pytest.mark.parametrize(
    ("verdict", "more", "told"),
    [
        ("DISMISS", {}, "dismisses the request."),
        ("VOID", {}, "rules that the match is void."),
        ("FORFEIT", {"seat": 0}, "rules a forfeit."),
    ],
)
def test_a_ruling_is_told_with_who_gave_it_and_why(visit, any_server, verdict, more, told):
    arbiter, _, _, match, _ = referred(any_server)
    arbiter.rule(match, arbiter.disputes(match)[-1]["id"], verdict, "Rule 4.", **more)

    log = visit(any_server, address(match)).page.locator(".log")

    expect(log).to_contain_text(f"{arbiter.name}, the arbiter, {told}“Rule 4.”")
    expect(log).not_to_contain_text("granted")


def test_a_rewind_disarms_a_resignation(visit, any_server):
    players = any_server.players(2)
    match = start(players)
    began = players[0].version(match)
    mover, other = in_order_of_play(players, match)
    mover.play(match, "draw_card")
    visitor = visit(any_server, address(match), other)
    visitor.open_tab("match")
    visitor.press("Resign")
    expect(visitor.button("Yes, resign")).to_be_visible()

    visitor.awaits(version=other.answer(match, mover.dispute(match, began), True)["version"])

    expect(visitor.button("Resign")).to_be_visible()
    expect(visitor.button("Yes, resign")).to_have_count(0)
