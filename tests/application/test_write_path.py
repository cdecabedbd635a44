"""Two processes' worth of services on one real store, with no listener between them."""

import asyncio

import pytest

from application import clock
from application.store.errors import Conflict
from domain.match.commands import Play
from domain.shared.refusal import Code, Refusal
from tests.application.processes import Process


async def test_a_process_that_is_behind_catches_up_before_it_refuses(opened):
    first, second = Process(opened), Process(opened)
    match_id = await first.start()
    await second.send(match_id, "ann", Play("end_turn"))

    accepted = await first.send(match_id, "bob", Play("draw_card"))

    assert accepted.aggregate.version == 6


async def test_a_move_that_lost_a_race_for_its_version_is_stale(opened):
    first, second = Process(opened), Process(opened)
    match_id = await first.start()
    await second.send(match_id, "ann", Play("draw_card"), expected_version=4)

    with pytest.raises(Refusal) as refusal:
        await first.send(match_id, "ann", Play("draw_card"), expected_version=4)

    assert refusal.value.code is Code.STALE_VERSION


@pytest.mark.parametrize("ms_ahead", [-60_000, 0, 60_000])
async def test_a_move_that_names_no_version_is_decided_again_whatever_the_clocks_say(
    opened, monkeypatch, ms_ahead
):
    first, second = Process(opened), Process(opened)
    match_id = await first.start()
    with monkeypatch.context() as on_the_second:
        on_the_second.setattr(clock, "now", lambda now=clock.now: now() + ms_ahead)
        await second.send(match_id, "ann", Play("draw_card"))

    accepted = await first.send(match_id, "ann", Play("draw_card"))

    assert accepted.aggregate.version == 6


async def test_a_move_that_the_winner_of_a_race_made_illegal_is_refused_by_the_rules(opened):
    first, second = Process(opened), Process(opened)
    match_id = await first.start()
    await second.send(match_id, "ann", Play("end_turn"))

    with pytest.raises(Refusal) as refusal:
        await first.send(match_id, "ann", Play("end_turn"))

    assert refusal.value.code is Code.NOT_YOUR_TURN


async def test_one_matchs_conflict_does_not_fail_another_in_its_batch(opened):
    first, second = Process(opened), Process(opened)
    contested, quiet = await first.start(), await first.start()
    await second.send(contested, "ann", Play("end_turn"))

    lost, won = await asyncio.gather(
        *(
            first.send(match_id, "ann", Play("end_turn"), expected_version=4)
            for match_id in (contested, quiet)
        ),
        return_exceptions=True,
    )

    assert lost.code is Code.STALE_VERSION
    assert won.aggregate.version == 5


async def test_a_commit_whose_answer_was_lost_counts_once(opened, monkeypatch):
    process = Process(opened)
    match_id = await process.start()
    append = opened.log.append

    def commit_then_conflict_with_itself(*written):
        append(*written)
        raise Conflict

    monkeypatch.setattr(opened.log, "append", commit_then_conflict_with_itself)
    accepted = await process.send(match_id, "ann", Play("draw_card"))

    assert accepted.event.originator_version == len(opened.log.events_of(match_id)) == 5
    assert accepted.position == opened.log.last_position()


async def test_nobody_hears_of_an_event_that_was_not_committed(opened, monkeypatch):
    process = Process(opened)
    match_id = await process.start()
    monkeypatch.setattr(opened.log, "append", lambda *written: 1 / 0)

    with pytest.raises(ZeroDivisionError):
        await process.send(match_id, "ann", Play("draw_card"))

    assert process.cache.peek(match_id).aggregate.version == 4


async def test_a_listener_that_fails_leaves_no_command_of_the_batch_unanswered(opened):
    process = Process(opened)
    matches = [await process.start(), await process.start()]
    process.cache.on_commit.append(lambda match: 1 / 0)

    answers = await asyncio.gather(
        *(process.send(match_id, "ann", Play("draw_card")) for match_id in matches)
    )

    assert [answer.aggregate.version for answer in answers] == [5, 5]
