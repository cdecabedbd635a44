"""Every cheaper dragon and every exchange that a hero or a terrain offers."""

import pytest

from tests.domain.games.dragons.tables import ELEMENTS, cards, holds, side, table

DISCOUNTS = {
    "lost_oasis": "sand", "forgotten_forest": "forest", "ice_barrier": "ice", "fire_mountain": "fire",
    "dark_alley": "silver", "dragon_lair": "gold", "forgotten_temple": "gem", "end_of_time": "magic",
}  # fmt: skip
TYPES = [*ELEMENTS, "elemental", "fusion"]

RAISES = [  # terrain, source, price, dragon
    (None, "forest_keeper", "2 forest", "small_forest"),
    (None, "icelander", "2 ice", "small_ice"),
    (None, "fire_warrior", "2 fire", "small_fire"),
    (None, "silversmith", "2 silver", "small_silver"),
    (None, "gold_miner", "2 gold", "small_gold"),
    (None, "dragoon", "2 gem", "small_gem"),
    (None, "dark_priest", "2 magic", "small_magic"),
    (None, "sand_golem", "sand", "small_sand"),
    *((None, "dark_prince", "gold magic gem", f"small_{type_}") for type_ in TYPES),
    *((land, "terrain", f"2 {element}", f"small_{element}") for land, element in DISCOUNTS.items()),
    ("forgotten_forest", "forest_keeper", "forest", "small_forest"),
    ("ice_barrier", "icelander", "ice", "small_ice"),
    ("fire_mountain", "fire_warrior", "fire", "small_fire"),
    ("dark_alley", "silversmith", "silver", "small_silver"),
    ("dragon_lair", "gold_miner", "gold", "small_gold"),
    ("forgotten_temple", "dragoon", "magic", "small_gem"),
    ("end_of_time", "dark_priest", "magic", "small_magic"),
    ("end_of_time", "terrain", "small_ice small_silver", "small_gem"),
    ("end_of_time", "terrain", "large_sand small_magic", "large_ice"),
    ("end_of_time", "terrain", "2 large_forest", "large_fire"),
]
THEFTS = [
    (None, "sand_golem", "2 sand", "small_sand"),
    (None, "dragoon", "3 gem", "small_gem"),
    *((None, "pirate", f"4 {element}", f"small_{element}") for element in ELEMENTS),
    *((None, "dark_prince", "gold magic gem", f"small_{type_}") for type_ in TYPES),
    *((land, "terrain", f"4 {element}", f"small_{element}") for land, element in DISCOUNTS.items()),
    ("forgotten_temple", "dragoon", "2 magic", "small_gem"),
]
EXCHANGES = [
    (None, "mage", "ice", "fire"),
    (None, "mage", "fire", "ice"),
    (None, "blacksmith", "fire", "silver"),
    (None, "blacksmith", "silver", "fire"),
    (None, "sand_princess", "4 sand", "gold"),
    (None, "chancellor", "sand forest ice", "gold"),
    (None, "overlord", "gold", "magic"),
    (None, "sand_walker", "3 sand", "silver"),
    (None, "lumberjack", "2 forest", "fire"),
    (None, "alchemist", "2 fire", "gold"),
    (None, "sand_maker", "fire", "3 sand"),
    (None, "sand_maker", "3 sand", "fire"),
    (None, "jeweler", "gold", "gem"),
    (None, "jeweler", "gem", "gold"),
    (None, "necromancer", "small_sand small_ice", "magic"),
    (None, "necromancer", "large_forest", "magic"),
    (None, "witch", "gem", "magic"),
    (None, "maiden", "ice silver", "gem"),
    (None, "icebreaker", "2 ice", "silver"),
    ("forgotten_forest", "lumberjack", "forest", "fire"),
    ("ice_barrier", "icebreaker", "ice", "gem"),
    ("ice_barrier", "icebreaker", "2 ice", "silver"),
    ("fire_mountain", "alchemist", "fire", "magic"),
    ("fire_mountain", "terrain", "gem", "fire"),
    ("dragon_lair", "terrain", "silver", "gold"),
]
ROW = ("terrain", "source", "price", "gain")


def check_exact_price_and_single_use(move, terrain, source, price, gain, rival="", **shared):
    hero = "" if source == "terrain" else source
    one_short = " ".join(cards(price)[1:])
    short = table(f"{hero} {one_short}", rival, terrain=terrain, **shared)
    assert " takes " in short.attempt(move).message

    game = table(f"{hero} {price}", rival, terrain=terrain, **shared).play(move)
    assert holds(game, 0, f"{hero} {gain}")
    assert holds(game, 1, "")
    assert game.kinds("discard") == sorted(side(price)["hand"])
    assert game.piece(hero or terrain).has("used")


@pytest.mark.parametrize(ROW, RAISES)
def test_a_cheaper_raise_costs_exactly_its_price(terrain, source, price, gain):
    check_exact_price_and_single_use(f"raise_with {source} {gain}", terrain, source, price, gain)


@pytest.mark.parametrize(ROW, THEFTS)
def test_a_cheaper_theft_costs_exactly_its_price(terrain, source, price, gain):
    check_exact_price_and_single_use(f"steal_with {source} 1 {gain}", terrain, source, price, gain, gain)


@pytest.mark.parametrize(ROW, EXCHANGES)
def test_an_exchange_costs_exactly_its_price(terrain, source, price, gain):
    move = f"exchange {source} {cards(gain)[0]}"
    check_exact_price_and_single_use(move, terrain, source, price, gain, discard=gain)
