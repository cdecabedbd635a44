"""How often a terrain works, and its effects that are not prices."""

import pytest

from tests.domain.games.dragons.tables import holds, table


def test_the_discount_raises_or_steals_once_for_each_seat_each_turn():
    raising = "raise_with terrain small_sand"
    game = table("6 sand", "2 sand small_sand", terrain="lost_oasis").play(raising)
    assert "once a turn" in game.attempt("steal_with terrain 1 small_sand").message

    game.play("end_turn", "draw_deck", raising, "end_turn", "draw_deck", raising)
    assert [game.counter("score", seat) for seat in (0, 1)] == [2, 2]


def test_the_discount_another_effect_and_a_hero_line_each_have_their_own_use():
    game = table("fire_warrior 3 fire gem", terrain="fire_mountain")

    game.play("raise_with fire_warrior small_fire", "raise_with terrain small_fire", "exchange terrain fire")

    assert holds(game, 0, "fire_warrior 2 small_fire fire")


def test_a_hero_line_shares_the_heros_use_and_is_for_its_owner_only():
    game = table("icebreaker 3 ice", "icelander", terrain="ice_barrier", discard="gem silver")

    assert "you have no Icelander" in game.attempt("raise_with icelander small_ice").message
    assert "once a turn" in game.play("exchange icebreaker gem").attempt("exchange icebreaker silver").message


def test_discounts_do_not_combine():
    game = table("sand_golem sand", "small_sand", terrain="lost_oasis")

    assert game.moves("steal_with") == []


@pytest.mark.parametrize(
    ("terrain", "held", "wanted"), [("fire_mountain", "fire", "gem"), ("dragon_lair", "gold", "silver")]
)
def test_a_terrains_exchange_goes_one_way(terrain, held, wanted):
    game = table(held, terrain=terrain, discard=wanted)

    assert "beyond this terrain" in game.attempt(f"exchange terrain {wanted}").message


def test_the_ice_barrier_refills_with_four_cards():
    assert holds(table(terrain="ice_barrier", deck="5 gem").play("end_turn"), 0, "4 gem")


def test_the_forgotten_temple_explores_two_cards():
    game = table("sand", terrain="forgotten_temple", deck="gem ice fire").play("end_turn")

    assert game.kinds("draft") == ["gem", "ice"]


def test_the_temples_dragoon_takes_magic_as_a_price_and_not_as_a_joker():
    game = table("dragoon gem", terrain="forgotten_temple")

    assert game.moves("raise_with") == []


def test_the_dark_alley_opens_a_hand_of_eight_once_a_turn():
    game = table("", "9 sand", "8 fire", "7 ice", terrain="dark_alley")

    assert game.moves("look_with") == ["look_with terrain 1", "look_with terrain 2"]
    assert game.play("look_with terrain 1", "pick sand").moves("look_with") == []


def test_the_end_of_time_merges_two_dragons_only_into_their_exact_sum():
    game = table("small_forest small_ice", terrain="end_of_time")

    assert set(game.moves("raise_with")) == {
        "raise_with terrain small_silver",
        "raise_with terrain large_sand",
    }
