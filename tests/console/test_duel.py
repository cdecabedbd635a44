"""Wizard Duel's table."""

import pytest
from playwright.sync_api import expect

from tests.console.inspecting import accessibility_faults, layout_faults, out_of_view
from tests.console.visitor import PHONE, SIZES, address
from tests.support.matches import position, start

LESSONS = ["care_of_magical_creatures", "charms", "potions", "transfiguration"]


def seated(visit, server, table, size):
    players = server.players(2)
    return visit(server, address(start(players, position=table)), players[0], **size)


def test_a_spell_is_aimed_by_touching_it_and_then_a_creature_or_the_opposing_deck(visit, any_server):
    table = position(
        {"hand": ["wandering_bolt"] * 2, "lessons": ["charms"] * 3}, {"creatures": ["cave_bear"]}
    )
    me = seated(visit, any_server, table, PHONE)
    bear, deck = me.page.locator("[data-kind=cave_bear]"), me.page.locator("[data-pile=deck][data-seat='1']")

    for target, outcome in [(bear, "Health 3/5"), (deck, "Deck 17")]:
        me.touch(".own-things [data-kind=wandering_bolt]")
        me.touch(target)
        expect(me.page.locator(".move")).to_have_count(1)
        me.touch(".move")
        expect(target).to_contain_text(outcome)


@pytest.mark.parametrize("size", SIZES)
def test_a_crowded_table_fits_and_no_two_cards_share_a_picture(visit, any_server, size):
    creatures = ["attic_bat", "cave_bear", "cinder_fox", "crag_griffin", "granite_ram"]
    spells = ["thunderclap", "nettle_tea", "feeding_time", "leash_to_lace"]
    side = {"lessons": LESSONS * 3, "creatures": creatures * 2}
    hand = [*spells, *LESSONS, "elder_wyvern", "storm_heron"]
    me = seated(visit, any_server, position(side | {"hand": hand}, side), SIZES[size])
    expect(me.page.locator(".duel-hand .tile")).to_have_count(len(hand))

    assert layout_faults(me) + out_of_view(me) + accessibility_faults(me) == []
    pictures = me.page.locator(".tile").evaluate_all(
        "(tiles) => Object.fromEntries(tiles.map((tile) => [tile.dataset.kind, tile.querySelector('path').outerHTML]))"
    )
    assert len(set(pictures.values())) == len(pictures)
