"""Starting Ludolog's command line quickly: in a real process, forked from one that has done the imports.

They are most of a start, and the tests start hundreds. Nothing but imports is run before the fork.
Whatever is about how a process begins or ends must use a new interpreter instead.
"""

import multiprocessing
import os
import runpy
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

_forking = multiprocessing.get_context("forkserver")


class Forked:
    """As much of `subprocess.Popen` as the tests use. Its output is appended to files."""

    def __init__(
        self, arguments: Sequence[str], env: Mapping[str, str], cwd: str, stdout: Path, stderr: Path
    ) -> None:
        _forking.set_forkserver_preload(["tests.support.preloaded"])
        self._arguments = list(arguments)
        self._process = _forking.Process(target=_run, args=(self._arguments, dict(env), cwd, stdout, stderr))
        self._process.start()
        self.pid = self._process.pid or 0
        self.kill, self.terminate = self._process.kill, self._process.terminate

    def poll(self) -> int | None:
        return self._process.exitcode

    def wait(self, timeout: float | None = None) -> int:
        self._process.join(timeout)
        if self._process.exitcode is None:
            raise subprocess.TimeoutExpired(self._arguments, timeout or 0)
        return self._process.exitcode


def _run(arguments: list[str], env: dict[str, str], cwd: str, stdout: Path, stderr: Path) -> None:
    for descriptor, file in ((1, stdout), (2, stderr)):
        os.dup2(os.open(file, os.O_WRONLY | os.O_APPEND | os.O_CREAT), descriptor)
    os.environ.clear()
    os.environ.update(env)
    os.chdir(cwd)
    installed = [each for each in sys.path if each.startswith((sys.prefix, sys.base_prefix))]
    given = list(filter(None, env.get("PYTHONPATH", "").split(os.pathsep)))
    sys.path[:] = [
        cwd,
        *given,
        *installed,
        str(Path(__file__).parents[2]),
    ]  # The last is the editable install.
    sys.dont_write_bytecode = False
    sys.argv[1:] = arguments
    runpy.run_module("ludolog", run_name="__main__", alter_sys=True)
