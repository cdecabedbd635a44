"""Bots of each level in live matches."""

import os
import signal
from pathlib import Path
from uuid import UUID

from application.bots.thinking import Thinker
from application.bots.trail import Question, Retracer, Trail
from application.matches.repository import CachedMatch
from application.matches.simulation import Experiment
from domain.match.commands import AddBot, BotPlay, Create
from domain.match.commands.context import CommandContext
from domain.match.commands.deciding import decide
from domain.match.history import InMemoryHistory
from domain.match.match import Match
from domain.table.bots.levels import BotLevel, strong
from domain.table.bots.state import latest
from ludolog._runtime.store import open_store
from tests.support.server import Server
from tests.support.waiting import eventually
from tests.support.whole_matches import await_a_human, seal, verified_record


def against(player, level, **settings):
    match = player.create(**settings)
    player.join(match)
    player.add_bot(match, level=level)
    return match


def end_turns(player, match, count):
    for _ in range(count):
        await_a_human([player], match)
        player.play(match, "end_turn")
    await_a_human([player], match)


def searchers(server):
    children = [
        pid for task in Path(f"/proc/{server.pid}/task").iterdir() for pid in _read(task / "children").split()
    ]
    return [int(pid) for pid in children if "spawn_main" in _read(Path(f"/proc/{pid}/cmdline"))]


def _read(path):
    try:
        return path.read_text()
    except OSError:
        return ""


def test_a_seat_tells_its_bots_level(server):
    host = server.register()
    match = host.create("dragons", 5)
    host.join(match)
    for level in ({"level": "RANDOM"}, {}, {"level": "STRONG"}):
        host.add_bot(match, **level)

    levels = [None, "RANDOM", "BASIC", "STRONG", None]
    assert [seat["botLevel"] for seat in host.match(match, "seats { botLevel }")["seats"]] == levels


def test_a_strong_bot_plays_the_searchs_moves_through_a_rewind_and_a_lost_worker(tmp_path):
    database = str(tmp_path / "ludolog.db")
    with Server(database) as server:
        ann = server.register()
        match = against(ann, "STRONG")
        end_turns(ann, match, 2)
        back_to = ann.version(match)
        end_turns(ann, match, 1)
        ann.dispute(match, back_to, chance="FRESH")
        end_turns(ann, match, 1)
        (worker,) = searchers(server)
        os.kill(worker, signal.SIGKILL)
        end_turns(ann, match, 2)
        ann.resign(match)
        seal([ann], match)
        verified_record(ann, match)
        (worker,) = searchers(server)
        assert "search failed" not in server.log
    eventually(lambda: not _read(Path(f"/proc/{worker}/cmdline")) or None, "the worker's end")

    with open_store(database) as store:
        entries = [event.entry for event in store.matches.events(UUID(match))]
        bots_moves = [entry for entry in entries if isinstance(entry.command, BotPlay)]
        assert len(bots_moves) > 8
        for entry in bots_moves:
            before = store.matches.known(UUID(match), entry.version - 1)
            question = Question.of(before, 1, Trail().extended(entries[: entry.version - 1]))
            retracer = Retracer(store.games)
            assert retracer.answer(question, strong) == entry.command.move
            assert latest(retracer._resumed(question)[1]).table == before.table


def test_a_person_does_not_wait_for_a_search(tmp_path):
    with Server(str(tmp_path / "ludolog.db")) as server:
        ann = server.register()
        match = against(ann, "STRONG")
        end_turns(ann, match, 1)
        (worker,) = searchers(server)
        os.kill(worker, signal.SIGSTOP)
        try:
            ann.play(match, "end_turn")
            end_turns(ann, against(ann, "RANDOM"), 1)
            ann.resign(match)
        finally:
            os.kill(worker, signal.SIGCONT)

        assert ann.status(match) == "FINISHED"
        end_turns(ann, against(ann, "STRONG"), 1)
        assert "ERROR" not in server.log


async def test_the_basic_bot_stands_in_for_a_search_that_fails(tmp_path, caplog):
    asked = []

    async def search(question):
        asked.append(question)
        raise RuntimeError("no luck")

    with open_store(str(tmp_path / "ludolog.db")) as store:
        experiment = Experiment.checked(store.games, Create("duel", 2, simulated=True), None, 0, ["strong"])
        match = Match.new(experiment.setup(0), store.games)
        cached = CachedMatch(match)
        for command in (experiment.terms, AddBot(level=BotLevel.STRONG), AddBot(level=BotLevel.STRONG)):
            cached.advance(decide(CommandContext(cached.aggregate, InMemoryHistory(), None, 0), command))
        thinker = Thinker(store.matches, search)

        assert [await thinker.move_in(cached, cached.aggregate) for _ in range(2)] == [None, None]

    assert len(asked) == 1 and "the basic bot plays duel" in caplog.text
