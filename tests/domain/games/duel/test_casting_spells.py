"""Each effect, its targets, and picking cards from the discard."""

import pytest

from domain.games.duel import WizardDuel
from domain.table.testing import scenario

CARE = "care_of_magical_creatures"

LESSONS = [CARE, "charms", "potions", "transfiguration"] * 3


def holding(*hand, opponent=None, **zones):
    return scenario(WizardDuel, {"hand": hand, "lessons": LESSONS, **zones}, opponent)


def test_a_spell_does_what_it_says_and_is_discarded():
    duel = holding("stinging_spark").play("play_spell stinging_spark")

    assert (len(duel.kinds("deck", 1)), duel.kinds("discard", 0)) == (17, ["stinging_spark"])
    assert duel.facts("spell_played") == [{"seat": 0, "card": "stinging_spark", "target": None}]


def test_a_creature_of_six_health_survives_two_damage_and_falls_to_four_more():
    duel = holding("wandering_bolt", "forked_lightning", opponent={"creatures": ["granite_ram"]})

    assert duel.play("play_spell wandering_bolt t1").piece("t1").number("damage") == 2
    assert duel.play("play_spell forked_lightning t1").kinds("discard", 1) == ["granite_ram"]


def test_damage_stays_on_a_creature_from_turn_to_turn():
    duel = holding("swatting_gust", opponent={"creatures": ["granite_ram"]})

    assert duel.play("play_spell swatting_gust t1", "end_turn", "end_turn").piece("t1").number("damage") == 3


def test_surplus_damage_is_lost():
    duel = holding("biting_acid", opponent={"creatures": ["attic_bat"] * 2}).play("play_spell biting_acid t1")

    assert (len(duel.kinds("deck", 1)), duel.kinds("discard", 1)) == (20, ["attic_bat"])
    assert duel.piece("t2").marks == ()


def test_a_creature_that_leaves_play_comes_back_without_its_damage():
    keeper = {
        "creatures": [{"kind": "surly_hound", "marks": {"damage": 2}}],
        "hand": ["homing_whistle"],
        "lessons": [CARE] * 3,
    }
    duel = holding("beast_to_button", opponent=keeper).play("play_spell beast_to_button t1", "end_turn")

    duel.play("play_spell homing_whistle", "pick surly_hound", "play_creature surly_hound")

    assert duel.piece("surly_hound") == ("surly_hound", "t2", ())


def test_damage_to_any_may_go_to_the_opponent():
    assert len(holding("wandering_bolt").play("play_spell wandering_bolt opponent").kinds("deck", 1)) == 18


@pytest.mark.parametrize("target", ["", "t1", "self", "young_witch"])
def test_a_spell_is_never_aimed_at_yourself_your_creatures_or_a_wizard(target):
    duel = holding("wandering_bolt", creatures=["attic_bat"], opponent={"creatures": ["attic_bat"]})

    assert (
        "choose the opponent or your opponent's Attic Bat"
        in duel.attempt(f"play_spell wandering_bolt {target}").message
    )


def test_a_spell_that_is_not_aimed_takes_no_target():
    assert "takes no target" in holding("quick_study").attempt("play_spell quick_study opponent").message


@pytest.mark.parametrize(
    "spell", ["swatting_gust", "beast_to_button", "fangs_to_flints", "books_to_moths", "homing_whistle"]
)
def test_a_spell_with_no_target_cannot_be_played(spell):
    duel = holding(spell)

    assert duel.moves("play_spell") == []
    assert "there is none" in duel.attempt(f"play_spell {spell}").message


@pytest.mark.parametrize("spell", ["nettle_tea", "gather_notes", "warm_bedding"])
def test_up_to_allows_zero_and_healing_creatures_needs_none(spell):
    duel = holding(spell).play(f"play_spell {spell}")

    assert (duel.phase, duel.kinds("discard", 0)) == ("actions", [spell])


def test_a_spell_draws_from_the_top():
    duel = holding("quick_study", deck=["attic_bat", "charms", "potions", CARE]).play(
        "play_spell quick_study"
    )

    assert duel.kinds("hand", 0) == ["attic_bat", "charms", "potions"]


def test_a_lesson_is_discarded_by_its_type_or_of_any_type():
    duel = holding("wand_to_willow", "books_to_moths", opponent={"lessons": ["charms", "potions", "potions"]})

    assert duel.moves("play_spell") == [
        "play_spell books_to_moths charms",
        "play_spell books_to_moths potions",
        "play_spell wand_to_willow charms",
    ]
    assert duel.play("play_spell books_to_moths potions").kinds("lessons", 1) == ["charms", "potions"]


def test_healing_creatures_clears_only_your_own():
    wounded = [{"kind": "cave_bear", "marks": {"damage": 4}}]
    duel = holding("warm_bedding", creatures=wounded * 2, opponent={"creatures": wounded})

    duel.play("play_spell warm_bedding")

    assert [duel.piece(tag).number("damage") for tag in ("t1", "t2", "t3")] == [0, 0, 4]


def test_effects_resolve_in_printed_order():
    duel = holding("fangs_to_flints", opponent={"creatures": ["cave_bear"]})

    duel.play("play_spell fangs_to_flints t1")

    assert [fact.name for fact in duel.last.facts] == ["spell_played", "creature_discarded", "damage_taken"]


def test_cards_are_picked_one_move_at_a_time_within_one_action_while_the_spell_is_resolving():
    duel = holding("gather_notes", discard=["potions"] * 3 + ["attic_bat"], actions_left=1)

    duel.play("play_spell gather_notes", "pick potions")
    assert (duel.phase, duel.pending) == (
        "picking",
        {"spell": "gather_notes", "effect": "recover", "left": 1},
    )
    assert (duel.moves(), duel.kinds("resolving", 0)) == (["pick potions", "stop"], ["gather_notes"])
    assert "returns only a lesson" in duel.attempt("pick attic_bat").message
    assert "no Gather Notes in your discard" in duel.attempt("pick gather_notes").message
    assert "not a move of the Picking phase" in duel.attempt("end_turn").message

    duel.play("pick potions")
    assert (duel.to_act, duel.kinds("hand", 0), duel.kinds("resolving", 0)) == ([1], ["potions"] * 2, [])


def test_recovering_a_creature_is_compulsory():
    duel = holding("homing_whistle", discard=["cave_bear", "potions"]).play("play_spell homing_whistle")

    assert duel.moves() == ["pick cave_bear"]
    assert "must return a creature" in duel.attempt("stop").message


def test_a_lesson_just_paid_cannot_be_picked_but_an_older_copy_can():
    duel = holding("mending_draught", discard=["potions", "charms"]).play("play_spell mending_draught")

    assert "sacrificed as the cost" in duel.play("pick potions").attempt("pick potions").message


def test_healing_shuffles_the_picked_cards_into_the_deck_and_never_takes_a_healing_card():
    duel = holding("nettle_tea", discard=["cave_bear", "charms", "golden_cordial"])
    before = duel.kinds("deck", 0)

    assert "healing card" in duel.play("play_spell nettle_tea").attempt("pick golden_cordial").message
    after = duel.play("pick cave_bear", "stop").kinds("deck", 0)

    assert sorted(after) == sorted([*before, "cave_bear"])
    assert [kind for kind in after if kind != "cave_bear"] != before
