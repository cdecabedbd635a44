"""Treasure, Vision, Magic, Peace, the Alliance, Balance and Extinction."""

import pytest

from domain.games.dede.board import OF_KIND
from domain.table.visibility import SPECTATOR, Viewer
from tests.domain.games.dede.visits import (
    CROSSROADS,
    approaching,
    before,
    chief,
    idle,
    pawn,
    places,
    roll,
    side,
    square,
    stops,
    visiting,
)

TREASURE, VISION, MAGIC, PEACE, ALLIANCE, BALANCE, EXTINCTION, TRAP = map(
    square, ("treasure", "vision", "magic", "peace", "alliance", "balance", "extinction", "trap")
)
HAPPINESS = square("happiness")
DECK = {"deck": ["hoard", "fury", "tax"]}


def test_a_treasure_pays_one_gold_on_arrival_and_none_for_staying():
    game = visiting(TREASURE)
    assert game.counter("gold", 0) == 3
    assert idle(idle(game)).counter("gold", 0) == 3


@pytest.mark.parametrize("gold", [0, 1, 3])
def test_a_vision_shows_a_card_for_each_gold_and_leaves_the_deck_alone(gold):
    game = visiting(VISION, own={"gold": gold}, shared=DECK)
    assert game.facts("vision_had", Viewer(0))[0]["cards"] == DECK["deck"][:gold]
    assert game.kinds("deck")[:3] == DECK["deck"]


@pytest.mark.parametrize("viewer", [Viewer(1), SPECTATOR])
def test_others_learn_only_the_size_of_a_vision(viewer):
    game = visiting(VISION, shared=DECK)
    [told] = game.facts("vision_had", viewer)
    assert (told["count"], told.get("cards")) == (2, None)
    assert "Hoard" not in " ".join(game.texts(viewer))
    assert not game.visible(viewer, "deck")


@pytest.mark.parametrize(("kind", "gold"), [("chance", 5), ("treasure", 3), ("happiness", 2)])
def test_between_two_players_magic_is_another_square(kind, gold):
    assert visiting(MAGIC, shared=DECK).play(f"choose {kind}").counter("gold", 0) == gold


def test_magic_made_happiness_holds_one_unit():
    assert MAGIC not in stops(approaching(MAGIC, rivals=[side(pawn(MAGIC, acts_as="happiness"))]))


def test_magic_counts_only_the_players_still_in_the_game():
    assert "choose treasure" in visiting(MAGIC, rivals=[side(), side(out=1)]).moves()


def test_among_three_magic_swaps_two_opponents_dragons_without_triggering_their_squares():
    game = visiting(MAGIC, rivals=[side(chief(HAPPINESS)), side(pawn(TREASURE))])
    first, second = f"choose {game.tag('chief', 1)}", f"choose {game.tag('pawn', 2)}"
    assert set(game.moves()) == {first, second, "pass"}
    game.play(first, second)
    assert (places(game, 1), places(game, 2), game.counter("gold", 1)) == ([TREASURE], [HAPPINESS], 2)


@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
def test_swapping_a_captive_away_disarms_the_trap(order):
    armed = {"traps": [{"kind": "armed_trap", "marks": {"square": TRAP}}]}
    game = visiting(MAGIC, own=armed, rivals=[side(pawn(TRAP, captive=True)), side(pawn(TREASURE))])
    game.play(*[f"choose {game.tag('pawn', seat)}" for seat in order])
    assert not game.kinds("traps", 0)
    assert not game.piece("pawn", 2).has("captive")


@pytest.mark.parametrize(
    ("key", "ours", "theirs"), [(TREASURE, [pawn(PEACE)], []), (TREASURE, [], [pawn(PEACE)]), (PEACE, [], [])]
)
def test_peace_forbids_attacks_both_ways(key, ours, theirs):
    game = approaching(key, *ours, rivals=[side(pawn(key), *theirs)])
    assert "Peace" in game.attempt(f"stop {key}").message


@pytest.mark.parametrize("key", [OF_KIND["nature"][1].key, CROSSROADS])
def test_peace_leaves_shared_squares_open(key):
    assert key in stops(approaching(key, pawn(PEACE), rivals=[side(pawn(key))]))


@pytest.mark.parametrize(("ally", "may_attack"), [(1, False), (2, True)])
def test_an_alliance_binds_only_the_named_opponent(ally, may_attack):
    game = visiting(ALLIANCE, pawn(TREASURE), rivals=[side(pawn(before(TREASURE))), side()])
    assert set(game.moves()) == {"choose 1", "choose 2"}
    roll(game.play(f"choose {ally}"), before(TREASURE))
    assert (TREASURE in stops(game)) == may_attack


def test_an_alliance_binds_its_holder_too():
    game = approaching(TREASURE, pawn(ALLIANCE, ally="1"), rivals=[side(pawn(TREASURE))])
    assert "Alliance" in game.attempt(f"stop {TREASURE}").message


@pytest.mark.parametrize(("ours", "theirs"), [(0, 7), (7, 0)])
def test_balance_halves_the_gold_with_the_odd_coin_to_the_visitor(ours, theirs):
    game = visiting(BALANCE, own={"gold": ours}, rivals=[side(gold=theirs)]).play("choose 1 gold")
    assert (game.counter("gold", 0), game.counter("gold", 1)) == (4, 3)


def test_balance_evens_out_cards_which_only_the_two_players_see():
    game = visiting(BALANCE, rivals=[side(hand=["fury"] * 3), side()]).play("choose 1 cards")
    assert (game.kinds("hand", 0), game.kinds("hand", 1)) == (["fury"], ["fury"] * 2)
    viewers = (Viewer(0), Viewer(1), Viewer(2), SPECTATOR)
    assert [game.facts("cards_balanced", each)[0].get("cards") for each in viewers] == [
        ["fury"],
        ["fury"],
        None,
        None,
    ]
    assert "Fury" not in " ".join(game.texts(Viewer(2)))


def test_balance_recovers_a_dragon_only_against_a_player_who_has_lost_fewer():
    lost = {"eliminated": ["pawn"]}
    game = visiting(BALANCE, own=lost, rivals=[side(), side(**lost)])
    assert "choose 2 pawn" not in game.moves()
    assert not game.play("choose 1 pawn").kinds("eliminated", 0)


def test_extinction_cancels_the_largest_bonus_and_spends_one_use_of_one_per_opponent():
    game = visiting(EXTINCTION, rivals=[side(bonuses=["exit_bonus_2", "exit_bonus_3"]), side()])
    assert game.moves() == ["choose 1"]
    game.play("choose 1")
    assert (game.kinds("bonuses", 1), game.counter("extinctions", 0)) == (["exit_bonus_2"], 1)


def test_extinction_spends_nothing_without_a_target():
    assert visiting(EXTINCTION).counter("extinctions", 0) == 1


def test_extinction_does_nothing_once_used_up():
    game = visiting(EXTINCTION, own={"extinctions": 0}, rivals=[side(bonuses=["exit_bonus_2"])])
    assert (game.to_act, game.kinds("bonuses", 1)) == ([1], ["exit_bonus_2"])
