"""What a review says of a match."""

from types import SimpleNamespace

import pytest

from application.reviews import reviewing
from application.reviews.review import Course, Review
from domain.match import commands as c
from domain.table.bots.appraising import Appraisal
from ludolog._runtime.games import installed_games
from tests.projections.histories import GAMES, ShortMatch, played
from tests.reviews.lost import ON_THE_BRINK, WINNING_MOVE
from tests.support.matches import position


@pytest.fixture(autouse=True)
def _with_little_effort(monkeypatch):
    monkeypatch.setattr(reviewing, "_EFFORT_FOR_THE_CURVE", 500)
    monkeypatch.setattr(reviewing, "_EFFORT_FOR_A_CLOSER_LOOK", 200)


def review_of(applied):
    course = Course.of(applied[-1].after, (each.event.entry for each in applied))
    return reviewing.review(course, installed_games())


def reviewed_duel(table, *moves):
    duel = ShortMatch("duel", "reviewed", position=table)
    for move in moves:
        duel.send(duel.players[duel.match.to_act[0]], c.Play(move))
    if duel.match.outcome is None:
        duel.send(duel.players[0], c.Resign())
    return review_of(duel.history.applied)


@pytest.mark.parametrize(
    ("game", "name", "seats"), [*((game, 0, 2) for game in GAMES), ("dragons", "three", 3)]
)
def test_the_curve_has_each_move_that_stood_and_ends_on_the_result(game, name, seats):
    applied = played(game, name, **({} if seats == 2 else {"seats": seats}))
    match, found = applied[-1].after, review_of(applied)
    curve = {point.version: point.chances for point in found.curve}

    stood = [each.event.entry for each in applied if not match.is_undone(each.after.version)]
    assert list(curve) == [
        e.version for e in stood if e.kind in ("STARTED", "MOVED", "RESIGNED", "TIMED_OUT", "CLOSED")
    ]
    assert all(
        len(each) == seats and min(each) >= 0 and sum(each) == pytest.approx(1) for each in curve.values()
    )
    assert [seat for seat, chance in enumerate(found.curve[-1].chances) if chance] == list(
        match.outcome.winners
    )
    for each in applied:
        if each.after.version in curve:
            assert not any(curve[each.after.version][seat] for seat in each.after.conceded)
    for point in found.turning_points:
        before = curve[max(version for version in curve if version < point.version)]
        assert point.swing == pytest.approx(curve[point.version][point.seat] - before[point.seat])
    assert found == review_of(applied)


def test_a_win_that_was_thrown_away_is_put_down_to_choice():
    found = reviewed_duel(ON_THE_BRINK, "end_turn", "end_turn")

    (point,) = found.turning_points
    assert (point.version, point.seat, point.luck, point.better_move) == (5, 0, False, WINNING_MOVE)
    assert point.swing == pytest.approx(-1, abs=0.01)


def test_drawing_the_one_card_that_wins_is_put_down_to_luck():
    table = position(
        {"lessons": ["charms"] * 2, "deck": ["stinging_spark", *["potions"] * 7]},
        {"deck": ["potions"] * 3, "creatures": ["surly_hound"] * 8},
    )

    found = reviewed_duel(table, "draw_card", WINNING_MOVE)

    (point,) = found.turning_points
    assert (point.version, point.luck, point.better_move) == (5, True, None)
    assert point.swing > 0.5


@pytest.mark.parametrize(
    ("swing", "lost_by_choice", "counts"), [(0.1, 0.06, True), (0.2, 0.06, False), (0.5, 0.2, True)]
)
def test_a_step_is_a_turning_point_if_its_cause_is_half_of_it_or_large(swing, lost_by_choice, counts):
    decision = SimpleNamespace(memory=SimpleNamespace(seat=0), met_chance=False)
    appraisal = Appraisal("another", if_advised=[0.7], if_played=[0.7 - lost_by_choice])

    assert (reviewing._cause(decision, appraisal, -swing, effort=0) is not None) is counts


def test_the_advice_does_not_depend_on_what_the_seat_could_not_see():
    def advice(hidden):
        table = position(
            {"hand": ["stinging_spark", "charms"], "lessons": ["charms"] * 2, "deck": ["potions"] * 3},
            {"hand": [hidden], "lessons": ["charms"] * 2, "deck": ["potions"] * 8},
        )
        duel = ShortMatch("duel", "hidden", position=table)
        duel.send(duel.players[0], c.Play("end_turn"))
        applied = duel.resigned()
        course = Course.of(applied[-1].after, (each.event.entry for each in applied))
        ((decision,), _) = reviewing._retraced(course, installed_games())
        return decision.appraised(300)

    harmless, deadly = advice("potions"), advice("stinging_spark")

    assert harmless.advised == deadly.advised
    assert harmless.if_played != deadly.if_played


def test_a_void_match_has_no_result_and_one_that_never_started_has_no_curve():
    void = review_of(applied := ShortMatch("duel", "void").voided())

    assert [point.version for point in void.curve] == [applied[-1].after.state.started]
    assert 0 < void.curve[0].chances[0] < 1
    assert review_of(applied[:1]) == Review()
