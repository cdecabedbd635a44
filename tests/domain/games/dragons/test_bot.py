"""The bot collects, raises, uses what it owns, and brings a game to its end."""

from domain.games.dragons import GameOfDragons
from domain.table.referee import Referee
from domain.table.testing import playout, scenario


def acting(ruler, opponent=None, **table):
    return scenario(GameOfDragons, ruler, opponent or {}, phase="actions", **table)


def test_the_bot_takes_the_draft_pile_that_completes_a_set():
    table = {"draft": ["sand", "fire", "ice"]}
    game = scenario(GameOfDragons, {"hand": ["fire", "fire"]}, shared=table, phase="draw")

    assert game.bot_move() == "draw_draft fire"


def test_the_bot_raises_a_large_dragon():
    assert acting({"dragons": ["small_ice"] * 3}).bot_move() == "raise large_ice"


def test_the_bot_prefers_a_heros_price_to_the_recipe():
    game = acting({"hand": ["ice"] * 3, "heroes": ["icelander"]})

    assert game.bot_move() == "raise_with icelander small_ice"


def test_the_bot_uses_the_terrains_discount():
    game = acting({"hand": ["fire"] * 2}, options={"terrain": "fire_mountain"})

    assert game.bot_move() == "raise_with terrain small_fire"


def test_the_bot_recruits_the_stronger_hero():
    game = acting({"hand": ["gold"]}, shared={"silver_heroes": ["witch", "gold_miner"]})

    assert game.bot_move() == "recruit gold_miner"


def test_the_bot_does_not_waste_a_magic_dragon_as_a_joker():
    assert acting({"dragons": ["small_sand", "small_sand", "small_magic"]}).bot_move() == "end_turn"


def test_bots_play_on_until_five_piles_are_empty():
    *_, last = playout(Referee(GameOfDragons(), 3), seed=0)

    assert last.table.flow.outcome.reason == "five_empty_piles"
