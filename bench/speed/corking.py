"""What `api/transports/corking.py` saves: the same server and load, with it and without it."""

import sys
from functools import partial

from bench.speed.figures import Report, ratios
from bench.speed.load import load, ludolog

_WITHOUT_CORKING = """
import runpy
from api.transports import corking

corking.CorkingProtocol = corking.WebSocketsSansIOProtocol
runpy.run_module("ludolog", run_name="__main__")
"""


def corking(report: Report, postgres: str) -> None:
    with ludolog(postgres) as corked, ludolog(postgres, (sys.executable, "-c", _WITHOUT_CORKING)) as uncorked:
        for target in (corked, uncorked):
            load(target, 10, 10)  # The first matches pay for imports and for compiling plans.
        results = report.in_turn(*(partial(load, target, 20, 40) for target in (corked, uncorked)))
    for name, runs in zip(("With corking", "Without"), results, strict=True):
        report.figure(f"{name}, server CPU for a move", [run.cpu_ms for run in runs], "ms")
        report.figure("    write calls for a move", [run.writes for run in runs], "")
    cpu = [[run.cpu_ms for run in runs] for runs in results]
    report.target("CPU with corking, times that without", ratios(*cpu), most=1)
