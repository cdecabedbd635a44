"""The cards in the box, the deal, and the options and positions that are refused."""

import pytest

from domain.games.dragons import GameOfDragons
from domain.shared.refusal import Code, Refusal
from domain.table.testing import dealt, scenario
from tests.domain.games.dragons.tables import ELEMENTS, cards, side

PILES = {  # small points, small copies, large points, large copies
    "sand": (1, 10, 5, 6), "forest": (2, 9, 10, 5), "ice": (3, 8, 15, 4), "fire": (4, 7, 20, 3),
    "silver": (5, 6, 25, 2), "gold": (6, 5, 30, 1), "elemental": (7, 4, 35, 1), "gem": (8, 3, 40, 1),
    "fusion": (9, 3, 45, 1), "magic": (10, 3, 50, 1),
}  # fmt: skip
GOLD_TIER = cards(
    "forest_keeper icelander fire_warrior silversmith mage knight hunter blacksmith guardian seer "
    "sand_golem sand_princess chancellor dragon_queen dark_prince dragon_king"
)


def catalogued(type_):
    return {kind.kind: kind.traits for kind in GameOfDragons().catalogue() if kind.traits["type"] == type_}


def test_the_box_holds_217_cards():
    types = ("element", "dragon", "hero", "terrain")

    assert [sum(card["copies"] for card in catalogued(type_).values()) for type_ in types] == [88, 83, 38, 8]
    assert sum(kind.traits["copies"] for kind in GameOfDragons().catalogue()) == 217
    assert {kind: card["copies"] for kind, card in catalogued("element").items()} == ELEMENTS


def test_the_twenty_piles_of_dragons_are_worth_699_points():
    dragons = {kind: (card["points"], card["copies"]) for kind, card in catalogued("dragon").items()}

    assert {type_: dragons[f"small_{type_}"] + dragons[f"large_{type_}"] for type_ in PILES} == PILES
    assert sum(points * copies for points, copies in dragons.values()) == 699


def test_sixteen_heroes_are_gold_and_only_the_sand_walker_is_printed_twice():
    heroes = catalogued("hero")

    assert {hero for hero, card in heroes.items() if card["tier"] == "gold"} == set(GOLD_TIER)
    assert {hero: card["copies"] for hero, card in heroes.items() if card["copies"] > 1} == {"sand_walker": 2}


@pytest.mark.parametrize(("seats", "deck"), [(2, 77), (3, 72), (4, 67), (5, 62)])
def test_the_deal_gives_each_seat_a_gold_and_four_cards(seats, deck):
    game = dealt(GameOfDragons, seats=seats)
    sizes = {"deck": deck, "draft": 1, "discard": 0, "lair": 83, "terrain": 1}
    sizes |= {"gold_heroes": 2, "gold_pile": 14, "silver_heroes": 2, "silver_pile": 20}

    assert {zone: len(game.kinds(zone)) for zone in sizes} == sizes
    for seat in range(seats):
        assert len(game.kinds("hand", seat)) == 5
        assert "gold" in game.kinds("hand", seat)


def test_the_first_seat_is_random_and_so_is_the_terrain_unless_named():
    games = [dealt(GameOfDragons, seats=3, seed=seed) for seed in range(60)]

    assert {game.to_act[0] for game in games} == {0, 1, 2}
    assert len({game.kinds("terrain")[0] for game in games}) == 8
    assert dealt(GameOfDragons, options={"terrain": "dark_alley"}).kinds("terrain") == ["dark_alley"]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"seats": 1}, "2 to 5"),
        ({"seats": 6}, "2 to 5"),
        ({"options": {"terrain": "swamp"}}, "terrain"),
        ({"options": {"weather": "rain"}}, "weather"),
    ],
)
def test_impossible_options_are_refused(given, cause):
    with pytest.raises(Refusal, match=cause):
        dealt(GameOfDragons, **given)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"active": side("7 gem")}, "gem"),
        ({"active": side("large_magic"), "opponent": side("large_magic")}, "large_magic"),
        ({"active": side("2 knight")}, "knight"),
        ({"active": {"hand": ["small_fire"]}}, "small_fire"),
        ({"active": {"dragons": ["small_fire"], "score": 5}}, "score 4, not 5"),
        ({"shared": {"gold_heroes": ["witch"]}}, "witch"),
        ({"shared": {"gold_heroes": ["seer", "mage", "knight"]}}, "not 3"),
        ({"shared": {"terrain": ["lost_oasis", "dark_alley"]}}, "one terrain"),
        ({"shared": {"terrain": ["lost_oasis"]}, "options": {"terrain": "dark_alley"}}, "for Dark Alley"),
        ({"shared": {"terrain": [{"kind": "lost_oasis", "marks": {"used": ["merger"]}}]}}, "merger"),
        ({"shared": {"storm": ["sand"]}}, "storm"),
        ({"phase": "picking"}, "picking"),
        ({"turn": 301}, "300"),
    ],
)
def test_impossible_positions_are_refused(given, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        scenario(GameOfDragons, **given)

    assert refused.value.code is Code.INVALID_INPUT
