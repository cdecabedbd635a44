"""The ways in: the lobby, an invite link, the statistics and GraphiQL."""

import secrets

from playwright.sync_api import expect

from tests.console.visitor import address, in_order_of_play
from tests.support.matches import start
from tests.support.server import Server
from tests.support.waiting import eventually
from tests.support.whole_matches import seal


def test_a_newcomer_gets_from_the_front_page_to_a_game_against_a_bot(visit, any_server):
    visitor = visit(any_server)

    visitor.take_name(f"newcomer_{secrets.token_hex(4)}")
    visitor.page.get_by_role("button", name="Play against a bot").first.click()

    visitor.awaits(status="PLAYING")
    expect(visitor.page.locator(".table")).to_contain_text("Bot 2")
    visitor.move()


def test_the_level_chosen_for_bots_is_the_one_that_plays(visit, any_server):
    visitor = visit(any_server, player=any_server.register())

    visitor.page.get_by_label("Level of the bots").first.select_option(label="Random")
    visitor.page.get_by_role("button", name="Play against a bot").first.click()

    expect(visitor.page.locator(".table")).to_contain_text("Random bot 2")


def test_a_private_match_is_joined_only_by_its_invite_link(visit, any_server):
    host = any_server.register()
    match = host.create(private=True)
    hosting = visit(any_server, address(match), host)
    hosting.press("Take a seat")
    expect(hosting.button("Leave")).to_be_visible()
    guest = visit(any_server, address(match))
    expect(guest.page.get_by_role("alert")).to_contain_text("lacks its invite code")

    guest.page.goto(hosting.page.get_by_label("Invite link").input_value())
    guest.take_name(name := f"guest_{secrets.token_hex(4)}")
    guest.press("Take a seat")

    guest.awaits(status="PLAYING")
    expect(hosting.page.locator(".table")).to_contain_text(name)


def test_a_guest_sees_the_terms_before_sitting_and_only_buttons_that_work(visit, any_server):
    host, guest, arbiter = any_server.players(3)
    match = host.create(secondsPerMove=86_400, arbiter=arbiter.id)
    visitor = visit(any_server, player=guest)

    row = visitor.region("Open matches").locator(f"a[href$='{match}']")
    expect(row).to_contain_text(f"1 day a move · Arbiter: {arbiter.name}")
    row.click()

    expect(visitor.page.get_by_label("Terms")).to_contain_text("1 day a move")
    expect(visitor.page.locator(".seating form button")).to_have_text(["Take a seat"])


def test_whoever_leaves_a_private_match_can_sit_down_again(visit, any_server):
    host, guest = any_server.players(2)
    match = host.create("dede", 3, private=True)
    guest.join(match, invite=host.match(match, "invite")["invite"])
    visitor = visit(any_server, address(match), guest)

    visitor.press("Leave")
    expect(visitor.button("Take a seat")).to_be_visible()
    visitor.page.reload()
    visitor.press("Take a seat")

    expect(visitor.button("Leave")).to_be_visible()


def test_a_name_made_of_html_shows_as_typed(visit, any_server):
    name = "<img src=x onerror=alert(1)><b>&amp;"
    host = any_server.register()
    match = host.create()
    host.join(match)
    visitor = visit(any_server, address(match))

    visitor.take_name(name)
    visitor.press("Take a seat")
    expect(visitor.page.locator(".table")).to_contain_text(name)
    visitor.resign()
    visitor.open_tab("log")

    expect(visitor.page.locator(".log")).to_contain_text(f"{name} resigns")
    expect(visitor.page.locator("img[src=x]")).to_have_count(0)


def test_the_statistics_page_counts_a_match_and_ranks_its_winner_first(visit, tmp_path):
    with Server(str(tmp_path / "ludolog.db")) as server:
        winner, loser = players = server.players(2)
        match = start(players)
        for _ in range(4):  # Two turns each, or it would not be rated.
            in_order_of_play(players, match)[0].play(match, "end_turn")
        loser.resign(match)
        seal(players, match)
        eventually(lambda: winner.query('{ leaderboard(game: "duel") { rating } }'), "the ratings")
        page = visit(server).page

        page.get_by_role("navigation", name="Pages").get_by_role("link", name="Statistics").click()
        page.locator(".game-tabs").get_by_role("link", name="Wizard Duel").click()

        expect(page.locator(".leaderboard tbody tr")).to_contain_text([winner.name, loser.name])
        expect(page.locator(".totals dd").first).to_have_text("1")
        expect(page.get_by_role("heading", name="Win rates")).to_be_visible()
        expect(page.locator(".loading, .problem")).to_have_count(0)
        page.close()


def test_graphiql_runs_a_query_under_its_content_security_policy(visit, any_server):
    page = visit(any_server, "/graphql").page

    # The button has a menu only once GraphiQL has parsed the document, and found two operations.
    page.locator(".graphiql-execute-button[aria-haspopup]").click()
    page.get_by_role("menuitem", name="Games").click()

    expect(page.locator(".result-window")).to_contain_text("Battle of the Generals")
