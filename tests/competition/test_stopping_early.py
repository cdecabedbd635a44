"""Agreed draws and calling time."""

import io
from random import Random

import pytest

import ludolog
from tests.support.matches import refused, start
from tests.support.tournaments import accept, move, play_out, play_turns, turns_begun


def on_offer(player, match):
    return player.match(match, "forADraw")["forADraw"]


def verified(seats, match):
    accept(seats, match)
    return ludolog.read_record(io.BytesIO(seats[0].match(match, "record")["record"].encode()))


def test_two_players_agree_to_a_draw(server):
    ann, bo = seats = server.players(2)
    match = start(seats)
    with refused("WRONG_STATUS", "no draw is on offer"):
        bo.answer_draw(match, True)
    ann.offer_draw(match)
    with refused("WRONG_STATUS", "already"):
        ann.answer_draw(match, True)
    assert on_offer(bo, match) == [0]

    bo.answer_draw(match, True)

    assert ann.match(match, "status forADraw outcome { winners ranks reason }") == {
        "status": "FINISHED",
        "forADraw": [],
        "outcome": {"winners": [0, 1], "ranks": [1, 1], "reason": "agreement"},
    }
    assert verified(seats, match).outcome.reason == "agreement"


def test_an_offer_ends_when_it_is_declined_or_another_seat_moves_and_offers_run_out(any_server):
    seats = any_server.players(2)
    match = start(seats)
    mover = seats[seats[0].view(match)["toAct"][0]]
    (waiting,) = (player for player in seats if player is not mover)

    mover.offer_draw(match)
    mover.play(match, "draw_card")
    assert on_offer(mover, match) == [seats.index(mover)]
    waiting.answer_draw(match, False)
    waiting.offer_draw(match)
    move(seats, match, Random(0))
    assert on_offer(mover, match) == []

    for _ in range(4):
        waiting.offer_draw(match)
        mover.answer_draw(match, False)
    with refused("FORBIDDEN", "5 offers"):
        waiting.offer_draw(match)
    mover.offer_draw(match)
    waiting.offer_draw(match)
    assert mover.status(match) == "FINISHED"
    for player in seats:
        with refused("NEEDS_CONSENT", "draw was agreed"):
            player.undo(match)


def test_at_a_larger_table_all_who_still_play_must_agree_and_a_bot_never_does(any_server):
    seats = any_server.players(4)
    match = start(seats, "dragons")
    seats[3].resign(match)
    with refused("FORBIDDEN", "conceded"):
        seats[3].offer_draw(match)
    seats[1].offer_draw(match)
    seats[0].answer_draw(match, True)
    assert on_offer(seats[3], match) == [1, 0]

    seats[2].answer_draw(match, True)

    assert seats[0].match(match, "outcome { winners ranks }")["outcome"] == {
        "winners": [0, 1, 2],
        "ranks": [1, 1, 1, 4],
    }
    solo = seats[0].create()
    seats[0].join(solo)
    seats[0].add_bot(solo)
    with refused("FORBIDDEN", "bot"):
        seats[0].offer_draw(solo)


@pytest.mark.parametrize(("game", "count"), [("duel", 2), ("battle", 2), ("dragons", 3), ("dede", 4)])
@pytest.mark.parametrize("into_the_last_turn", [False, True])
def test_after_a_call_all_have_had_as_many_turns_and_the_scores_decide(
    any_server, game, count, into_the_last_turn
):
    arbiter, *seats = any_server.players(count + 1)
    match = start(seats, game, arbiter=arbiter.id)
    play_turns(seats, match, 2 * count - 1 if into_the_last_turn else count)
    with refused("FORBIDDEN", "arbiter"):
        seats[0].call_time(match)

    arbiter.call_time(match)
    with refused("WRONG_STATUS", "already"):
        arbiter.call_time(match)
    play_out(seats, match)

    begun = turns_begun(arbiter, match)
    assert begun == begun[:count] * 2
    record = verified(seats, match)
    scores = record.outcome.scores
    assert record.outcome.reason == "time_called"
    assert record.outcome.winners == tuple(seat for seat in range(count) if scores[seat] == max(scores))


def test_nothing_of_the_next_turn_counts_in_the_scores(any_server):
    arbiter, *seats = any_server.players(3)
    match = start(seats, arbiter=arbiter.id)
    play_turns(seats, match, 1)
    last = turns_begun(arbiter, match)[-1]
    before = arbiter.match(match, "view { scores }")["view"]["scores"]
    arbiter.call_time(match)

    while arbiter.status(match) == "PLAYING":
        seats[last].play(match, "draw_card")

    assert arbiter.match(match, "outcome { scores }")["outcome"]["scores"][1 - last] == before[1 - last]


def test_a_call_outlasts_a_rewind_and_cannot_be_undone(any_server):
    arbiter, *seats = any_server.players(3)
    match = start(seats, arbiter=arbiter.id)
    play_turns(seats, match, 2)
    arbiter.call_time(match)
    for player in seats:
        with refused("NEEDS_CONSENT", "time was called"):
            player.undo(match)

    seats[1].answer(match, seats[0].dispute(match, to=4), agree=True)
    play_out(seats, match)

    assert len(turns_begun(arbiter, match)) == 2
