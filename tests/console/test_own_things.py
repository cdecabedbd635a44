"""A player's history, duties, devices and recovery code."""

import re
import secrets

from playwright.sync_api import expect

from tests.console.visitor import PHONE, in_order_of_play
from tests.support.matches import start
from tests.support.waiting import eventually


def test_the_history_holds_my_matches_and_is_searched_by_opponent(visit, any_server):
    me, ann, bo = any_server.players(3)
    ann.resign(start([me, ann]))
    me.resign(start([me, bo], "dragons"))
    start([ann, bo])
    eventually(
        lambda: me.matches(filter={"player": me.id, "status": "FINISHED"})["totalCount"] == 2 or None,
        "the list",
    )
    page = visit(any_server, "/#/history", me).page
    rows = page.locator("main li")

    expect(rows).to_contain_text([f"Lost to {bo.name}", "You won"])
    expect(rows).to_have_count(2)
    page.get_by_label("Search").fill(ann.name.upper())

    expect(rows).to_have_text([re.compile("You won")])


def test_the_tabs_title_says_that_it_is_my_turn_and_how_long_is_left(visit, any_server):
    players = any_server.players(2)
    match = start(players, secondsPerMove=600)
    other, me = in_order_of_play(players, match)
    visitor = visit(any_server, player=me)
    expect(visitor.region("Your matches")).to_contain_text(f"{other.name} to play")
    expect(visitor.page).to_have_title("Ludolog")

    other.play(match, "end_turn")

    expect(visitor.page).to_have_title(re.compile(r"Your turn \d+:\d\d · Ludolog"))
    expect(visitor.region("Your matches")).to_contain_text("Your turn")


def test_a_phone_is_linked_by_the_pictures_address_and_signs_the_laptop_out(visit, any_server):
    player = any_server.register()
    laptop = visit(any_server, "/#/account", player)
    laptop.press("Link another device")
    code = laptop.page.locator(".device-code code").text_content()

    phone = visit(any_server, f"/#/link/{code}", **PHONE)
    phone.page.get_by_label("This device's name").fill("Phone")
    phone.press("Sign in")

    expect(laptop.page.locator(".device strong")).to_have_text(["First device", "Phone"])
    phone.press("Remove", "Remove")
    expect(laptop.page.get_by_role("alert")).to_contain_text("This device has been signed out")
    expect(phone.page.locator(".device strong")).to_have_text(["Phone"])


def test_the_recovery_code_is_shown_until_saved_and_gets_the_account_back(visit, any_server):
    visitor = visit(any_server)
    visitor.take_name(name := f"forgetful_{secrets.token_hex(4)}")
    visitor.page.reload()
    code = visitor.page.get_by_role("textbox", name="Recovery code").input_value()
    visitor.press("I have saved it")
    expect(visitor.region("Save your recovery code")).to_have_count(0)

    cleared = visit(any_server, "/#/link")
    cleared.page.get_by_label("Code").fill(code.lower())
    cleared.press("Sign in")

    expect(cleared.page.locator(".who")).to_have_text(name)
    expect(cleared.page.get_by_role("textbox", name="Recovery code")).not_to_have_value(code)
