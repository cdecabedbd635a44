"""`ludolog.bots`: a game as an immutable value."""

from random import Random

import pytest

from domain.games.duel import WizardDuel
from domain.table.bots.state import latest
from domain.table.referee import Referee
from domain.table.testing import playout
from ludolog.bots import Refusal, at_random, basic, new_game, strong
from tests.games.sealed import HiddenNumber


def played_out(state, bot, random):
    while state.outcome is None:
        seat = state.to_act[0]
        state = state.play(seat, bot(state.known_to(seat), random))
    return state


def test_playing_leaves_a_state_as_it_was():
    state = new_game("duel", seed=3)
    (seat,) = state.to_act
    view, moves = state.view(seat), state.legal_moves(seat)

    after = state.play(seat, "draw_card")

    assert (state.view(seat), state.legal_moves(seat)) == (view, moves)
    assert after.view(seat).sizes["hand", seat] == view.sizes["hand", seat] + 1
    assert {after, state.play(seat, " Draw_Card ")} == {after}
    assert state == new_game("duel", seed=3) != new_game("duel", seed=4)


def test_a_view_hides_what_its_seat_cannot_see():
    view = new_game("duel").view(0)

    assert len(view.pieces["hand", 0]) == view.sizes["hand", 0] > 0
    assert view.pieces["hand", 1] == view.pieces["deck", 0] == ()
    assert new_game("duel").view().pieces["hand", 0] == ()


def test_basic_is_the_games_own_bot():
    *_, last = playout(Referee(WizardDuel(), 2), seed=5)

    assert latest(played_out(new_game("duel", seed=5), basic, Random(5))).table == last.table


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: new_game("dule"), "duel"),
        (lambda: new_game("duel", seats=3), "2 seats"),
        (lambda: new_game("dede", options={"dragons": 99}), "dragons"),
        (lambda: new_game("duel", seat_options=[{}]), "each of the 2 seats"),
        (lambda: new_game("duel").view(2), "no seat 2"),
        (lambda: new_game("duel").known_to(-1), "no seat -1"),
        (lambda: new_game(HiddenNumber).play(1, "guess 1"), "not your turn"),
        (lambda: new_game(HiddenNumber).play(0, "hide 9"), "9"),
        (lambda: strong(new_game(HiddenNumber).known_to(1), Random()), "no move"),
        (lambda: played_out(new_game(HiddenNumber), at_random, Random(0)).play(0, "hide 1"), "over"),
    ],
)
def test_a_mistake_is_refused_with_its_cause(attempt, cause):
    with pytest.raises(Refusal, match=cause):
        attempt()


def test_chances_add_up_and_end_at_the_outcome():
    state = new_game("dragons", seats=3)
    assert sum(state.chances()) == pytest.approx(1)

    end = played_out(new_game("duel"), basic, Random(0))
    assert end.chances()[end.outcome.winners[0]] == 1


def test_strong_reasons_in_a_game_that_has_no_estimator():
    state = new_game(HiddenNumber).play(0, "hide 5").play(1, "guess 4").play(1, "guess 6")

    assert strong(state.known_to(1), Random(0)) == "guess 5"
