"""Game of Dragons' table."""

import pytest
from playwright.sync_api import expect

from tests.console.inspecting import accessibility_faults, layout_faults, out_of_view
from tests.console.visitor import DESKTOP, PHONE, SIZES, address
from tests.support.matches import position, start

ELEMENTS = ["sand", "forest", "ice", "fire", "silver", "gold", "gem", "magic"]


def seated(visit, server, seats, size, phase="actions", draft=()):
    players, table = server.players(len(seats)), position(*seats, phase=phase)
    table["zones"].append({"name": "draft", "pieces": list(draft)})
    match = start(players, "dragons", position=table, options={"terrain": "dark_alley"})
    return visit(server, address(match), players[0], **size)


def test_a_turn_is_played_by_touching_the_draft_the_lair_and_a_rivals_dragon(visit, any_server):
    seats = [{"hand": ["fire"] + ["ice"] * 5}, {"dragons": ["small_ice"]}]
    me = seated(visit, any_server, seats, PHONE, "draw", draft=["fire", "fire"])

    for touched, gained in [
        ("[data-zone=draft] [data-kind=fire]", ".own-things [data-kind=fire] .copies"),
        (".rivals [data-kind=small_ice]", "[data-zone=dragons][data-seat='0'] [data-kind=small_ice]"),
        (".lair [data-kind=small_fire]", "[data-zone=dragons][data-seat='0'] [data-kind=small_fire]"),
    ]:
        me.touch(f"{touched}[data-offer]")
        me.touch(".move.primary")
        expect(me.page.locator(gained)).to_be_visible()


def test_a_rivals_hand_is_laid_out_while_a_card_is_taken_from_it(visit, any_server):
    me = seated(visit, any_server, [{"heroes": ["thief"]}, {"hand": ["sand"] * 5 + ["gem"]}], PHONE)

    me.touch(".ruler [data-kind=thief]")
    me.touch(".move.primary")
    me.touch(".own-things [data-seat='1'] [data-kind=gem]")
    me.touch(".move.primary")

    expect(me.page.locator(".own-things [data-seat='0'] [data-kind=gem]")).to_be_visible()


def test_a_wide_screen_shows_prices_recipes_and_names_untouched(visit, any_server):
    page = seated(visit, any_server, [{}, {"heroes": ["pirate"]}], DESKTOP).page

    expect(page.locator("[data-zone=gold_heroes] .text").first).to_contain_text("2 gold", use_inner_text=True)
    expect(page.locator(".lair [data-kind=small_ice] .text")).to_be_visible()
    expect(page.locator(".rivals [data-kind=pirate] .name")).to_be_visible()


@pytest.mark.parametrize(("count", "size"), [(3, "phone"), (5, "phone"), (5, "desktop")])
def test_a_crowded_table_fits(visit, any_server, count, size):
    heroes = [
        ["forest_keeper", "sand_princess", "dragon_slayer", "necromancer", "witch", "thief", "seer"],
        ["icelander", "mage", "hunter", "pirate", "wizard", "maiden"],
        ["blacksmith", "overlord", "jeweler"],
        ["chancellor"],
        [],
    ]
    common = [
        "small_sand",
        "small_sand",
        "small_forest",
        "small_ice",
        "small_fire",
        "small_silver",
        "large_sand",
    ]
    seats = [{"heroes": own, "dragons": [*common]} for own in heroes[:count]]
    seats[0]["hand"] = ELEMENTS * 2
    seats[1]["dragons"] += [f"large_{element}" for element in ELEMENTS]
    me = seated(visit, any_server, seats, SIZES[size], "draw", draft=ELEMENTS)
    expect(me.page.locator(".lair .tile")).to_have_count(20)

    assert layout_faults(me) + out_of_view(me) == []
    if count == 5:
        assert accessibility_faults(me) == []
