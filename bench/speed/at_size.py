"""Measures of what must not grow: with the length of a match, or the size of a store."""

import asyncio
import subprocess
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from uuid import UUID

from sqlalchemy import text

from application.matches.repository import MatchRepository
from application.read.match_reader import MatchReader
from application.records.writing import named_in, record_text
from application.store.cache import AggregateCache
from bench.speed.figures import Report, ratios
from bench.speed.load import load, ludolog, serving, target_of
from bench.stores import fill, rated_duel
from ludolog._runtime.store import open_store
from tests.support.postgres import fresh_database
from tests.support.server import LUDOLOG, Server, environment

_SHORT, _LONG = 200, 2000
_SMALL, _LARGE = 1000, 10_000
_SAMPLES = 40
_RECORDS = 300


class _Stalemate:
    """A match of Dédé in which nobody can move. Every move is the same `end_turn`, so any two are alike."""

    def __init__(self, server: Server, moves: int) -> None:
        self._players, self._moves = server.players(5), 0
        chief = {"kind": "chief", "marks": {"square": "crossroads", "frozen": 100_000}}
        position = {"zones": [{"name": "board", "seat": seat, "pieces": [chief]} for seat in range(5)]}
        self.id = self._players[0].create("dede", 5, options={"dragons": 12}, position=position)
        for player in self._players:
            player.join(self.id)
        for _ in range(moves):
            self.move()

    def move(self) -> None:
        self._players[self._moves % len(self._players)].play(self.id, "end_turn")
        self._moves += 1


def _seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def _side_by_side(*works: Callable[[], object]) -> list[float]:
    """Each one's median, in milliseconds, over samples that alternate."""
    samples = [[_seconds(work) for work in works] for _ in range(_SAMPLES)]
    return [1000 * median(each) for each in zip(*samples, strict=True)]


def long_match(report: Report, postgres: str) -> None:
    with fresh_database(postgres) as database, serving(database) as server, open_store(database) as store:
        matches = {moves: _Stalemate(server, moves) for moves in (_SHORT, _LONG)}
        random = Random(0)
        with asyncio.Runner() as runner:

            def cold_view(moves: int) -> None:
                runner.run(_view(store.matches, UUID(matches[moves].id), random.randint(1, moves)))

            views = [
                _side_by_side(*(partial(cold_view, moves) for moves in matches)) for _ in range(report.runs)
            ]
        moves = [_side_by_side(*(match.move for match in matches.values())) for _ in range(report.runs)]
    for what, runs, most in (("Move", moves, 1.3), ("Cold view, match of", views, 2)):
        short, long = zip(*runs, strict=True)
        report.figure(f"{what} {_SHORT}", short, "ms")
        report.target(f"{what} {_LONG:,}, times that", ratios(long, short), most=most)


async def _view(matches: MatchRepository, match_id: UUID, version: int) -> object:
    """By a process that has nothing in memory."""
    reader = await MatchReader.open(AggregateCache(matches), match_id, None, None)
    return (await reader.view(version, None, False)).zones


def large_store(report: Report, postgres: str) -> None:
    with fresh_database(postgres) as small, fresh_database(postgres) as large:
        fill({small: _SMALL, large: _LARGE})
        for database in (small, large):
            with open_store(database) as store:
                store.catch_up()
        report.target(
            "Stored bytes for a Duel move, all tables and indexes", [_bytes_for_a_move(large)], most=1500
        )
        runs = report.in_turn(partial(_start_and_load, small), partial(_start_and_load, large))
    (small_start, small_rate), (large_start, large_rate) = (zip(*each, strict=True) for each in runs)
    report.figure(f"Store of {_SMALL:,} matches", small_rate, "moves/s")
    report.figure("    start-up", small_start, "s")
    report.target(
        f"Store of {_LARGE:,}: moves a second, times that", ratios(large_rate, small_rate), least=0.8
    )
    report.target("    start-up, times that", ratios(large_start, small_start), most=1.2)


def _start_and_load(database: str) -> tuple[float, float]:
    began = time.perf_counter()
    with serving(database) as server:
        return time.perf_counter() - began, load(target_of(server), 50, 125).per_second


def _bytes_for_a_move(database: str) -> float:
    tables = "SELECT sum(pg_total_relation_size(relid)) FROM pg_stat_user_tables"
    moves = "SELECT count(*) FROM ludolog_events WHERE topic = 'match.moved'"
    with open_store(database) as store, store.database.transaction() as connection:
        return float(connection.execute(text(f"SELECT ({tables}) / ({moves})")).scalar_one())


def verifying(report: Report, postgres: str) -> None:
    with TemporaryDirectory() as folder, ludolog(postgres) as ours:
        moves = sum(_write_record(Path(folder, f"{index}.jsonl"), index) for index in range(_RECORDS))
        command = [*LUDOLOG, "verify", *map(str, Path(folder).iterdir())]
        verify = partial(subprocess.run, command, env=environment(), check=True, stdout=subprocess.DEVNULL)
        verified, served = report.in_turn(
            lambda: moves / _seconds(verify), lambda: load(ours, 50, 125).per_second
        )
    report.figure("ludolog verify, start-up included", verified, "moves/s")
    report.target("Times the server's", ratios(verified, served), least=2)


def _write_record(path: Path, index: int) -> int:
    applied = rated_duel(index)
    events, match = [each.event for each in applied], applied[-1].after
    path.write_text(record_text(match, events, dict.fromkeys(named_in(events), "someone")))
    return match.state.moves
