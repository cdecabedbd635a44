"""After a fail-over that loses events, nothing is built on what was lost, and no process has to restart."""

import pytest

from application.read.match_reader import MatchReader
from application.store import aggregate_type
from application.store.errors import Unavailable
from domain.match.commands import Play, Undo
from domain.shared.refusal import Code, Refusal
from ludolog._runtime.store import open_store
from tests.application.processes import Process
from tests.projections.histories import rebuilt_tables, tables
from tests.support.backups import standby_of
from tests.support.documents import match_log
from tests.support.matches import refused, start
from tests.support.outages import retried
from tests.support.server import run_ludolog


@pytest.fixture
def opened(database):
    with open_store(database) as store:
        yield store


def moves_in(store, match_id):
    return [event.entry.move for event in store.matches.events(match_id, after=4)]


async def test_a_running_server_reloads_and_tells_its_subscribers(own_server):
    players = own_server.players(2)
    match, untouched = (start(players, position={"toAct": 0}) for _ in range(2))
    async with players[0].socket() as socket:
        feed = await socket.subscribe(match_log("version"), id=match, after=4)
        quiet = await socket.subscribe(match_log("version"), id=untouched, after=4)
        mine = await socket.subscribe("subscription { myMatches { id version } }")
        with standby_of(own_server.database) as fail_over:
            lost = players[0].play(match, "draw_card", commandId="lost")
            lost_whole = players[0].create()
            await feed.through(5)
            await mine.until(lambda summary: summary["id"] == lost_whole)
            fail_over()

        assert [(await each.errors())[0]["extensions"]["code"] for each in (feed, mine)] == [
            "STALE_VERSION"
        ] * 2
        retried(lambda: players[0].play(untouched, "draw_card"))
        assert await quiet.next() == {"version": 5}

    assert (players[0].version(match), players[0].match(lost_whole)) == (4, None)
    with refused("NOT_FOUND"):
        players[0].join(lost_whole)
    again = players[0].play(match, "draw_card", commandId="lost")
    listed = {
        edge["node"]["id"]: edge["node"]["version"]
        for edge in players[0].matches(asOf=again["position"])["edges"]
    }
    assert (again["version"], listed) == (5, {match: 5, untouched: 5})
    assert again["receipt"] != lost["receipt"]
    assert "2 of 2 matches sound" in run_ludolog("verify", "--database", own_server.database).stdout
    assert "Traceback" not in own_server.log


async def test_a_process_that_has_not_noticed_stores_nothing_on_top_of_a_lost_event(opened, database):
    process = Process(opened)
    match_id = await process.start()
    with standby_of(database) as fail_over:
        await process.send(match_id, "ann", Play("draw_card"))
        fail_over()

    accepted = await process.send(match_id, "ann", Play("end_turn"))

    assert (accepted.aggregate.version, moves_in(opened, match_id)) == (5, ["end_turn"])


async def test_nor_on_top_of_another_event_that_has_taken_the_lost_ones_version(opened, database):
    unaware, other = Process(opened), Process(opened)
    match_id = await unaware.start()
    with standby_of(database) as fail_over:
        await unaware.send(match_id, "ann", Play("draw_card"))
        fail_over()
    await other.send(match_id, "ann", Play("end_turn"))

    with pytest.raises(Refusal, match="not your turn"):
        await unaware.send(match_id, "ann", Play("draw_card"))

    assert moves_in(opened, match_id) == ["end_turn"]


async def test_a_repeat_of_a_lost_command_is_carried_out_again(opened, database):
    process = Process(opened)
    match_id = await process.start()
    with standby_of(database) as fail_over:
        await process.send(match_id, "ann", Play("draw_card"), command_id="lost")
        fail_over()

    await process.send(match_id, "ann", Play("draw_card"), command_id="lost")

    assert moves_in(opened, match_id) == ["draw_card"]


async def test_an_undo_of_a_lost_move_finds_nothing_to_undo(opened, database):
    process = Process(opened)
    match_id = await process.start()
    with standby_of(database) as fail_over:
        await process.send(match_id, "ann", Play("draw_card"))
        fail_over()

    with pytest.raises(Refusal, match="no move"):
        await process.send(match_id, "ann", Undo())


@pytest.mark.parametrize("lost_whole", [False, True])
async def test_a_feed_that_meets_the_loss_first_ends_as_stale_not_damaged(opened, database, lost_whole):
    process = Process(opened)
    match_id = None if lost_whole else await process.start()
    with standby_of(database) as fail_over:
        match_id = match_id or await process.start()
        await process.send(match_id, "ann", Play("draw_card"))
        reader = await MatchReader.open(process.cache, match_id, "ann", None)
        fail_over()

    with pytest.raises(Refusal) as refusal:
        await anext(reader.follow(0, None))

    assert refusal.value.code is Code.STALE_VERSION


async def test_a_snapshot_that_outlived_its_event_is_passed_over(opened, database, monkeypatch):
    monkeypatch.setattr(aggregate_type, "SNAPSHOT_EVERY", 5)
    process = Process(opened)
    match_id = await process.start()
    with standby_of(database) as fail_over:
        await process.send(match_id, "ann", Play("draw_card"))
        snapshots = opened.matches.type.snapshots_among(opened.matches.applied(match_id))
        fail_over()

    opened.log.append([], snapshots)

    assert ([each.originator_version for each in snapshots], opened.matches.known(match_id).version) == (
        [5],
        4,
    )


@pytest.mark.parametrize("name", ["matches", "deadlines"])
async def test_a_follower_writes_no_batch_that_it_read_before_the_log_went_back(opened, database, name):
    process, follower = Process(opened), opened.followers[name]
    match_id = await process.start()
    opened.catch_up()
    prepare = follower.projection.prepare
    with standby_of(database) as fail_over:
        await process.send(match_id, "ann", Play("draw_card"))
        follower.projection.prepare = lambda batch: (prepare(batch), fail_over())[0]
        with pytest.raises(Unavailable, match="the log went back"):
            follower.step()
    follower.projection.prepare = prepare

    await process.send(match_id, "ann", Play("end_turn"))
    opened.catch_up()
    await process.send(match_id, "bob", Play("draw_card"))
    opened.catch_up()

    assert tables(opened) == rebuilt_tables(opened)
