"""This checkout beside another, by default the last release.

Both run at once on one core, so that whatever slows the machine slows both alike.
"""

import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.speed.figures import Report, ratios
from bench.speed.load import Load, load, target_of
from tests.support.pinned import shipped_games
from tests.support.postgres import fresh_database
from tests.support.server import REPOSITORY, Server, environment

RELEASE = "90f77526e20a6846c38c77cc3d890252ad867bb5"

_CORE = min(os.sched_getaffinity(0))
_SECONDS_OF_PLAY = 4


@contextmanager
def _other(report: Report) -> Iterator[Path]:
    with TemporaryDirectory(prefix="ludolog-release-") as folder:
        if report.checkout is None:
            archive = subprocess.check_output(["git", "archive", RELEASE], cwd=REPOSITORY)
            subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield report.checkout or Path(folder)


def at_once(
    report: Report, servers: Sequence[Server], matches: int, **setting: object
) -> list[Sequence[Load]]:
    """Each running server's results, with all of them on one core and under load together."""
    targets = list(map(target_of, servers))
    for target in targets:
        load(target, 10, 10, **setting)  # The first matches pay for imports and for compiling plans.
        for thread in Path(f"/proc/{target.pid}/task").iterdir():
            os.sched_setaffinity(int(thread.name), {_CORE})
    with ThreadPoolExecutor(len(targets)) as pool:
        rounds = [
            list(pool.map(lambda each: load(each, 50, matches, **setting), targets))
            for _ in range(report.runs)
        ]
    return list(zip(*rounds, strict=True))


def serving(report: Report, postgres: str) -> None:
    with ExitStack() as stack:
        servers = [
            stack.enter_context(
                Server(stack.enter_context(fresh_database(postgres)), env={"PYTHONPATH": str(code)})
            )
            for code in (REPOSITORY, stack.enter_context(_other(report)))
        ]
        ours, theirs = ([run.cpu_ms for run in runs] for runs in at_once(report, servers, 125))
    report.figure("The other's server CPU for a Duel move", theirs, "ms")
    report.target("Ours, times that", ratios(ours, theirs), most=0.7)


def playing(report: Report, _: str) -> None:
    with _other(report) as other, ThreadPoolExecutor(2) as pool:
        for game in shipped_games():
            rounds = [
                list(pool.map(_moves_a_second, (REPOSITORY, other), [game.id] * 2))
                for _ in range(report.runs)
            ]
            ours, theirs = zip(*rounds, strict=True)
            report.figure(f"{game.id}, random play with no server", ours, "moves/s")
            report.target("    times the other's", ratios(ours, theirs), least=1.3)


def _moves_a_second(code: Path, game: str) -> float:
    script = Path(__file__).with_name("random_play.py")
    command = [sys.executable, "-P", str(script), game, str(_SECONDS_OF_PLAY), str(_CORE)]
    return float(subprocess.check_output(command, env=environment({"PYTHONPATH": str(code)})))
