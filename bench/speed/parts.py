"""What each hand-written part gains over the library's way of doing its job."""

import hmac
import sys
from collections.abc import Callable
from functools import partial
from timeit import timeit
from typing import Any

from eventsourcing.postgres import PostgresApplicationRecorder

from bench.speed.against import at_once
from bench.speed.figures import Report, ratios
from bench.speed.load import serving
from bench.stores import fill
from domain.table.chance import hmac_sha256
from ludolog._runtime.store import Store, open_store
from projections.matches.projection import MatchList
from tests.support.postgres import fresh_database

_MATCHES_PLAYED, _MATCHES_STORED = 70, 12
_SIGNED = bytes(32), b"salt:1"


def in_a_server(part: str, report: Report, postgres: str) -> None:
    command = sys.executable, "-m", "bench.speed.stand_ins", part
    with (
        fresh_database(postgres) as one,
        fresh_database(postgres) as other,
        serving(one) as ours,
        serving(other, command) as theirs,
    ):
        runs = at_once(report, (theirs, ours), _MATCHES_PLAYED, overHttp=part == "posts")
    cpu = ([run.cpu_ms for run in each] for each in runs)
    report.figure(f"Without our {part}: CPU for a move", ratios(*cpu), "times")


def alone(report: Report, postgres: str) -> None:
    with fresh_database(postgres) as database:
        fill({database: _MATCHES_STORED})
        with open_store(database) as store:
            recorder: Any = store.database.recorder
            read_as_text = partial(PostgresApplicationRecorder.select_notifications, recorder)
            ways: dict[str, tuple[Callable[[], float], Callable[[], float]]] = {
                "follower": (
                    partial(_seconds_to_rebuild, store, 1),
                    partial(_seconds_to_rebuild, store, 1000),
                ),
                "binary read": (
                    _timed(50, read_as_text, 1, 500),
                    _timed(50, recorder.select_notifications, 1, 500),
                ),
                "HMAC": (
                    _timed(50_000, hmac.digest, *_SIGNED, "sha256"),
                    _timed(50_000, hmac_sha256, *_SIGNED),
                ),
            }
            for part, both in ways.items():
                report.figure(
                    f"Without our {part}: time for its job", ratios(*report.in_turn(*both)), "times"
                )


def _timed(times: int, call: Callable[..., object], *arguments: object) -> Callable[[], float]:
    return partial(timeit, partial(call, *arguments), number=times)


def _seconds_to_rebuild(store: Store, batch_size: int) -> float:
    """The library's runner commits one event at a time."""
    follower = store.followers[MatchList.name]
    follower.projection.batch_size = batch_size
    follower.reset()
    return timeit(follower.catch_up, number=1)
