"""Who sees what."""

import pytest

from domain.games.duel import WizardDuel
from domain.table.testing import dealt, scenario
from domain.table.visibility import SPECTATOR, Viewer

CARE = "care_of_magical_creatures"

ONLOOKERS = [Viewer(1), SPECTATOR]


@pytest.mark.parametrize("onlooker", ONLOOKERS)
def test_only_its_owner_sees_a_hand_or_a_card_drawn(onlooker):
    duel = scenario(WizardDuel, {"deck": ["cave_bear", "potions"]}).play("draw_card")

    assert (duel.visible(Viewer(0), "hand", 0), duel.visible(onlooker, "hand", 0)) == (["cave_bear"], [])
    assert duel.facts("cards_drawn", onlooker) == [{"seat": 0, "count": 1}]
    assert duel.texts(Viewer(0))[-1] == "Seat 0 draws Cave Bear."
    assert duel.texts(onlooker)[-1] == "Seat 0 draws 1 card."


@pytest.mark.parametrize("viewer", [Viewer(0), *ONLOOKERS])
def test_nobody_sees_into_a_deck(viewer):
    assert dealt(WizardDuel).visible(viewer, "deck", 0) == []


def test_plays_targets_and_cards_lost_to_damage_are_public():
    caster = {"hand": ["wandering_bolt"], "lessons": ["charms"] * 3}
    duel = scenario(WizardDuel, caster, {"deck": ["cave_bear", "attic_bat", CARE]})

    duel.play("play_spell wandering_bolt opponent")

    assert duel.last_move(SPECTATOR) == "play_spell wandering_bolt opponent"
    assert duel.texts(SPECTATOR)[-1] == "Seat 1 takes 2 damage and discards Cave Bear and Attic Bat."
    assert duel.visible(SPECTATOR, "discard", 1) == ["attic_bat", "cave_bear"]


def test_a_ready_made_deck_is_named_and_an_own_list_is_not_told():
    def told(cards):
        return dealt(WizardDuel, seat_options=[{"cards": cards}, {"deck": "cauldron"}]).texts(Viewer(1))

    assert told(["potions"] * 40)[:2] == ["Seat 0 brings their own deck.", "Seat 1 plays the Cauldron deck."]
    assert told(["potions"] * 40) == told([CARE] * 36 + ["cave_bear"] * 4)


def test_a_refusal_says_nothing_of_the_opponents_hand():
    refusals = {
        scenario(WizardDuel, opponent={"hand": hand}).attempt("play_lesson potions").message
        for hand in (["potions"], ["charms"])
    }

    assert refusals == {"you have no Potions in your hand"}


def healed_and_drawn(seed, deck):
    healer = {"hand": ["nettle_tea"], "lessons": ["potions"] * 2, "discard": ["cave_bear"], "deck": deck}
    return scenario(WizardDuel, healer, seed=seed).play(
        "play_spell nettle_tea", "pick cave_bear", "draw_card"
    )


@pytest.mark.parametrize("onlooker", ONLOOKERS)
def test_an_onlooker_cannot_tell_whether_a_healed_card_was_drawn(onlooker):
    duels = [healed_and_drawn(seed, ["charms"]) for seed in range(10)]

    assert {duel.kinds("hand", 0)[0] for duel in duels} == {"cave_bear", "charms"}
    assert len({tuple(duel.texts(onlooker)) for duel in duels}) == 1
    assert duels[0].facts("card_picked", onlooker) == [{"seat": 0, "kind": "cave_bear", "to": "deck"}]


def test_a_healed_card_is_no_different_from_a_copy_that_was_never_shown():
    side = healed_and_drawn(0, ["cave_bear"] * 2).game.sides[0]

    assert {*side.hand, *side.deck} == {("cave_bear", "", ())}
