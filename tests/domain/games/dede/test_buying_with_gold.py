"""The optional shop."""

import pytest

from tests.domain.games.dede.errands import gold, pawn, spot, table, unit, where

WALKER = pawn("t1", "crossroads")


def test_the_shop_is_shut_by_default():
    assert "not played with the gold shop" in table(WALKER).attempt("buy speed").message


@pytest.mark.parametrize(("ware", "price"), [("speed", 1), ("card", 3), ("birth", 5), ("recovery pawn", 10)])
def test_a_ware_has_its_price_and_is_sold_once_a_turn(ware, price):
    poor, rich = (
        table(WALKER, shop=True, gold=purse, deck=["fury"], eliminated=["pawn"] * 2)
        for purse in (price - 1, 30)
    )
    rich.play(f"buy {ware}", *["pass"] * (ware == "birth"))

    assert f"costs {price} gold" in poor.attempt(f"buy {ware}").message
    assert gold(rich) == 30 - price
    assert "once a turn" in rich.attempt(f"buy {ware}").message


def test_a_ware_is_on_sale_again_in_the_next_turn():
    game = table(unit("chief", "t1", spot("prison")), shop=True).play("buy speed", "end_turn", "end_turn")

    assert gold(game.play("buy speed")) == 0


def test_speed_adds_three_and_is_bought_before_the_roll():
    game = table(WALKER, shop=True, dice=[2]).play("buy speed", "roll t1 d3")

    assert (game.pending["steps"], game.moves("buy"), game.counter("speed")) == (5, [], 0)


@pytest.mark.parametrize(("kind", "square"), [("chief", None), ("pawn", "crossroads")])
def test_only_a_chief_on_the_board_is_the_drawer_of_a_bought_card(kind, square):
    game = table(unit(kind, "t1", "crossroads"), shop=True, gold=3, deck=["ambush"]).play("buy card")

    assert where(game, "t1") == square


def test_a_bought_birth_needs_no_egg_but_needs_a_chief():
    game = table(WALKER, shop=True, gold=5, dice=[1]).play(
        "buy birth", "birth pawn tail_1 d3", "stop tail_1_1"
    )

    assert game.kinds("board", 0) == ["pawn", "pawn"]
    assert "no birth" in table(WALKER, shop=True, gold=5, eliminated=["chief"]).attempt("buy birth").message


def test_a_recovery_returns_an_eliminated_dragon_to_the_reserve():
    game = table(WALKER, shop=True, gold=10, eliminated=["chief"])

    assert "eliminated" in game.attempt("buy recovery pawn").message
    assert "chief" in game.play("buy recovery chief").kinds("reserve", 0)
