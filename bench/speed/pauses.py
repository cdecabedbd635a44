"""How long the garbage collector stops a server that has many live matches."""

import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench.speed.figures import Report
from bench.speed.load import load, ludolog

_LIVE_MATCHES = 1000
_MOVES, _PAUSE_MS = 30, 2000
"""For each match, and the mean time between them. A round then takes about a minute."""

_NOTING_PAUSES = """
import gc, runpy, time

def note(phase, info, began=[0.0], file=open({path!r}, "a", buffering=1)):
    if phase == "stop":
        print(1000 * (time.perf_counter() - began[0]), file=file)
    began[0] = time.perf_counter()

gc.callbacks.append(note)
runpy.run_module({module!r}, run_name="__main__")
"""


def pauses(report: Report, postgres: str) -> None:
    rounds = _pauses_in_each_round(report, postgres, "ludolog")
    report.figure(f"Collections in a round with {_LIVE_MATCHES:,} live matches", list(map(len, rounds)), "")
    report.figure("    the median pause", list(map(median, rounds)), "ms")
    report.target("    the longest, ms", list(map(max, rounds)), most=100)


def without_the_sweeper(report: Report, postgres: str) -> None:
    rounds = _pauses_in_each_round(report, postgres, "bench.speed.stand_ins", "sweeper")
    report.figure("Without our sweeper: the longest pause", list(map(max, rounds)), "ms")


def _pauses_in_each_round(report: Report, postgres: str, module: str, *arguments: str) -> list[list[float]]:
    """Each round opens new matches on new sockets, so the last round's are there to be cleared away."""
    with TemporaryDirectory() as folder:
        noted, rounds = Path(folder, "pauses"), []
        program = _NOTING_PAUSES.format(path=str(noted), module=module)
        with ludolog(postgres, (sys.executable, "-c", program, *arguments)) as ours:
            for _ in range(report.runs):
                noted.write_text("")
                load(ours, _LIVE_MATCHES, _LIVE_MATCHES, mostMoves=_MOVES, pauseMs=_PAUSE_MS)
                rounds.append([float(each) for each in noted.read_text().split()])
    return rounds
