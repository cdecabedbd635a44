"""Drawing, refilling, exploring, and the end of the game."""

from domain.shared.refusal import Code
from tests.domain.games.dragons.tables import holds, table

FIVE_PILES = "large_gold large_elemental large_gem large_fusion 3 small_gem"


def test_a_turn_opens_with_a_draw_from_the_deck_or_a_whole_pile_of_the_draft():
    def opening():
        return table("3 sand", phase="draw", deck="gem", draft="2 fire ice")

    assert sorted(opening().moves()) == ["draw_deck", "draw_draft fire", "draw_draft ice"]
    assert holds(opening().play("draw_deck"), 0, "3 sand gem")
    assert holds(opening().play("draw_draft fire"), 0, "3 sand 2 fire")
    assert "no gold" in opening().attempt("draw_draft gold").message


def test_actions_come_in_any_order_and_a_new_hero_works_at_once():
    game = table("3 sand 3 gold 3 ice", silver_heroes="gold_miner")

    game.play("raise small_sand", "recruit gold_miner", "raise_with gold_miner small_gold", "raise small_ice")

    assert holds(game, 0, "small_sand small_gold small_ice gold_miner")


def test_seats_take_turns_in_order_and_nobody_acts_on_anothers():
    game = table("", "3 sand", "")

    assert game.attempt("raise small_sand", seat=1).code is Code.NOT_YOUR_TURN
    assert game.play("end_turn").to_act == [1]
    assert game.play("draw_deck", "end_turn").to_act == [2]
    assert game.play("draw_deck", "end_turn").to_act == [0]


def test_a_card_may_be_taken_from_a_hand_of_thirteen_once_after_the_draw():
    game = table("", "13 sand gem", "12 forest", phase="draw", deck="ice").play("draw_deck")

    assert game.moves("look") == ["look 1"]
    assert sorted(game.play("look 1").moves()) == ["pick gem", "pick sand"]
    assert holds(game.play("pick gem"), 0, "ice gem")
    assert "only once" in game.attempt("look 1").message


def test_another_action_forfeits_the_oversized_hand():
    game = table("3 ice", "13 sand", phase="draw").play("draw_deck", "raise small_ice")

    assert "right after your draw" in game.attempt("look 1").message


def test_the_three_ways_into_a_hand_are_separate_uses():
    game = table("thief", "13 sand", phase="draw", terrain="dark_alley", deck="ice").play("draw_deck")

    game.play("look 1", "pick sand", "look_with thief 1", "pick sand", "look_with terrain 1", "pick sand")

    assert holds(game, 0, "thief ice 3 sand")


def test_the_discard_is_reshuffled_only_when_a_card_is_needed():
    game = table(phase="draw", deck="gem", discard="2 fire", draft="ice", bare=True).play("draw_deck")
    assert (game.kinds("deck"), game.kinds("discard")) == ([], ["fire", "fire"])

    game.play("end_turn")
    assert [game.kinds(zone) for zone in ("deck", "discard", "draft")] == [["fire"], [], ["fire", "ice"]]


def test_the_discard_is_reshuffled_in_the_middle_of_a_draw():
    assert holds(table(deck="gem", discard="5 fire", bare=True).play("end_turn"), 0, "gem 2 fire")


def test_with_no_deck_or_discard_the_draft_must_be_taken_and_then_the_draw_is_skipped():
    game = table(phase="draw", draft="ice", bare=True)
    assert game.moves() == ["draw_draft ice"]

    game.play("draw_draft ice", "end_turn")
    assert (game.phase, game.to_act) == ("actions", [1])


def test_a_refill_takes_as_many_cards_as_exist():
    game = table(deck="2 gem", bare=True).play("end_turn")

    assert (game.kinds("hand", 0), game.kinds("draft")) == (["gem", "gem"], [])


def test_an_empty_hand_is_refilled_only_as_the_turn_ends():
    game = table("3 sand 2 small_sand", deck="3 ice gem").play("raise small_sand", "raise large_sand")
    assert holds(game, 0, "large_sand")

    assert holds(game.play("end_turn"), 0, "large_sand 3 ice")
    assert game.kinds("draft") == ["gem"]


def test_exploring_adds_to_a_draft_of_any_size_and_a_held_card_prevents_the_refill():
    game = table("ice", deck="sand", draft="9 sand forest ice fire silver gold gem magic").play("end_turn")

    assert holds(game, 0, "ice")
    assert holds(game.play("draw_draft sand"), 1, "10 sand")


def test_five_empty_piles_of_either_size_end_the_game_as_the_turn_ends():
    game = table("3 gem large_gold large_elemental large_gem large_fusion 2 small_gem", "small_ice 5 magic")

    assert game.play("raise small_gem").outcome is None
    outcome = game.play("end_turn").outcome
    assert (outcome.winners, outcome.scores) == ((0,), (174, 3))


def test_a_pile_refilled_before_the_turn_ends_is_not_empty():
    game = table(f"{FIVE_PILES} necromancer", discard="magic")

    assert game.play("exchange necromancer magic small_gem", "end_turn").outcome is None


def test_the_game_is_scored_after_turn_300_and_a_tie_is_shared():
    game = table("large_sand", "small_silver", "small_ice", turn=299).play("end_turn")
    assert game.outcome is None

    outcome = game.play("draw_deck", "end_turn").outcome
    assert (outcome.winners, outcome.scores, outcome.reason) == ((0, 1), (5, 5, 3), "turn_cap")
