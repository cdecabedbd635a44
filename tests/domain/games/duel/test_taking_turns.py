"""The steps of a turn, and how the game ends."""

import pytest

from domain.games.duel import WizardDuel
from domain.table.testing import dealt, scenario

CARE = "care_of_magical_creatures"


def test_a_turn_begins_with_a_draw_even_the_first():
    assert len(dealt(WizardDuel).game.active.hand) == 8


def test_a_turn_is_a_draw_then_creature_damage_as_one_total_then_two_actions():
    duel = scenario(WizardDuel, opponent={"creatures": ["surly_hound", "marsh_adder"]}).play("end_turn")

    told = [fact.name for fact in duel.last.facts]
    assert told == ["turn_started", "cards_drawn", "creatures_attacked", "damage_taken"]
    assert (len(duel.kinds("deck", 0)), duel.counter("actions_left", 1)) == (17, 2)


def test_a_seat_skips_creature_damage_on_its_first_turn():
    duel = scenario(WizardDuel, opponent={"creatures": ["surly_hound"]}, turn=1).play("end_turn")

    assert duel.kinds("discard", 0) == []


def test_damage_discards_the_top_cards_in_order_and_they_trigger_nothing():
    deck = ["thunderclap", "attic_bat", "potions", "charms"]
    duel = scenario(WizardDuel, {"deck": deck}, {"creatures": ["thicket_boar"]}).play("end_turn")

    assert duel.facts("damage_taken") == [{"seat": 0, "amount": 3, "cards": deck[:3]}]
    assert (duel.kinds("deck", 0), duel.kinds("discard", 0)) == (["charms"], sorted(deck[:3]))


def test_the_same_action_may_be_taken_twice_and_then_the_turn_ends_by_itself():
    duel = scenario(WizardDuel).play("draw_card")
    assert (duel.to_act, duel.counter("actions_left", 0)) == ([0], 1)

    duel.play("draw_card")
    assert (duel.to_act, len(duel.kinds("hand", 0))) == ([1], 2)


def test_unused_actions_are_lost():
    duel = scenario(WizardDuel).play("end_turn")
    assert duel.counter("actions_left", 0) == 0

    assert duel.play("end_turn").counter("actions_left", 0) == 2


def test_nothing_limits_a_hand_lessons_or_creatures():
    crowded = {"hand": [CARE] * 30 + ["attic_bat"], "lessons": [CARE] * 30, "creatures": ["attic_bat"] * 12}
    side = scenario(WizardDuel, crowded).play(f"play_lesson {CARE}", "play_creature attic_bat").game.sides[0]

    assert (len(side.hand), len(side.lessons), len(side.creatures)) == (29, 31, 13)


def test_nobody_plays_on_the_other_seats_turn():
    duel = scenario(WizardDuel, opponent={"hand": ["potions"]})

    assert duel.moves(seat=1) == []
    assert "not your turn" in duel.attempt("play_lesson potions", seat=1).message


def test_a_refused_move_costs_no_action():
    duel = scenario(WizardDuel, {"hand": ["surly_hound"]})

    duel.attempt("play_creature surly_hound")

    assert (duel.counter("actions_left", 0), duel.kinds("hand", 0)) == (2, ["surly_hound"])


def test_you_win_when_your_opponents_deck_is_empty_and_scores_are_the_cards_left():
    duel = scenario(WizardDuel, {"deck": ["potions"]}, {"creatures": ["cave_bear"]}).play("end_turn")

    assert (duel.outcome.winners, duel.outcome.scores, duel.outcome.reason) == ((1,), (0, 19), "deck_empty")


def test_drawing_the_last_card_loses_before_creatures_attack_and_the_discard_is_not_reshuffled():
    last_card = {"deck": ["potions"], "discard": ["charms"] * 9, "creatures": ["cave_bear"]}
    duel = scenario(WizardDuel, {"deck": ["potions"]}, last_card).play("end_turn")

    assert (duel.outcome.winners, duel.outcome.scores) == ((0,), (1, 0))


@pytest.mark.parametrize("move", ["draw_card", "play_spell quick_study"])
def test_you_may_empty_your_own_deck(move):
    duel = scenario(WizardDuel, {"deck": ["potions"], "hand": ["quick_study"], "lessons": ["charms"] * 2})

    assert duel.play(move).outcome.winners == (1,)


def test_the_game_stops_in_the_middle_of_a_spell_which_still_reaches_the_discard():
    caster = {"deck": ["potions"], "hand": ["dazzling_flash"], "lessons": ["charms"] * 5}
    duel = scenario(WizardDuel, caster, {"deck": ["potions"] * 2}).play("play_spell dazzling_flash")

    assert (duel.outcome.winners, duel.outcome.scores) == ((0,), (1, 0))
    assert (duel.kinds("resolving", 0), duel.kinds("discard", 0)) == ([], ["dazzling_flash"])


def test_a_game_in_which_nobody_acts_ends_on_the_first_seats_thirtieth_turn():
    duel = dealt(WizardDuel)
    while duel.outcome is None:
        duel.play("end_turn")

    assert duel.game.table.turn == 2 * 30 - 1
