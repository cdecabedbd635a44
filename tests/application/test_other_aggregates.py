"""A second type of aggregate is stored, loaded and followed beside matches, by the very same code."""

import asyncio
from contextlib import closing

import pytest

from application.background import BackgroundTasks
from application.store import aggregate_type
from application.store.cache import AggregateCache
from application.store.listener import LogListener
from application.store.repository import Repository
from application.write.dispatcher import Dispatcher
from application.write.request import Request
from domain.match.commands import Play
from domain.shared.refusal import Code, Refusal
from ludolog._runtime.store import Store, connect
from tests.application.processes import Process
from tests.application.tally import Add, Open, PointsByPlayer, Tally, TallyDecider, TallyType
from tests.support.matches import refused, start
from tests.support.server import Server, run_ludolog
from tests.support.stores import execute
from tests.support.waiting import PATIENCE, eventually


class BothTypes(Process):
    """Matches and tallies share its one writer."""

    def __init__(self, store):
        super().__init__(store)
        self.tally_cache = AggregateCache(Repository(store.log, TallyType()))
        self.tallies = Dispatcher(self.tally_cache, TallyDecider(), self.writer, lambda: None)

    async def open(self, limit, command_id=None):
        return (await self.tallies.create(Request("ann", Open(limit), command_id))).aggregate.id

    async def add(self, tally_id, player, points, command_id=None):
        return await self.tallies.submit(tally_id, Request(player, Add(points), command_id))


@pytest.fixture
def both(database):
    with closing(connect(database)) as connected:
        yield Store(connected, [TallyType()])


async def test_one_commit_holds_a_move_and_another_types_events(both, monkeypatch):
    process, commits, append = BothTypes(both), [], both.log.append
    match_id, tally_id = await process.start(), await process.open(5)
    monkeypatch.setattr(
        both.log, "append", lambda events, *rest: commits.append(events) or append(events, *rest)
    )

    added, moved = await asyncio.gather(
        process.add(tally_id, "ann", 5), process.send(match_id, "ann", Play("draw_card"))
    )

    assert [[event.topic for event in events] for events in commits] == [
        ["tally.added", "tally.filled", "match.moved"]
    ]
    assert added.position == both.log.position_of(tally_id, 3) < moved.position == both.log.last_position()


async def test_it_loads_at_every_version_with_and_without_snapshots(both, database, monkeypatch):
    monkeypatch.setattr(aggregate_type, "SNAPSHOT_EVERY", 3)
    process, tallies = BothTypes(both), Repository(both.log, TallyType())
    tally_id = await process.open(100)
    for _ in range(6):
        await process.add(tally_id, "ann", 2)
    ids = [event.id for event in tallies.events(tally_id)]
    expected = [Tally(tally_id), *(Tally(tally_id, n + 1, 100, 2 * n, ids[n]) for n in range(7))]
    assert execute(database, "SELECT version FROM snapshots ORDER BY version") == [(3,), (6,)]

    for damage in ("SELECT 1", "UPDATE snapshots SET state = substr(state, 1, 9)"):
        execute(database, damage)
        assert [tallies.get(tally_id, version) for version in range(8)] == expected
        assert tallies.get(tally_id) == expected[-1]


async def test_a_repeat_on_another_process_gets_the_first_answer(both):
    first, second = BothTypes(both), BothTypes(both)
    tally_id = await first.open(5, "opening")
    answer = await first.add(tally_id, "ann", 5, "adding")

    repeated = await second.add(tally_id, "ann", 5, "adding")

    assert await second.open(5, "opening") == tally_id
    assert (repeated.event, repeated.position, repeated.aggregate.total) == (answer.event, answer.position, 5)
    with pytest.raises(Refusal) as refusal:
        await second.add(tally_id, "ann", 4, "adding")
    assert refusal.value.code is Code.COMMAND_ID_REUSED


async def test_a_conflict_is_decided_again(both):
    first, second = BothTypes(both), BothTypes(both)
    tally_id = await first.open(5)
    await second.add(tally_id, "bob", 3)

    with pytest.raises(Refusal, match="room for only 2"):
        await first.add(tally_id, "ann", 3)


async def test_neither_type_is_found_under_the_others_id(both, monkeypatch):
    monkeypatch.setattr(aggregate_type, "SNAPSHOT_EVERY", 1)
    process = BothTypes(both)
    match_id, tally_id = await process.start(), await process.open(5)

    for version in (None, 0, 1):
        assert both.matches.get(tally_id, version) is None
        assert Repository(both.log, TallyType()).get(match_id, version) is None


async def test_each_projection_reads_its_own_topics_and_passes_over_the_rest(both, database):
    both.follow(PointsByPlayer())
    process = BothTypes(both)
    tally_id = await process.open(9)
    match_id = await process.start()
    for player, points in (("ann", 2), ("bob", 3), ("ann", 4)):
        await process.add(tally_id, player, points)

    both.catch_up()

    assert execute(database, "SELECT * FROM points ORDER BY player") == [("ann", 6), ("bob", 3)]
    for table in ("match_list", "deadlines"):
        assert execute(database, f"SELECT match_id FROM {table}") == [(str(match_id),)]
    assert {follower.progress().position for follower in both.followers.values()} == {
        both.log.last_position()
    }


async def test_a_listener_announces_another_processs_events_to_the_subscribers_of_their_type(both):
    writing, listening = BothTypes(both), BothTypes(both)
    listener, heard = (
        LogListener(both.log, [listening.cache, listening.tally_cache], 0, 0.01),
        asyncio.Queue(),
    )

    async with (
        BackgroundTasks() as tasks,
        listener.subscribed(listening.tally_cache, heard.put_nowait, pytest.fail),
    ):
        tasks.keep_running("listening", listener.run)
        tally_id = await writing.open(9)
        await writing.start()
        await writing.add(tally_id, "bob", 3)
        async with asyncio.timeout(PATIENCE):
            tallies = [(await heard.get()).after._replace(last_event="") for _ in range(2)]

    assert tallies == [Tally(tally_id, 1, 9, 0), Tally(tally_id, 2, 9, 3)]


async def test_a_server_that_does_not_know_the_type_passes_over_its_events(both, database):
    with Server(database, "--restart-grace", "0") as server:
        players = server.players(2)
        tally_id = await BothTypes(both).open(9)
        match = start(players, secondsPerMove=1)

        eventually(lambda: players[0].status(match) == "FINISHED", "the clock to fire")
        assert players[0].matches(asOf=str(both.log.last_position()))["totalCount"] == 1
        assert players[0].match(str(tally_id)) is None
        with refused("NOT_FOUND"):
            players[0].join(str(tally_id))
        assert "Traceback" not in server.log
    assert "1 of 1 match sound" in run_ludolog("verify", "--database", database).stdout
    assert run_ludolog("projections", "rebuild", "--database", database).returncode == 0
