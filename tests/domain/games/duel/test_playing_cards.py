"""Lessons, creatures, and what cards cost."""

import pytest

from domain.games.duel import WizardDuel
from domain.table.testing import scenario

CARE = "care_of_magical_creatures"


def test_a_lesson_stays_in_play():
    duel = scenario(WizardDuel, {"hand": ["potions"]}).play("play_lesson potions", "end_turn", "end_turn")

    assert duel.kinds("lessons", 0) == ["potions"]
    assert duel.facts("lesson_played") == [{"seat": 0, "card": "potions"}]


def test_the_hound_needs_three_lessons_of_which_one_is_its_own_type_and_uses_none_up():
    duel = scenario(WizardDuel, {"hand": ["surly_hound"] * 2, "lessons": [CARE, "potions", "charms"]})

    duel.play("play_creature surly_hound", "play_creature surly_hound")

    assert (duel.kinds("creatures", 0), len(duel.kinds("lessons", 0))) == (["surly_hound"] * 2, 3)
    assert duel.facts("creature_played")[0] == {"seat": 0, "card": "surly_hound", "tag": "t1"}


@pytest.mark.parametrize(
    ("lessons", "move", "rule"),
    [
        ([CARE] * 2, "play_creature surly_hound", "needs 3 lessons in play"),
        (["potions"] * 4, "play_creature surly_hound", "Care of Magical Creatures; you have none"),
        (["charms"], "play_spell stinging_spark", "Charms; you have 1"),
        ([CARE] * 2, "play_spell stinging_spark", "Charms; you have none"),
        ([CARE] * 7 + ["potions"], "play_spell bursting_cauldron", "sacrifice 2 Potions lessons; you have 1"),
        ([CARE] * 3, "play_creature attic_bat", "no Attic Bat in your hand"),
        ([CARE] * 3, "play_lesson surly_hound", "is a creature, not a lesson"),
        ([], "play_creature young_witch", "is a wizard, not a creature"),
    ],
)
def test_a_card_that_cannot_be_played_is_refused_with_what_is_missing(lessons, move, rule):
    hand = ["surly_hound", "stinging_spark", "bursting_cauldron"]
    duel = scenario(WizardDuel, {"hand": hand, "lessons": lessons})

    assert move not in duel.moves()
    assert rule in duel.attempt(move).message


def test_a_creature_first_attacks_on_its_owners_next_turn_and_hits_the_deck_not_creatures():
    duel = scenario(
        WizardDuel, {"hand": ["marsh_adder"], "lessons": [CARE] * 4}, {"creatures": ["attic_bat"]}
    )

    assert duel.play("play_creature marsh_adder", "end_turn").kinds("discard", 1) == []
    assert len(duel.play("end_turn").kinds("discard", 1)) == 2
    assert duel.kinds("creatures", 1) == ["attic_bat"]


def test_an_extra_cost_may_leave_you_below_the_requirement():
    duel = scenario(WizardDuel, {"hand": ["cinder_fox"], "lessons": [CARE, *["charms"] * 4]})

    duel.play("play_creature cinder_fox")

    assert (duel.kinds("creatures", 0), duel.kinds("discard", 0)) == (["cinder_fox"], [CARE])
    assert duel.kinds("lessons", 0) == ["charms"] * 4


def test_a_creature_keeps_attacking_when_its_lessons_are_gone():
    caster = {"hand": ["leash_to_lace"], "lessons": ["transfiguration"] * 2}
    duel = scenario(WizardDuel, caster, {"lessons": [CARE], "creatures": ["surly_hound"]})

    duel.play(f"play_spell leash_to_lace {CARE}", "end_turn")

    assert duel.kinds("lessons", 1) == []
    assert duel.facts("creatures_attacked") == [{"seat": 1, "amount": 1}]


def test_every_move_has_a_label_in_english():
    side = {"hand": ["potions", "attic_bat", "wandering_bolt"], "lessons": [CARE, "charms", "charms"]}
    duel = scenario(WizardDuel, side, {"creatures": ["surly_hound"]})

    assert [move.label for move in duel.referee.legal_moves(duel.last.table, 0)] == [
        "Play a Potions lesson",
        "Play Attic Bat",
        "Cast Wandering Bolt at your opponent",
        "Cast Wandering Bolt at your opponent's Surly Hound",
        "Draw a card",
        "End your turn",
    ]
