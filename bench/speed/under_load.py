"""Measures that put a server under load: beside the peer, by game, with spectators, and with many matches."""

import sys
from functools import partial

from bench.speed.figures import Report, ratios
from bench.speed.load import load, ludolog, peer
from tests.support.postgres import fresh_database

_TIMES_THE_PEER = 5 if sys.version_info >= (3, 14) else 4.5
_SPECTATORS = 500
_LIVE_MATCHES = 1000
_OTHER_GAMES = {"dragons": 4, "battle": 2, "dede": 4}


def versus(report: Report, postgres: str) -> None:
    with (
        ludolog(postgres) as ours,
        fresh_database(postgres) as database,
        peer(database) as stored,
        peer() as in_memory,
    ):
        targets = {
            "Ludolog on PostgreSQL": ours,
            "boardgame.io on PostgreSQL": stored,
            "boardgame.io in memory": in_memory,
        }
        for target in targets.values():
            load(target, 10, 10)  # Node compiles hot code as it runs.
        crowds = report.in_turn(*(partial(load, target, 50, 125) for target in targets.values()))
        singles = report.in_turn(*(partial(load, target, 1, 6) for target in targets.values()))
    for name, crowd, single in zip(targets, crowds, singles, strict=True):
        report.figure(f"{name}, 50 at once", [run.per_second for run in crowd], "moves/s")
        report.figure("    p99", [run.p99_ms for run in crowd], "ms")
        report.figure("    server CPU for a move", [run.cpu_ms for run in crowd], "ms")
        report.figure("    one match alone, median", [run.median_ms for run in single], "ms")
    rates, p99s = (
        [[getattr(run, figure) for run in runs] for runs in crowds] for figure in ("per_second", "p99_ms")
    )
    medians = [[run.median_ms for run in runs] for runs in singles]
    report.target(
        "Moves a second, times the peer's on PostgreSQL", ratios(rates[0], rates[1]), least=_TIMES_THE_PEER
    )
    report.target("p99, times the peer's", ratios(p99s[0], p99s[1]), most=0.3)
    report.target("Median alone, times the peer's", ratios(medians[0], medians[1]), most=1)
    report.figure("Moves a second, times the peer's in memory", ratios(rates[0], rates[2]), "")


def http(report: Report, postgres: str) -> None:
    """Only the command goes over HTTP. Both seats still follow on their sockets."""
    with ludolog(postgres) as ours:
        load(ours, 10, 10, overHttp=True)
        runs = report.in_turn(*(partial(load, ours, 50, 125, overHttp=over) for over in (False, True)))
    on_a_socket, over_http = ([run.cpu_ms for run in each] for each in runs)
    report.figure("Server CPU for a move on a websocket", on_a_socket, "ms")
    report.target("Over HTTP, times that", ratios(over_http, on_a_socket), most=1.4)


def workers(report: Report, postgres: str) -> None:
    with ludolog(postgres) as one, ludolog(postgres, workers=2) as two:
        for target in (one, two):
            load(target, 10, 10)
        runs = report.in_turn(*(partial(load, target, 50, 125) for target in (one, two)))
    alone, together = ([run.per_second for run in each] for each in runs)
    report.figure("One worker, 50 at once", alone, "moves/s")
    report.target("Two workers, times that", ratios(together, alone), least=1.2)


def games(report: Report, postgres: str) -> None:
    with ludolog(postgres) as ours:
        others = (
            partial(load, ours, 20, 30, game=g, seats=n, mostMoves=100) for g, n in _OTHER_GAMES.items()
        )
        duel, *rest = (
            [run.cpu_ms for run in runs] for runs in report.in_turn(partial(load, ours, 20, 60), *others)
        )
    report.figure("duel, server CPU for a move", duel, "ms")
    for (game, seats), cpu in zip(_OTHER_GAMES.items(), rest, strict=True):
        report.target(f"{game} at {seats} seats, times Duel's", ratios(cpu, duel), most=4)


def spectators(report: Report, postgres: str) -> None:
    """The load waits for every spectator at every move, and fails if one misses an entry."""
    with ludolog(postgres) as ours:
        busy, alone, watched = report.in_turn(
            partial(load, ours, 20, 60),
            partial(load, ours, 1, 8),
            partial(load, ours, 1, 2, spectators=_SPECTATORS),
        )
    each = [(crowd.cpu_ms - quiet.cpu_ms) / _SPECTATORS for quiet, crowd in zip(alone, watched, strict=True)]
    report.figure(f"Server CPU for each of {_SPECTATORS} spectators", each, "ms")
    report.target(
        "That, times a move's on a busy server", ratios(each, [run.cpu_ms for run in busy]), most=0.1
    )


def memory(report: Report, postgres: str) -> None:
    """Each round opens new matches on new sockets, makes ten moves in each, and measures while they are all open."""
    with ludolog(postgres) as ours:
        rounds = [load(ours, 50, _LIVE_MATCHES, mostMoves=10).megabytes for _ in range(max(report.runs, 2))]
    report.target(f"Resident with {_LIVE_MATCHES:,} live matches, MB", rounds, most=500)
    report.target(
        "A later round, times the first (1.05 allows for noise)",
        [each / rounds[0] for each in rounds[1:]],
        most=1.05,
    )
