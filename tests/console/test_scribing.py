"""A real table, entered on a phone."""

from playwright.sync_api import expect

from tests.console.inspecting import accessibility_faults, layout_faults
from tests.console.visitor import PHONE, address
from tests.support.matches import kinds
from tests.support.network import Relay
from tests.support.tabletop import TO_THE_FIRST_ATTACK, choices, duel, enter, open_table
from tests.support.whole_matches import verified_record


def touch_key(visitor, move):
    """One touch makes the entry."""
    before = visitor.page.locator(".match").get_attribute("data-version")
    visitor.touch(f".pad [data-move='{move}']:enabled")
    expect(visitor.page.locator(".match")).not_to_have_attribute("data-version", before)


def test_a_duel_is_entered_with_a_typo_corrected_and_a_rewind(visit, any_server):
    scribe = any_server.register()
    page = (visitor := visit(any_server, "/#/table/duel", scribe, **PHONE)).page
    page.get_by_label("Player 1").fill("Ann")
    page.get_by_label("Player 2").fill("<b>Bo")
    visitor.press("Start")
    for move in (
        "enter menagerie",
        "enter menagerie",
        "enter 0",
        *["enter charms"] * 3,
        *TO_THE_FIRST_ATTACK,
    ):
        touch_key(visitor, move)
    match = page.url.rpartition("/")[2]

    page.get_by_label("First letters").fill("sur ho")
    expect(page.locator(".pad .move")).to_have_text(["Surly Hound"])
    touch_key(visitor, "enter surly_hound")
    assert layout_faults(visitor) + accessibility_faults(visitor) == []
    for move in ("enter charms", "draw_card"):
        touch_key(visitor, move)

    visitor.open_tab("log")
    visitor.touch(".entry[data-version='15']")
    visitor.press("Correct this entry")
    visitor.touch(".correcting [data-move='enter marsh_adder']")
    visitor.awaits(version=21, shown=21)
    assert kinds(scribe.view(match), "discard", 1) == ["charms", "marsh_adder"]

    visitor.open_tab("log")
    visitor.touch(".entry[data-version='20']")
    visitor.press("Go back to here")
    expect(page.locator(".put-back li").first).to_contain_text(
        "From Ann's hand, put back on top of Ann's deck"
    )
    assert layout_faults(visitor) + accessibility_faults(visitor) == []
    page.get_by_label("Reason").fill("She had not meant to draw.")
    visitor.press("All is put back: go back")
    visitor.awaits(version=23, shown=23)

    visitor.open_tab("match")
    expect(page.get_by_alt_text("A QR picture of the link")).to_be_visible()
    visitor.press("<b>Bo resigns", "Confirm", "Accept the result", "Accept", "Check the record", "Verify")
    expect(visitor.region("Record")).to_contain_text(f"only the word of its scribe, {scribe.name}")
    assert verified_record(scribe, match).outcome.winners == (0,)


def test_a_move_that_needs_answers_is_told_once(visit, any_server):
    scribe = any_server.register()
    match = duel(scribe, *TO_THE_FIRST_ATTACK[:-1], "draw_card", "play_lesson charms", *["enter charms"] * 2)

    news = visit(any_server, address(match)).region("What just happened")

    expect(news).to_contain_text("Bo takes 2 damage")
    assert news.inner_text().count("Bo plays a Charms lesson") == 1


def test_a_card_that_cannot_be_played_is_found_with_the_reason(visit, any_server):
    scribe = any_server.register()
    page = visit(any_server, address(duel(scribe)), scribe, **PHONE).page

    page.get_by_label("First letters").fill("hound")

    expect(page.locator(".pad .refused")).to_contain_text("needs 3 lessons")


def test_a_die_is_one_large_key_and_a_watcher_sees_it_land(visit, any_server):
    scribe = any_server.register()
    match = open_table(scribe, "dede")
    enter(scribe, match, "enter 0")
    enter(scribe, match, choices(scribe, match)[0])
    visitor, watcher = (visit(any_server, address(match), player, **PHONE) for player in (scribe, None))

    assert min(visitor.button("3").bounding_box()[side] for side in ("width", "height")) >= 48
    assert accessibility_faults(visitor) == []
    touch_key(visitor, "enter 3")

    expect(watcher.region("What just happened")).to_contain_text("Ann rolls 3 on a D3")
    expect(watcher.page.locator(".move")).to_have_count(0)


def test_an_entry_made_while_the_network_is_away_arrives_once(visit, any_server):
    scribe = any_server.register()
    match = duel(scribe)
    with Relay(any_server.url) as relay:
        visitor = visit(relay, address(match), scribe, **PHONE)
        visitor.expects_an_outage = True
        visitor.awaits(version=5)

        with relay.silent():
            visitor.touch("[data-move=draw_card]")
            relay.point_at(any_server.url)

        visitor.awaits(version=6)
        touch_key(visitor, "end_turn")
        assert [entry["move"] for entry in scribe.log(match)[5:]] == ["draw_card", "end_turn"]
        visitor.page.close()
