"""Heroes with an action of their own, and the limits on all heroes."""

from collections import Counter

import pytest

from tests.domain.games.dragons.tables import holds, table


def test_a_hero_works_once_a_turn_in_either_direction():
    game = table("mage ice", discard="fire").play("exchange mage fire")
    assert "once a turn" in game.attempt("exchange mage ice").message

    game.play("end_turn", "draw_deck", "end_turn", "draw_deck", "exchange mage ice")
    assert game.kinds("discard") == ["fire"]


def test_raising_and_stealing_share_a_heros_one_use():
    game = table("sand_golem 3 sand", "small_sand").play("raise_with sand_golem small_sand")

    assert "once a turn" in game.attempt("steal_with sand_golem 1 small_sand").message


def test_each_sand_walker_has_its_own_use():
    game = table("2 sand_walker 9 sand", discard="3 silver").play(*["exchange sand_walker silver"] * 2)

    assert holds(game, 0, "2 sand_walker 3 sand 2 silver")
    assert "once a turn" in game.attempt("exchange sand_walker silver").message


@pytest.mark.parametrize(
    ("held", "discard", "move", "cause"),
    [
        ("mage ice", "", "exchange mage fire", "discard, which holds 0"),
        ("sand_maker fire", "2 sand", "exchange sand_maker sand", "discard, which holds 2"),
        ("overlord magic", "magic", "exchange overlord magic", "takes 1 gold"),
        ("jeweler magic", "gold", "exchange jeweler gold", "takes 1 gem"),
        ("ice", "fire", "exchange mage fire", "you have no Mage"),
        ("dragoon 2 gem", "", "raise_with dragoon small_gold", "beyond the Dragoon"),
        ("dark_prince gold magic gem", "", "raise_with dark_prince large_sand", "beyond the Dark Prince"),
        ("sellsword gem", "", "take_draft", "draft is empty"),
        ("assassin 2 gold", "", "assassinate 1 seer", "seat 1 has no Seer"),
    ],
)
def test_a_refused_hero_says_why(held, discard, move, cause):
    assert cause in table(held, discard=discard).attempt(move).message


def test_magic_pays_for_an_exchange_that_yields_something_else():
    assert holds(table("jeweler magic", discard="gem").play("exchange jeweler gem"), 0, "jeweler gem")


def test_the_pirate_cannot_steal_a_dragon_of_another_element_or_of_none():
    assert table("pirate 4 fire", "small_ice small_elemental small_fusion").moves("steal_with") == []


def test_the_necromancer_takes_no_superfluous_dragon():
    game = table("necromancer small_sand small_forest small_ice small_magic", discard="magic")

    assert {move.removeprefix("exchange necromancer magic ") for move in game.moves("exchange")} == {
        "small_magic",
        "small_ice small_sand",
        "small_forest small_ice",
    }


@pytest.mark.parametrize("paid", ["3 small_fire", "small_fire 2 small_magic"])
def test_the_dragon_slayer_gives_three_small_dragons_for_a_large_one(paid):
    game = table(f"dragon_slayer {paid}", "large_fire").play("steal_with dragon_slayer 1 large_fire")

    assert holds(game, 0, "dragon_slayer large_fire")
    assert holds(game, 1, paid)


@pytest.mark.parametrize(
    ("held", "moves", "after"),
    [
        ("hunter sand", ["draw_more hunter"], "hunter gem ice"),
        ("dragon_king", ["draw_more dragon_king"], "dragon_king gem ice"),
        (
            "hunter dragon_king sand",
            ["draw_more dragon_king", "draw_more hunter"],
            "hunter dragon_king gem ice fire",
        ),
        ("hunter dragon_king sand", [], "hunter dragon_king sand gem"),
        ("seer", ["peek"], "seer gem"),
        ("dragon_queen", ["feed_draft"], "dragon_queen ice"),
    ],
)
def test_heroes_that_act_before_a_draw_from_the_deck_are_optional(held, moves, after):
    assert holds(table(held, phase="draw", deck="gem ice fire").play(*moves, "draw_deck"), 0, after)


def test_the_hunter_pays_first_and_must_then_draw_from_the_deck():
    assert table("hunter", phase="draw").moves("draw_more") == []
    game = table("hunter sand", phase="draw", draft="ice").play("draw_more hunter")
    assert (game.kinds("discard"), game.moves()) == (["sand"], ["draw_deck"])


def test_the_draft_is_still_open_after_the_seer_and_the_dragon_queen():
    game = table("seer dragon_queen", phase="draw", deck="ice", draft="ice")

    assert holds(game.play("peek", "feed_draft", "draw_draft ice"), 0, "seer dragon_queen 2 ice")


def test_start_of_turn_heroes_do_nothing_after_the_draw():
    assert table("seer dragon_queen hunter dragon_king sand").moves() == ["end_turn"]


def test_the_seer_has_an_empty_deck_reshuffled():
    game = table("seer", phase="draw", discard="gem", bare=True).play("peek")

    assert (game.kinds("deck"), game.kinds("discard")) == (["gem"], [])


@pytest.mark.parametrize(("phase", "move"), [("draw", "peek"), ("actions", "draw_three")])
def test_heroes_that_need_the_deck_are_refused_when_no_card_is_left(phase, move):
    game = table("seer explorer gold", phase=phase, draft="ice", bare=True)

    assert "both empty" in game.attempt(move).message


def test_the_explorer_draws_three_cards_for_a_gold():
    assert holds(table("explorer gold", deck="gem 2 ice").play("draw_three"), 0, "explorer gem 2 ice")


def test_the_sellsword_takes_the_whole_draft_for_a_gem():
    assert holds(table("sellsword gem", draft="2 ice fire").play("take_draft"), 0, "sellsword 2 ice fire")


@pytest.mark.parametrize(("terrain", "price"), [(None, 2), ("dark_alley", 1)])
def test_the_assassin_removes_a_hero_for_good(terrain, price):
    game = table("assassin 2 gold", "seer", terrain=terrain).play("assassinate 1 seer")

    assert holds(game, 0, f"assassin {2 - price} gold")
    assert (game.kinds("heroes", 1), game.kinds("removed_heroes")) == ([], ["seer"])


@pytest.mark.parametrize(("terrain", "least"), [(None, 6), ("dark_alley", 4)])
def test_the_thief_picks_from_a_large_enough_hand(terrain, least):
    game = table("thief", f"{least - 1} sand gem", f"{least - 1} ice", terrain=terrain)

    assert game.moves("look_with") == ["look_with thief 1"]
    assert holds(game.play("look_with thief 1", "pick gem"), 0, "thief gem")


def test_the_wizard_changes_owner_and_the_hero_received_works_at_once():
    game = table("wizard magic 2 ice", "icelander magic")

    game.play("swap_wizard 1 icelander", "raise_with icelander small_ice")

    assert holds(game, 0, "icelander small_ice")
    assert holds(game, 1, "wizard magic")
    assert game.play("end_turn", "draw_deck").moves("swap_wizard") == ["swap_wizard 0 icelander"]


def test_the_storm_deals_all_hands_out_from_its_rider_and_passes_the_knight_by():
    game = table("7 ice", "storm_rider 5 sand", "knight 2 gem", "fire", deck="2 gold").play("end_turn")

    game.play("draw_draft gold", "ride_storm")
    hands = [game.kinds("hand", seat) for seat in range(4)]

    assert [len(hand) for hand in hands] == [3, 3, 2, 3]
    assert hands[2] == ["gem", "gem"]
    assert Counter(hands[0] + hands[1] + hands[3]) == {"ice": 7, "fire": 1, "gold": 1}


def test_the_storms_odd_cards_go_to_its_rider_and_the_seats_that_follow():
    game = table("4 ice", "storm_rider 5 sand", "", deck="gold").play(
        "end_turn", "draw_draft gold", "ride_storm"
    )

    assert [len(game.kinds("hand", seat)) for seat in range(3)] == [1, 2, 2]


@pytest.mark.parametrize(
    ("held", "terrain", "move"),
    [
        ("pirate 4 sand", None, "steal_with pirate 1 small_sand"),
        ("sand_golem 2 sand", None, "steal_with sand_golem 1 small_sand"),
        ("dark_prince gold magic gem", None, "steal_with dark_prince 1 small_sand"),
        ("dragon_slayer 3 small_ice", None, "steal_with dragon_slayer 1 large_ice"),
        ("dragoon 2 magic", "forgotten_temple", "steal_with dragoon 1 small_gem"),
        ("thief", "dark_alley", "look_with thief 1"),
        ("assassin 2 gold", None, "assassinate 1 knight"),
        ("wizard magic", None, "swap_wizard 1 knight"),
        ("storm_rider 5 sand", None, "ride_storm"),
    ],
)
def test_the_knight_stops_every_hero(held, terrain, move):
    game = table(held, "knight 8 fire small_sand small_gem large_ice", terrain=terrain)

    assert "Knight protects" in game.attempt(move).message


def test_the_knight_stops_neither_the_plain_rules_nor_the_terrain():
    game = table("5 sand", "knight 8 fire small_sand", terrain="dark_alley")

    assert holds(game.play("steal 1 small_sand", "look_with terrain 1", "pick fire"), 0, "small_sand fire")


def test_the_guardian_adds_two_points_for_each_small_dragon():
    game = table("guardian small_sand small_ice large_sand", "large_forest", turn=300).play("end_turn")

    assert game.outcome.scores == (13, 10)
