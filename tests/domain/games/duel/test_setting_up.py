"""Choosing decks, the deal, and set-up positions."""

import pytest

from domain.games.duel import WizardDuel
from domain.table import Refusal
from domain.table.testing import dealt, scenario

CARE = "care_of_magical_creatures"

OWN_LIST = [CARE] * 36 + ["surly_hound"] * 4


def cards_of(duel, seat):
    return sorted(duel.kinds("deck", seat) + duel.kinds("hand", seat) + duel.kinds("discard", seat))


def test_each_seat_has_a_wizard_and_draws_seven_of_forty_cards():
    duel = dealt(WizardDuel)

    assert [fact["count"] for fact in duel.facts("cards_drawn")[:2]] == [7, 7]
    assert len(duel.game.opponent.deck) == 33
    for seat in (0, 1):
        assert (len(duel.kinds("wizard", seat)), len(cards_of(duel, seat))) == (1, 40)


@pytest.mark.parametrize(("version", "price"), [(1, 0), (2, 3)])
def test_chance_decides_who_starts_and_they_pay_for_it(version, price):
    duels = [dealt(WizardDuel, seed=seed, rules_version=version) for seed in range(10)]

    assert {duel.to_act[0] for duel in duels} == {0, 1}
    assert {len(duel.game.opponent.hand) for duel in duels} == {7}
    assert {(len(duel.game.active.discard), len(duel.game.opponent.discard)) for duel in duels} == {
        (price, 0)
    }


def test_both_seats_may_pick_the_same_deck_in_any_case_and_spacing():
    duel = dealt(WizardDuel, seat_options=[{"deck": "cauldron"}, {"deck": " CAULDRON "}])

    assert cards_of(duel, 0) == cards_of(duel, 1) == sorted(dict(WizardDuel().decks())["cauldron"])
    assert duel.kinds("deck", 0)[-20:] != duel.kinds("deck", 1)[-20:]


def test_a_seat_that_picks_nothing_gets_a_ready_made_deck_by_chance():
    chosen = {
        fact["deck"] for seed in range(20) for fact in dealt(WizardDuel, seed=seed).facts("deck_chosen")
    }

    assert chosen == {deck.name for deck in WizardDuel().decks()}


def test_a_seat_may_bring_its_own_list_with_any_number_of_lessons():
    typed = ["Care of Magical Creatures"] * 36 + [" Surly  HOUND"] * 4

    assert cards_of(dealt(WizardDuel, seat_options=[{"cards": typed}, {}]), 0) == OWN_LIST


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"cards": OWN_LIST[1:]}, "exactly 40 cards, not 39"),
        ({"cards": [CARE, *OWN_LIST]}, "exactly 40 cards, not 41"),
        ({"cards": []}, "exactly 40 cards, not 0"),
        ({"cards": [*OWN_LIST[1:], "Surly Hound"]}, "at most 4 copies of surly_hound, not 5"),
        ({"cards": [*OWN_LIST[1:], "surly_hund"]}, "did you mean surly_hound"),
        ({"cards": [*OWN_LIST[1:], "young_witch"]}, "a wizard stays outside the deck"),
        ({"deck": "nonsense"}, "unknown deck 'nonsense'; choose menagerie"),
        ({"deck": "cauldron", "cards": OWN_LIST}, "not both"),
    ],
)
def test_a_bad_deck_is_refused_with_the_cause(options, cause):
    with pytest.raises(Refusal, match=cause):
        dealt(WizardDuel, seat_options=[options, {}])


def test_a_position_gives_defaults_to_what_it_leaves_out():
    duel = scenario(WizardDuel)

    assert (duel.phase, duel.counter("actions_left", 0), duel.counter("actions_left", 1)) == ("actions", 2, 0)
    assert duel.kinds("wizard", 1) == ["young_witch"]
    assert (len(duel.kinds("deck", 0)), duel.kinds("hand", 0)) == (20, [])


@pytest.mark.parametrize(
    ("active", "opponent", "cause"),
    [
        ({"deck": []}, {}, "deck is empty"),
        ({"wizard": []}, {}, "exactly one wizard, not 0"),
        ({"resolving": ["quick_study"]}, {}, "empty between actions"),
        ({"actions_left": 0}, {}, "actions_left is 0"),
        ({"actions_left": 3}, {}, "from 0 to 2"),
        ({}, {"actions_left": 1}, "not its turn"),
        ({"lessons": ["surly_hound"]}, {}, "in lessons, unknown kind"),
        ({}, {"creatures": [{"kind": "surly_hound", "marks": {"damage": 3}}]}, "from 0 to 2, not 3"),
        ({}, {"creatures": [{"kind": "surly_hound", "marks": {"damage": -1}}]}, "from 0 to 2, not -1"),
    ],
)
def test_an_impossible_position_is_refused_with_the_cause(active, opponent, cause):
    with pytest.raises(Refusal, match=f"impossible position: .*{cause}"):
        scenario(WizardDuel, active, opponent)
