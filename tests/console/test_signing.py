"""The console signs unasked, keeps its receipts, and checks the others' signatures."""

import json

from playwright.sync_api import expect

from tests.console.visitor import address
from tests.evidence.auditing import Audit, forged, lines_of
from tests.support.backups import standby_of
from tests.support.server import Server
from tests.support.signing import SeatKey, countersign, signature, start_with_keys
from tests.support.whole_matches import seal


def seated(visit, server, match, player):
    visitor = visit(server, address(match), player)
    visitor.press("Take a seat")
    expect(visitor.button("Take a seat")).to_have_count(0)
    return visitor


def receipts_of(visitor):
    visitor.open_tab("match")
    with visitor.page.expect_download() as download:
        visitor.press("Download my receipts")
    return download.value.path()


def test_all_that_a_seat_gives_away_is_signed_even_after_a_reload(visit, any_server, tmp_path):
    players = any_server.players(2)
    match = players[0].create()
    ann, bo = seats = [seated(visit, any_server, match, player) for player in players]
    seats[players[0].view(match)["toAct"][0]].move("draw_card")
    bo.page.reload()

    ann.dispute(4, "  Un “faux” pas ")
    ann.press("Withdraw")
    ann.awaits(status="PLAYING")
    ann.dispute(4, "Again.")
    bo.press("Agree", "Yes, agree")
    bo.awaits(status="PLAYING")
    bo.resign()
    for seat in seats:
        seat.press("Accept the result", "Accept")
    ann.press("Check the record", "Verify")

    expect(ann.region("Record")).to_contain_text(f"Countersigned by {players[0].name} and {players[1].name}.")
    expect(ann.region("Record")).to_contain_text("This server signed the result and the names")
    verdict = Audit(tmp_path, any_server).verdict(lines_of(players[0], match), "--receipt", receipts_of(ann))
    assert (verdict["sound"], verdict["warnings"]) == (True, [])
    assert verdict["receipts"][0]["signed_by"] == verdict["signed_by"]


def test_a_device_without_the_key_resigns_and_verify_says_that_it_was_unsigned(visit, any_server):
    players = any_server.players(2)
    match = start_with_keys(players)
    visitor = visit(any_server, address(match), players[0])

    visitor.resign()
    visitor.press("Accept the result", "Accept")
    visitor.awaits(version=6)
    countersign(players[1:], match)
    visitor.press("Verify")

    warning = f"Step 5 is in the name of {players[0].name}, whose key did not sign it."
    expect(visitor.region("Record")).to_contain_text(warning)


def test_a_seats_signature_that_the_operator_forged_fails_the_check(visit, any_server):
    players = any_server.players(2)
    match = start_with_keys(players)
    players[0].resign(match, signature=signature(players[0], match, "resign"))
    seal(players, match)
    lines = lines_of(players[0], match)
    claims = {"match": match, "version": 4, "receipt": lines[4]["receipt"], "command": {"name": "resign"}}
    lines[5]["signature"] = SeatKey("the operator's").sign(claims)
    forgery = "\n".join(map(json.dumps, forged(any_server, lines)))
    visitor = visit(any_server, address(match))
    visitor.page.route("**/record.jsonl?*", lambda route: route.fulfill(body=forgery))

    visitor.press("Check the record", "Verify")

    expect(visitor.page.get_by_role("alert")).to_contain_text("step 5: the seat's key did not sign this")


def test_the_receipt_of_a_win_is_kept_through_a_rewritten_match_and_proves_two_stories(visit, tmp_path):
    with Server(str(tmp_path / "ludolog.db")) as server:
        winner, loser = players = server.players(2)
        match = start_with_keys(players)
        visitor = visit(server, address(match), winner)
        visitor.expects_an_outage = True
        with standby_of(server.database) as go_back:
            visitor.awaits(version=loser.resign(match)["version"])
            server.kill()
            go_back()
        server.start()
        visitor.awaits(status="PLAYING")
        winner.resign(match)
        seal(players, match)

        visitor.press("Check the record", "Verify")

        expect(visitor.page.get_by_role("alert")).to_contain_text("the server told two stories")
        verdict = Audit(tmp_path, server).verdict(lines_of(winner, match), "--receipt", receipts_of(visitor))
        assert verdict["fault"] == "TWO_STORIES"
        visitor.page.close()
