"""Dédé's board: looking at it, moving from it, and what its window shows."""

import pytest
from playwright.sync_api import expect

from tests.console.inspecting import accessibility_faults, layout_faults
from tests.console.visitor import DESKTOP, PHONE, address
from tests.support.matches import position, start, zone

IS_IN_THE_WINDOW = """(selector) => {
  const frame = document.querySelector(".dede-window").getBoundingClientRect();
  const box = document.querySelector(selector).getBoundingClientRect();
  return box.left >= frame.left && box.right <= frame.right && box.top >= frame.top && box.bottom <= frame.bottom;
}"""


def unit(kind, tag, key):
    return {"kind": kind, "tag": tag, "marks": {"square": key}}


def square(key):
    return f"[data-square={key}]"


@pytest.fixture
def sit(visit, any_server):
    """Seat 0 of four is to move its Chief, which always reaches the rival next to it."""

    def sit(size=PHONE, **options):
        players = any_server.players(4)
        laid_out = position(
            {"board": [unit("chief", "t1", "back_2")]},
            {"board": [unit("chief", "t2", "lower_jaw_3"), unit("pawn", "t3", "back_3")]},
            phase="dragons",
        )
        match = start(players, "dede", position=laid_out)
        visitor = visit(any_server, address(match), players[0], **size, **options)
        await_in_view(visitor, "[data-tag=t1]")
        return visitor, match, players

    return sit


def await_in_view(visitor, selector):
    expect(visitor.page.locator(selector)).to_be_attached()
    visitor.page.wait_for_function(IS_IN_THE_WINDOW, arg=selector)


def tap(visitor, selector):
    """At its place on the screen, since the board takes a touch as a point."""
    await_in_view(visitor, selector)
    box = visitor.page.locator(selector).bounding_box()
    visitor.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def chiefs_square(player, match):
    return zone(player.view(match), "board", 0)["pieces"][0]["marks"]["square"]


def test_a_touch_only_looks_and_the_move_that_it_shows_is_then_made(sit):
    visitor, match, (me, *_) = sit(reduced_motion="reduce")
    page = visitor.page
    tap(visitor, "[data-tag=t1]")
    visitor.move("roll t1 d3")
    rolled = me.version(match)

    expect(page.locator("[data-glow=fight]")).to_have_attribute("data-at", "back_3")
    tap(visitor, square("back_3"))
    expect(page.locator(".move")).to_contain_text("attack")
    tap(visitor, square("back_1"))
    expect(visitor.region("Details")).to_contain_text("back, square 1")
    assert me.version(match) == rolled
    assert layout_faults(visitor) + accessibility_faults(visitor) == []

    visitor.move("stop back_1")
    assert chiefs_square(me, match) == "back_1"


def test_a_move_is_made_by_keyboard(sit):
    visitor, match, (me, *_) = sit(DESKTOP)
    page, board = visitor.page, visitor.page.get_by_role("application")

    board.press("ArrowUp")
    expect(page.locator(".dede-board [aria-live]")).to_contain_text("Chief")
    board.press("Enter")
    page.locator(".move.primary[data-move='roll t1 d3']").press("Enter")
    expect(page.locator("[data-glow=fight]")).to_be_attached()
    board.press("ArrowUp")
    expect(page.locator(".dede-cursor")).to_be_attached()
    board.press("ArrowDown")
    expect(page.locator(".dede-board [aria-live]")).to_contain_text("egg (back, square 2)")
    board.press("ArrowDown")
    expect(page.locator(".dede-board [aria-live]")).to_contain_text("back, square 1")
    board.press("Enter")
    page.locator(".move.primary[data-move='stop back_1']").press("Enter")

    expect(page.locator(".dede-own")).to_contain_text("back, square 1")
    assert chiefs_square(me, match) == "back_1"


def test_the_board_pans_zooms_and_follows(sit):
    visitor, match, (me, rival, *_) = sit(DESKTOP, reduced_motion="reduce")
    page, chief = visitor.page, visitor.page.locator("[data-tag=t1]")
    before = chief.bounding_box()

    page.mouse.move(500, 300)
    page.mouse.down()
    page.mouse.move(400, 300, steps=2)
    page.mouse.up()
    assert chief.bounding_box()["x"] == pytest.approx(before["x"] - 100, abs=1)
    expect(visitor.region("Details")).to_have_count(0)

    visitor.press("Zoom in")
    assert chief.bounding_box()["width"] > 1.4 * before["width"]
    visitor.press("Show the whole board")
    await_in_view(visitor, square("upper_jaw_6"))
    visitor.press("Show the action")
    assert not page.evaluate(IS_IN_THE_WINDOW, "[data-tag=t2]")

    me.play(match, "roll t1 d3")
    me.play(match, "stop back_1")
    if me.view(match)["toAct"] == [0]:
        me.play(match, "end_turn")
    rival.play(match, "roll t2 d3")
    visitor.awaits(shown=me.version(match))
    await_in_view(visitor, "[data-tag=t2]")
