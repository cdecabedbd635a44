"""The leaderboard, and a player's page."""

from playwright.sync_api import expect

from tests.console.visitor import address
from tests.support.matches import start
from tests.support.server import Server
from tests.support.tournaments import accept, play_turns
from tests.support.waiting import eventually


def win(winner, loser):
    match = start(players := [winner, loser])
    play_turns(players, match, 4)
    loser.resign(match)
    accept(players, match)
    return match


def test_the_leaderboard_shares_places_across_pages_and_leads_to_a_players_history(visit, tmp_path):
    with Server(str(tmp_path / "ludolog.db")) as server:
        best, worst, *others = server.players(22)
        for winner, loser in zip(others[::2], others[1::2], strict=True):
            win(winner, loser)
        win(best, worst)
        repeat = win(best, worst)
        leader = '{ leaderboard(game: "duel") { matches } }'
        eventually(lambda: best.query(leader)[:1] == [{"matches": 2}], "the ratings")
        visitor = visit(server, "/#/statistics/duel", worst)
        page, places = visitor.page, visitor.page.locator(".leaderboard tbody .muted")

        expect(places).to_have_text(["1."] + ["2."] * 10 + ["12."] * 9)
        expect(page.locator(".own-place")).to_contain_text("Your place: 22,")
        visitor.press("Next")
        expect(places).to_have_text(["12.", "22."])
        visitor.press("Previous")
        page.get_by_role("link", name=best.name).click()

        expect(page.get_by_role("navigation", name="Ratings")).to_contain_text("Place 1")
        expect(page.locator(".rating-history tbody td:nth-of-type(2)")).to_have_text(["50%", "100%"])
        expect(visitor.region("Recent matches").locator("li")).to_have_count(2)
        page.locator(".rating-history tbody a").first.click()
        expect(page).to_have_url(server.url + address(repeat))
        page.close()
