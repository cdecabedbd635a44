"""A link opens what its sender sees, or says why not."""

import re

from playwright.sync_api import expect

from tests.console.visitor import address, in_order_of_play
from tests.support.matches import start
from tests.support.whole_matches import seal


def link_from(visitor, server):
    visitor.open_tab("match")
    return visitor.page.get_by_label("Link to this position").input_value().removeprefix(server.url)


def test_a_players_link_shows_their_position_and_later_their_cards(visit, any_server):
    players = any_server.players(2)
    match = start(players, private=True, players=[each.id for each in players])
    me, other = in_order_of_play(players, match)
    drawn = me.play(match, "draw_card")["version"]
    me.play(match, "end_turn")
    visitor = visit(any_server, address(match), me)
    visitor.touch(f".entry[data-version='{drawn}']")
    visitor.awaits(shown=drawn)

    stranger = visit(any_server, link_from(visitor, any_server))

    stranger.awaits(shown=drawn, version=drawn + 1)
    cards = stranger.page.locator(f"[data-zone=hand][data-seat='{players.index(me)}'] [data-kind]")
    expect(stranger.page.get_by_text(f"The cards of {me.name} are shown only once")).to_be_visible()
    expect(cards).to_have_count(0)
    other.resign(match)
    seal(players, match)
    expect(cards.first).to_be_visible()


def test_a_link_to_a_seat_that_there_is_not_says_so(visit, any_server):
    players = any_server.players(2)
    players[0].resign(match := start(players))
    seal(players, match)

    visitor = visit(any_server, f"{address(match)}?seat=2&v=4")

    expect(visitor.page.get_by_text("a seat that the match does not have")).to_be_visible()


def test_the_newest_step_of_the_log_goes_on_following(visit, any_server):
    players = any_server.players(2)
    match = start(players)
    visitor = visit(any_server, address(match))
    visitor.touch(f".entry[data-version='{players[0].version(match)}']")

    drawn = in_order_of_play(players, match)[0].play(match, "draw_card")["version"]

    visitor.awaits(shown=drawn)
    expect(visitor.page).not_to_have_url(re.compile("v="))
