"""The rules of Liar's Dice, one small table at a time."""

import pytest

from liars_dice import LiarsDice
from ludolog.kit import Refusal
from ludolog.testing import SPECTATOR, Viewer, check_game, dealt, scenario


def test_a_false_bid_costs_the_bidder_a_die():
    table = scenario(LiarsDice, {"cup": ["2", "5"]}, {"cup": ["1", "5"]})

    table.play("bid 3 5", "challenge")

    assert [len(player.cup) for player in table.game.sides] == [1, 2]
    assert table.to_act == [0]


def test_a_wild_one_makes_the_same_bid_true():
    table = scenario(LiarsDice, {"cup": ["2", "5"]}, {"cup": ["1", "5"]}, options={"wild": True})

    table.play("bid 3 5", "challenge")

    assert (
        table.texts(SPECTATOR).count("The cups hold 2 5 and 1 5. That makes 3, so seat 1 loses a die.") == 1
    )
    assert table.to_act == [1]


@pytest.mark.parametrize(
    ("move", "cause"),
    [("bid 2 4", "a face above 4"), ("bid 1 6", "more dice than 2"), ("bid 11 2", "1 to 10 dice")],
)
def test_a_bid_must_be_higher_and_possible(move, cause):
    table = scenario(LiarsDice, shared={"quantity": 2, "face": 4})

    assert cause in table.attempt(move).message


def test_a_round_opens_with_a_bid():
    assert "no bid" in dealt(LiarsDice).attempt("challenge").message


def test_a_seat_sees_only_its_own_dice():
    table = dealt(LiarsDice)

    assert len(table.visible(Viewer(0), "cup", 0)) == 5
    assert table.visible(Viewer(1), "cup", 0) == table.visible(SPECTATOR, "cup", 0) == []


def test_seats_rank_by_how_long_they_kept_a_die():
    table = scenario(LiarsDice, {"cup": ["2"]}, {"cup": ["3"]}, {"cup": ["4"]}, dice=[3, 4])

    table.play("bid 1 6", "challenge", "bid 1 3", "challenge")

    assert table.outcome.ranks == (3, 1, 2)


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        ({"active": {"cup": []}}, "must have dice"),
        ({"active": {"cup": ["1"] * 6}}, "at most 5 dice"),
        ({"shared": {"quantity": 2}}, "both a face and a quantity"),
    ],
)
def test_an_impossible_position_is_refused(contents, cause):
    with pytest.raises(Refusal, match=cause):
        scenario(LiarsDice, **contents)


def test_the_bot_challenges_an_unlikely_bid():
    table = scenario(LiarsDice, {"cup": ["2", "3"]}, {"cup": ["6", "6"]}, shared={"quantity": 2, "face": 6})

    assert table.bot_move() == "challenge"


def test_the_game_conforms():
    check_game(LiarsDice, playouts=6)
