"""Two processes' worth of services on one real store, with no listener between them."""

import asyncio

import pytest

from application.commands import Commands, Request
from application.patience import Patience
from application.players import Players
from application.ports import Conflict
from application.streams import Streams
from domain.match.commands import Create, Join, Play
from domain.shared.refusal import Code, Refusal
from ludolog._store import open_store


@pytest.fixture
def opened(database):
    with open_store(database) as store:
        yield store


def process(store):
    return Commands(Streams(store.archive), Players(store.accounts), Patience())


async def started(commands):
    """A duel's id, and the player whose turn it is."""
    terms = Create("duel", 2, position={"toAct": 0})
    match_id = (await commands.create(Request("ann", terms), terms)).match.id
    for player in ("ann", "bob"):
        await commands.submit(match_id, Request(player, Join()))
    return match_id


async def test_a_process_that_is_behind_catches_up_before_it_refuses(opened):
    first, second = process(opened), process(opened)
    match_id = await started(first)
    await second.submit(match_id, Request("ann", Play("end_turn")))

    accepted = await first.submit(match_id, Request("bob", Play("draw_card")))

    assert accepted.version == 6


async def test_a_move_that_lost_a_race_is_stale(opened):
    first, second = process(opened), process(opened)
    match_id = await started(first)
    slow = Request("ann", Play("draw_card"))
    slow.arrived -= 1000
    await second.submit(match_id, Request("ann", Play("draw_card")))

    with pytest.raises(Refusal) as refusal:
        await first.submit(match_id, slow)

    assert refusal.value.code is Code.STALE_VERSION


async def test_one_matchs_conflict_does_not_fail_another_in_its_batch(opened):
    first, second = process(opened), process(opened)
    contested, quiet = await started(first), await started(first)
    await second.submit(contested, Request("ann", Play("end_turn")))

    lost, won = await asyncio.gather(
        *(
            first.submit(match_id, Request("ann", Play("end_turn"), None, 4))
            for match_id in (contested, quiet)
        ),
        return_exceptions=True,
    )

    assert lost.code is Code.STALE_VERSION
    assert won.version == 5


async def test_a_commit_whose_answer_was_lost_counts_once(opened, monkeypatch):
    commands = process(opened)
    match_id = await started(commands)
    append = opened.log.append

    def commit_then_conflict_with_itself(events):
        append(events)
        raise Conflict

    monkeypatch.setattr(opened.log, "append", commit_then_conflict_with_itself)
    accepted = await commands.submit(match_id, Request("ann", Play("draw_card")))

    assert accepted.version == len(opened.log.events(match_id)) == 5
    assert accepted.position == opened.log.last_position()


async def test_nobody_hears_of_an_event_that_was_not_committed(opened, monkeypatch):
    streams = Streams(opened.archive)
    commands = Commands(streams, Players(opened.accounts), Patience())
    match_id = await started(commands)
    monkeypatch.setattr(opened.log, "append", lambda events: 1 / 0)

    with pytest.raises(ZeroDivisionError):
        await commands.submit(match_id, Request("ann", Play("draw_card")))

    assert streams.cached(match_id).match.version == 4
