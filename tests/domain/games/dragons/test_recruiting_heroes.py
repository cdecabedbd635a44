"""Recruiting heroes, and renewing those on offer."""

import pytest

from tests.domain.games.dragons.tables import holds, table


@pytest.mark.parametrize(
    ("paid", "hero"),
    [
        ("gold", "witch"),
        ("magic", "witch"),
        ("2 gold", "seer"),
        ("gold magic", "seer"),
        ("2 gold small_ice", "dragon_king"),
        ("2 gold large_sand", "dragon_king"),
    ],
)
def test_a_hero_costs_the_price_of_its_tier(paid, hero):
    game = table(paid, gold_heroes="seer dragon_king", silver_heroes="witch thief").play(f"recruit {hero}")

    assert holds(game, 0, hero)
    assert len(game.kinds("lair")) == 83


@pytest.mark.parametrize(
    ("held", "hero", "cause"),
    [
        ("gold", "seer", "takes 2 gold; you hold 1 gold"),
        ("2 gold small_forest", "dragon_king", "3 points or more"),
        ("2 gold", "knight", "not among the revealed"),
    ],
)
def test_a_refused_recruitment_says_why(held, hero, cause):
    assert cause in table(held, gold_heroes="seer dragon_king").attempt(f"recruit {hero}").message


def test_one_hero_is_recruited_a_turn_and_replaced_at_once():
    game = table("2 gold", silver_heroes="witch thief", silver_pile="pirate").play("recruit witch")

    assert game.kinds("silver_heroes") == ["pirate", "thief"]
    assert "one hero a turn" in game.attempt("recruit thief").message
    game.play("end_turn", "draw_deck", "end_turn", "draw_deck", "recruit thief")
    assert sorted(game.kinds("heroes", 0)) == ["thief", "witch"]


def test_renewing_is_repeatable_and_is_no_recruitment():
    game = table("2 gem gold", silver_heroes="witch thief", silver_pile="pirate maiden wizard jeweler")

    game.play("renew silver", "renew silver")

    assert game.kinds("silver_heroes") == ["jeweler", "wizard"]
    assert game.kinds("silver_renewed") == ["maiden", "pirate", "thief", "witch"]
    assert holds(game.play("recruit wizard"), 0, "wizard")


def test_magic_does_not_renew():
    assert "takes 1 gem" in table("magic").attempt("renew gold").message


OTHER_GOLD_HEROES = (
    "forest_keeper icelander fire_warrior silversmith blacksmith guardian "
    "sand_golem sand_princess chancellor dragon_queen dark_prince dragon_king"
)


@pytest.mark.parametrize("seed", range(8))
def test_a_pile_that_has_run_out_is_made_anew_without_the_two_heroes_being_renewed(seed):
    game = table("gem", OTHER_GOLD_HEROES, gold_heroes="seer mage", gold_renewed="knight hunter", seed=seed)

    assert game.play("renew gold").kinds("gold_heroes") == ["hunter", "knight"]


def test_owned_and_removed_heroes_never_return():
    game = table("gem 2 gold", OTHER_GOLD_HEROES, gold_heroes="seer mage", removed_heroes="knight hunter")

    assert "no gold heroes are left" in game.attempt("renew gold").message
    assert game.play("recruit seer").kinds("gold_heroes") == ["mage"]
