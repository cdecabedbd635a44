"""The browser's own check of a sealed match's record."""

import json

from playwright.sync_api import expect

from tests.console.visitor import address, in_order_of_play
from tests.support.matches import start
from tests.support.whole_matches import download_record, seal


def sealed_duel(server):
    """A player, the match, and the version of its one move."""
    players = server.players(2)
    match = start(players)
    mover, other = in_order_of_play(players, match)
    moved = mover.play(match, "draw_card")["version"]
    other.resign(match)
    seal(players, match)
    return mover, match, moved


def test_a_tampered_record_fails_the_check(visit, any_server):
    player, match, moved = sealed_duel(any_server)
    lines = download_record(player, match).decode().splitlines()
    visitor = visit(any_server, address(match))
    visitor.press("Check the record")

    def changed(index, **fields):
        return [*lines[:index], json.dumps(json.loads(lines[index]) | fields), *lines[index + 1 :]]

    served = []
    visitor.page.route("**/record.jsonl?*", lambda route: route.fulfill(body="\n".join(served)))
    for forgery, complaint in [
        (changed(moved, move="end_turn"), f"step {moved}: the entry does not match its receipt"),
        (changed(0, seed="00" * 32), "the seed is not the one that was committed to"),
        (lines[:-1], "stops before the match is sealed"),
        ([*lines[:moved], lines[moved][:20]], f"step {moved}: the line is not a JSON object"),
        ([], "the record is of another match"),
        (changed(0, players={}), "the server's signature is not over this record"),
    ]:
        served[:] = forgery
        visitor.press("Verify")

        expect(visitor.page.get_by_role("alert")).to_contain_text(complaint)
        expect(visitor.page.locator(".findings")).to_have_count(0)


def test_a_record_that_lacks_the_kept_receipt_fails_the_check(visit, any_server):
    _, match, moved = sealed_duel(any_server)
    visitor = visit(any_server, address(match))
    kept = json.dumps({match: {"version": moved, "receipt": "00" * 32}})
    visitor.page.evaluate("(kept) => localStorage.setItem('ludolog.receipts', kept)", kept)
    visitor.page.reload()
    visitor.press("Check the record")

    visitor.press("Verify")

    expect(visitor.page.get_by_role("alert")).to_contain_text(
        "differs from the receipt that this browser kept"
    )


def test_a_latecomer_verifies_with_no_receipt_and_downloads_the_record(visit, any_server):
    player, match, _ = sealed_duel(any_server)
    visitor = visit(any_server, address(match))
    visitor.press("Check the record")

    visitor.press("Verify")
    expect(visitor.page.locator(".findings")).to_contain_text("kept no receipt")
    with visitor.page.expect_download() as download:
        visitor.press("Download the record")

    assert download.value.path().read_bytes() == download_record(player, match)
