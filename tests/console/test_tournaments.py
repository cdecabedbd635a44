"""A tournament as its organiser, its arbiter, its players and the room see it."""

import pytest
from playwright.sync_api import expect

from tests.console.visitor import PHONE, address, in_order_of_play
from tests.support.tournaments import Event

WALL = {"viewport": {"width": 1920, "height": 1080}}

CUT_OFF = """() => [...document.querySelectorAll(".wall :is(h1, li, .sitters, img, .clock, .byes)")].filter((each) => {
  const { right, bottom } = each.getBoundingClientRect();
  const overflows = each.matches("li") && each.scrollHeight > each.clientHeight + 1;
  return right > innerWidth || bottom > innerHeight || overflows;
}).map((each) => each.outerHTML)"""


def page_of(event):
    return f"/#/tournament/{event.id}"


def test_a_tournament_is_created_joined_played_and_won(visit, any_server):
    organiser, me, other, unwanted = any_server.players(4)
    name = "<b>Club</b> night"
    host = visit(any_server, "/#/tournaments", organiser)
    host.page.get_by_label("Name of the tournament").fill(name)
    host.page.get_by_role("combobox", name="Game").select_option("duel")
    host.page.get_by_label("Minutes a round").fill("45")
    host.press("Me", "Create the tournament")
    expect(host.page.get_by_role("heading", level=1)).to_have_text(name)
    event = Event(host.page.url.rpartition("/")[2], organiser, {me.id: me})
    terms = event.read("secondsPerRound secondsToSit arbiter { id }")
    assert terms == {"secondsPerRound": 2700, "secondsToSit": 300, "arbiter": {"id": organiser.id}}

    guest = visit(any_server, page_of(event), me, **PHONE)
    guest.press("Join the tournament", "Leave the tournament", "Join the tournament")
    event.enter(other)
    event.enter(unwanted)
    host.page.get_by_label("Remove a player").select_option(unwanted.id)
    host.press("Remove", "Yes, remove")
    expect(host.region("Players")).to_contain_text("2 players")
    host.press("Start the tournament", "Yes, start")
    guest.page.get_by_role("link", name="Go to your table").click()
    guest.press("Take a seat")
    other.join(match := event.round(1)["tables"][0]["matchId"])

    expect(guest.region("Round")).to_contain_text(f"{name}, round 1, table 1")
    expect(host.region("Pairings")).to_contain_text("Playing")
    host.press("Call the round", "Yes, call time")
    expect(guest.region("Round")).to_contain_text("Time is called")
    other.resign(match)
    other.accept(match)
    guest.press("Accept the result", "Accept")
    guest.page.get_by_role("link", name="Back to the tournament").click()
    expect(guest.page.locator(".victory")).to_have_text(f"{me.name} wins")
    expect(host.region("Standings").locator("tbody tr")).to_contain_text([me.name, other.name])
    with host.page.expect_download() as download:
        host.page.get_by_role("link", name="Download as CSV").click()
    assert me.name in download.value.path().read_text()


def test_a_seat_is_announced_on_any_page_and_declining_it_forfeits(visit, any_server):
    organiser, me, other = any_server.players(3)
    event = Event.opened(organiser, [me, other])
    visitor = visit(any_server, "/#/guide/duel", me)
    event.send(organiser, "startTournament")
    other.join(match := event.round(1)["tables"][0]["matchId"])

    visitor.page.get_by_role("link", name="Your seat is waiting: Club night, round 1, table 1").click()
    visitor.press("Decline", "Yes, forfeit")

    expect(visitor.region("Pairings")).to_contain_text("Forfeit")
    visitor.page.goto(any_server.url + address(match))
    expect(visitor.page.locator(".log")).to_contain_text(f"{me.name} declines the seat, and forfeits.")
    visitor.press("Check the record", "Verify")
    expect(visitor.region("Record")).to_contain_text("The record is sound")
    visitor.page.goto(f"{any_server.url}/#/history")
    expect(visitor.region("Matches")).to_contain_text("Club night, round 1, table 1")
    visitor.page.get_by_role("link", name="Go to the tournament").click()
    expect(visitor.page.locator(".victory")).to_have_text(f"{other.name} wins")


def test_an_official_forfeits_a_seat_replays_and_skips_a_void_table_and_cancels(visit, any_server):
    official, *players = any_server.players(5)
    event = Event.started(official, players, arbiter=official.id)
    first, second = event.round(1)["tables"]
    event.seats(first)[0].join(first["matchId"])
    visitor = visit(any_server, address(first["matchId"]), official)

    visitor.press("Forfeit this seat", "Yes, forfeit")
    visitor.page.get_by_role("link", name="Back to the tournament").click()
    official.close(second["matchId"])
    visitor.press("Replay the table", "Yes, replay it")
    expect(visitor.page.locator(".table-state")).to_have_text(["Forfeit", "Sitting down"])
    official.close(event.round(1)["tables"][1]["matchId"])
    visitor.press("Skip the table", "Yes, skip it")

    expect(visitor.region("Pairings")).to_contain_text("Round 2")
    expect(visitor.region("Earlier rounds").locator(".table-state")).to_have_text(["Forfeit", "Skipped"])
    visitor.press("Cancel the tournament", "Yes, cancel it")
    expect(visitor.page.locator(".tournament")).to_have_attribute("data-status", "CANCELLED")


def test_the_desk_shows_a_dispute_from_its_raising_to_its_ruling(visit, any_server):
    arbiter, *players = any_server.players(3)
    event = Event.started(arbiter, players, arbiter=arbiter.id)
    table = event.round(1)["tables"][0]
    match = table["matchId"]
    raiser, objector = in_order_of_play(event.sit(table), match)
    raiser.play(match, "end_turn")
    visitor = visit(any_server, "/#/guide/duel", arbiter)
    page = visitor.page
    page.get_by_role("link", name="Arbiter's desk").click()

    dispute = raiser.dispute(match, 4, "<i>A slip</i>")
    expect(page.locator(".desk li")).to_contain_text("Not referred yet")
    expect(page.locator(".desk li")).to_contain_text(f"{raiser.name} asks to go back.")
    expect(page.locator(".desk blockquote")).to_have_text("<i>A slip</i>")
    objector.answer(match, dispute, False)
    page.get_by_role("link", name="Go and rule").click()
    visitor.press("Rule on it")
    page.get_by_label("Why").fill("Granted.")
    visitor.press("Give the ruling")
    visitor.awaits(status="PLAYING")

    page.go_back()
    expect(page.get_by_role("main")).to_contain_text("No dispute is open.")


@pytest.mark.parametrize(("count", "pages"), [(9, 1), (60, 4)])
def test_the_wall_shows_every_table_at_once_and_turns_the_standings_itself(visit, any_server, count, pages):
    organiser, *players = any_server.players(count + 1)
    event = Event.started(organiser, players, secondsPerRound=3600)
    event.round(1)
    page = visit(any_server, "/#/guide/duel", **WALL).page
    page.clock.install()
    page.goto(f"{any_server.url}/#/wall/{event.id}")

    expect(page.locator(".wall-pairings li")).to_have_count(count // 2)
    expect(page.locator(".wall-qr img")).to_be_visible()
    expect(page.locator("a, button")).to_have_count(0)
    assert page.evaluate(CUT_OFF) == []
    shown = set(page.locator(".wall-standings li bdi").all_inner_texts())
    for number in range(2, pages + 1):
        page.clock.fast_forward(10_000)
        expect(page.locator(".wall-standings")).to_contain_text(f"Page {number} of {pages}")
        shown |= set(page.locator(".wall-standings li bdi").all_inner_texts())
    assert shown == {player.name for player in players}
