from domain.games.duel import WizardDuel
from ludolog.testing import SPECTATOR, scenario

WOUNDED_HOUND = {"kind": "surly_hound", "marks": {"damage": 2}}


def test_each_card_in_hand_has_a_move_or_a_reason_why_not():
    duel = scenario(WizardDuel, {"hand": ["charms", "cave_bear", "swatting_gust"], "lessons": ["charms"] * 2})

    assert duel.moves() == ["play_lesson charms", "draw_card", "end_turn"]
    assert duel.blocked() == {
        "play_creature cave_bear": (
            "Cave Bear needs 6 lessons in play, at least one of them Care of Magical Creatures; you have 2"
        ),
        "play_spell swatting_gust": "Swatting Gust needs a target, an opposing creature, and there is none in play",
    }


def test_the_seat_that_is_not_to_act_is_asked_nothing_and_blocked_from_nothing():
    duel = scenario(WizardDuel, opponent={"hand": ["cave_bear"]})

    assert (duel.prompt(seat=1), duel.blocked(seat=1)) == ("", {})


def test_a_creature_is_named_with_its_owner_though_the_move_removed_it():
    duel = scenario(
        WizardDuel, {"hand": ["swatting_gust"], "lessons": ["charms"] * 2}, {"creatures": [WOUNDED_HOUND]}
    )

    duel.play("play_spell swatting_gust t1")

    assert duel.narration(SPECTATOR) == "Seat 0 casts Swatting Gust at seat 1's Surly Hound."
    assert duel.texts()[-2:] == ["Seat 1's Surly Hound takes 3 damage.", "Seat 1 loses Surly Hound."]
    assert duel.texts(language="fr")[-2] == "Chien hargneux (Siège 1) subit 3 dommages."


def test_two_creatures_of_one_kind_are_told_apart_in_labels():
    duel = scenario(
        WizardDuel, {"hand": ["swatting_gust"], "lessons": ["charms"] * 2}, {"creatures": ["attic_bat"] * 2}
    )

    labels = duel.labels()

    assert labels["play_spell swatting_gust t1"] == "Cast Swatting Gust at your opponent's Attic Bat #1"
    assert labels["play_spell swatting_gust t2"] == "Cast Swatting Gust at your opponent's Attic Bat #2"


def test_the_prompt_counts_the_actions_left_with_each_languages_plural():
    duel = scenario(WizardDuel)
    assert duel.prompt(language="fr").endswith("il vous reste 2 actions.")

    duel.play("draw_card")

    assert duel.prompt() == "Play a card, draw or end your turn: you have 1 action left."
    assert duel.prompt(language="fr").endswith("il vous reste 1 action.")


def test_a_creatures_figures_count_its_wounds():
    duel = scenario(WizardDuel, {"creatures": [WOUNDED_HOUND]})

    assert duel.figures("surly_hound") == {"damage": 1, "health": 3, "health_left": 1}
