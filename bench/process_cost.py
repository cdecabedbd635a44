"""What one command costs, in time and memory."""

import json
import resource
import subprocess
import sys
import time
from collections.abc import Sequence
from typing import NamedTuple

_MAXRSS_A_MEBIBYTE = 2**20 if sys.platform == "darwin" else 2**10


class Cost(NamedTuple):
    wall_seconds: float
    cpu_seconds: float
    peak_mebibytes: float


def cost_of(command: Sequence[str]) -> Cost:
    """A child's peak memory starts from its parent's, so a small process of its own launches the command."""
    launcher = [sys.executable, "-I", __file__, *command]
    return Cost(*json.loads(subprocess.run(launcher, stdout=subprocess.PIPE, check=True).stdout))


def _launch(command: Sequence[str]) -> Cost:
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    wall, used = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    return Cost(wall, used.ru_utime + used.ru_stime, used.ru_maxrss / _MAXRSS_A_MEBIBYTE)


if __name__ == "__main__":
    print(json.dumps(_launch(sys.argv[1:])))
