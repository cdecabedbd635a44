"""The bot takes a win, and does not defeat itself."""

from domain.games.duel import WizardDuel
from domain.table.testing import scenario

CARE = "care_of_magical_creatures"


def test_the_bot_finishes_the_opponent_rather_than_a_creature():
    caster = {"hand": ["forked_lightning", "charms"], "lessons": ["charms"] * 6}
    duel = scenario(WizardDuel, caster, {"deck": [CARE] * 4, "creatures": ["crag_griffin"]})

    assert duel.bot_move() == "play_spell forked_lightning opponent"


def test_the_bot_does_not_draw_its_last_cards():
    duel = scenario(WizardDuel, {"deck": [CARE] * 2, "hand": ["quick_study"], "lessons": ["charms"] * 2})

    assert duel.bot_move() == "end_turn"


def test_the_bot_plays_the_lesson_that_its_hand_needs():
    assert scenario(WizardDuel, {"hand": [CARE, "charms", "attic_bat"]}).bot_move() == f"play_lesson {CARE}"
