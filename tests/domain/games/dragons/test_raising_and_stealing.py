"""Dragons by the plain rules, and what magic may stand in for."""

import pytest

from tests.domain.games.dragons.tables import ELEMENTS, holds, side, table

TYPES = [*ELEMENTS, "elemental", "fusion"]


@pytest.mark.parametrize(
    ("paid", "dragon"),
    [
        *((f"3 {element}", f"small_{element}") for element in ELEMENTS),
        *((f"3 small_{type_}", f"large_{type_}") for type_ in TYPES),
        ("forest ice fire silver gold", "small_elemental"),
        ("small_sand small_gold", "small_fusion"),
        ("small_forest small_silver", "small_fusion"),
        ("small_ice small_fire", "small_fusion"),
        ("2 fire magic", "small_fire"),
        ("3 magic", "small_sand"),
        ("5 magic", "small_elemental"),
        ("2 small_fusion small_magic", "large_fusion"),
        ("small_elemental 2 small_magic", "large_elemental"),
        ("3 small_magic", "large_ice"),
        ("small_ice small_magic", "small_fusion"),
        ("2 small_magic", "small_fusion"),
    ],
)
def test_a_recipe_raises_its_dragon_and_is_spent(paid, dragon):
    game = table(paid).play(f"raise {dragon}")

    assert holds(game, 0, dragon)
    assert game.kinds("discard") == sorted(side(paid)["hand"])
    assert len(game.kinds("lair")) == 82


@pytest.mark.parametrize(
    ("held", "dragon", "missing"),
    [
        ("2 fire", "small_fire", "takes 3 fire; you hold 2 fire"),
        ("3 fire", "large_fire", "takes 3 small fire dragons"),
        ("2 small_fire small_ice", "large_fire", "you hold 2 small fire dragons"),
        ("2 gem magic", "small_gem", "takes 3 gem; you hold 2 gem"),
        ("2 magic gem gold", "small_magic", "takes 3 magic; you hold 2 magic"),
        ("2 small_gem small_magic", "large_gem", "takes 3 small gem dragons"),
        ("2 small_fire magic", "large_fire", "takes 3 small fire dragons"),
        ("2 small_fire", "small_fusion", "worth 7 points"),
        ("large_sand small_forest", "small_fusion", "2 small dragons"),
        ("small_elemental small_magic", "small_fusion", "worth 7 points"),
    ],
)
def test_a_refused_recipe_names_what_is_missing(held, dragon, missing):
    assert missing in table(held).attempt(f"raise {dragon}").message


def test_the_player_may_name_the_cards_to_spend():
    assert holds(table("3 fire magic").play("raise small_fire"), 0, "small_fire magic")
    assert holds(table("3 fire magic").play("raise small_fire fire fire magic"), 0, "small_fire fire")
    assert "cannot pay" in table("3 fire ice").attempt("raise small_fire fire fire ice").message


def test_a_price_with_no_obvious_way_asks_for_the_cards():
    game = table("small_sand small_gold small_ice small_fire")

    assert "name the cards" in game.attempt("raise small_fusion").message


def test_an_empty_pile_gives_nothing():
    assert "no small gem dragon left" in table("3 gem", "3 small_gem").attempt("raise small_gem").message


@pytest.mark.parametrize("element", ELEMENTS)
def test_five_cards_steal_a_small_dragon_of_their_element(element):
    game = table(f"5 {element}", f"small_{element}").play(f"steal 1 small_{element}")

    assert holds(game, 0, f"small_{element}")
    assert holds(game, 1, "")


def test_no_other_dragon_can_be_stolen():
    game = table("5 fire", "small_ice small_magic small_elemental small_fusion large_fire")

    assert game.moves("steal") == []
    assert "takes 5 ice" in game.attempt("steal 1 small_ice").message
    assert "seat 1 has no small fire" in game.attempt("steal 1 small_fire").message


@pytest.mark.parametrize("seat", [0, 2])
def test_a_theft_needs_an_opponent(seat):
    assert "opponents" in table("5 fire small_fire").attempt(f"steal {seat} small_fire").message


def test_only_dragons_score_and_the_small_magic_one_is_worth_ten():
    assert table("3 gem magic small_magic large_ice seer").counter("score", 0) == 25
