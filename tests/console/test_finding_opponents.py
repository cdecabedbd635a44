"""Seeking a match, and taking or declining a seat that waits."""

from playwright.sync_api import expect

from tests.console.visitor import address
from tests.support.matches import start
from tests.support.waiting import eventually


def test_a_seek_survives_a_reload_can_be_cancelled_and_leads_to_the_table(visit, any_server):
    me, other = any_server.players(2)
    visitor = visit(any_server, player=me)
    seeking = visitor.region("Play against a person")

    visitor.press("Find an opponent")
    expect(seeking).to_contain_text("Looking for an opponent")
    visitor.press("Stop looking")
    seeking.get_by_label("Game").select_option("duel")
    assert me.my_seek() is None
    seeking.get_by_label("Clock").select_option("600")
    visitor.press("Find an opponent")
    expect(seeking).to_contain_text("Looking for an opponent")
    visitor.page.reload()
    expect(seeking).to_contain_text("Wizard Duel · 2 players · 10 minutes a move")
    other.seek(secondsPerMove=600)

    expect(visitor.page.locator(".seats")).to_contain_text(f"Reserved for {other.name}")
    visitor.press("Take a seat")
    expect(visitor.page.locator(".seating form button")).to_have_text(["Leave"])
    other.join(eventually(lambda: other.my_seek()["matchId"], "the match"))
    visitor.awaits(status="PLAYING")


def test_a_rematch_waits_in_the_lobby_and_can_be_declined(visit, any_server):
    asker, me = players = any_server.players(2)
    match = start(players)
    asker.resign(match)
    asker.join(rematch := asker.rematch(match))
    visitor = visit(any_server, player=me)

    row = visitor.region("Your matches").locator(f"a[href$='{rematch}']")
    expect(row).to_contain_text("Take your seat")
    row.click()
    visitor.press("Decline")

    expect(visitor.region("Your matches")).to_be_visible()
    visitor.page.goto(any_server.url + address(rematch))
    expect(visitor.page.locator(".log")).to_contain_text(f"{me.name} declines the invitation.")


def test_a_rematch_against_a_bot_starts_at_once(visit, any_server):
    me = any_server.register()
    me.join(match := me.create())
    me.add_bot(match)
    me.resign(match)
    visitor = visit(any_server, address(match), me)

    visitor.press("Rematch")

    visitor.awaits(status="PLAYING")
    assert me.match(visitor.page.url.rpartition("/")[2], "rematchOf") == {"rematchOf": match}
