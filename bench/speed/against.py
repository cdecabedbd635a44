"""This checkout beside another, such as the last release: is a change slower or faster?"""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from bench.speed.figures import Report, ratios
from bench.speed.load import load, target_of
from tests.support.postgres import fresh_database
from tests.support.server import REPOSITORY, Server


def against(report: Report, postgres: str, checkout: Path) -> None:
    """Both servers run at once on one core, so that whatever slows the machine slows both alike."""
    with ExitStack() as stack:
        targets = []
        for code in (REPOSITORY, checkout):
            database = stack.enter_context(fresh_database(postgres))
            server = stack.enter_context(Server(database, env={"PYTHONPATH": str(code)}))
            targets.append(target_of(server))
            for thread in Path(f"/proc/{server.pid}/task").iterdir():
                os.sched_setaffinity(int(thread.name), {min(os.sched_getaffinity(0))})
        with ThreadPoolExecutor(2) as pool:
            rounds = [list(pool.map(lambda each: load(each, 50, 125), targets)) for _ in range(report.runs)]
    ours, theirs = zip(*rounds, strict=True)
    report.figure("The other checkout, server CPU for a move", [run.cpu_ms for run in theirs], "ms")
    for name, figure in (("CPU for a move", "cpu_ms"), ("Moves a second", "per_second"), ("p99", "p99_ms")):
        compared = ratios([getattr(run, figure) for run in ours], [getattr(run, figure) for run in theirs])
        report.figure(f"{name}, times the other checkout's", compared, "")
