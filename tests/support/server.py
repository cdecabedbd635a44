"""Ludolog as a real process: the server, and one-off commands."""

import os
import re
import secrets
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Self

import httpx

from tests.support.client import Client
from tests.support.forking import Forked
from tests.support.waiting import PATIENCE, eventually

REPOSITORY = Path(__file__).parents[2]
LUDOLOG = (sys.executable, "-m", "ludolog")

_TEST_GAMES = Path(__file__).parent / "plugins"
_SERVING = re.compile(r"^Ludolog is serving on http://127\.0\.0\.1:(\d+)\n", re.MULTILINE)


def environment(extra: Mapping[str, str] | None = None) -> dict[str, str]:
    """Ours, less any Ludolog settings, and with the test games installed."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("LUDOLOG_")}
    inherited.pop(
        "PYTHONDONTWRITEBYTECODE", None
    )  # Hundreds of processes would each compile the project anew.
    return {**inherited, "PYTHONPATH": f"{REPOSITORY}{os.pathsep}{_TEST_GAMES}", **(extra or {})}


def _may_fork(arguments: Sequence[str], env: Mapping[str, str]) -> bool:
    """Only under pytest, so never in a benchmark. Not if it starts processes, or is patched as it starts."""
    has_jobs = "simulate" in arguments and ("--jobs", "1") not in pairwise(arguments)
    has_children = has_jobs or "--workers" in arguments or "LUDOLOG_WORKERS" in env
    folders = env.get("PYTHONPATH", "").split(os.pathsep)
    is_patched = any(Path(folder, "sitecustomize.py").is_file() for folder in folders)
    return "PYTEST_CURRENT_TEST" in os.environ and not (has_children or is_patched)


def run_ludolog(*arguments: str, env: Mapping[str, str] | None = None) -> subprocess.CompletedProcess[str]:
    """Run a command to its end, in an empty folder."""
    with tempfile.TemporaryDirectory() as folder:
        if _may_fork(arguments, env or {}):
            return _run_forked(arguments, environment(env), folder)
        return subprocess.run(
            [*LUDOLOG, *arguments],
            env=environment(env),
            cwd=folder,
            capture_output=True,
            text=True,
            timeout=2 * PATIENCE,
        )


def _run_forked(
    arguments: Sequence[str], env: Mapping[str, str], cwd: str
) -> subprocess.CompletedProcess[str]:
    with tempfile.NamedTemporaryFile("r") as stdout, tempfile.NamedTemporaryFile("r") as stderr:
        process = Forked(arguments, env, cwd, Path(stdout.name), Path(stderr.name))
        try:
            status = process.wait(2 * PATIENCE)
        finally:
            process.kill()
        return subprocess.CompletedProcess(arguments, status, stdout.read(), stderr.read())


class Server:
    """`ludolog serve` for the length of a `with` block. It keeps its port and its log across restarts."""

    def __init__(
        self,
        database: str,
        *flags: str,
        env: Mapping[str, str] | None = None,
        command: Sequence[str] | None = None,
    ) -> None:
        """Given a `command`, such as `LUDOLOG`, it is always a new program and a child of this process."""
        self.database = database
        self.flags = flags
        self.env = {"LUDOLOG_NO_RATE_LIMIT": "1", **(env or {})}
        self.port = 0
        self._command = command

    def __enter__(self) -> Self:
        self._folder = tempfile.TemporaryDirectory(prefix="ludolog-server-")
        self._log = Path(self._folder.name) / "log"
        self.start()
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False)
        return self

    def __exit__(self, *_: object) -> None:
        self.http.close()
        self.kill()
        self._folder.cleanup()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    @property
    def pid(self) -> int:
        return self._process.pid

    @property
    def log(self) -> str:
        """All that it has written to either stream."""
        return self._log.read_text(errors="replace")

    def start(self) -> None:
        """Returns once this very process says that it is listening."""
        self._log.touch()
        earlier = len(self.log)
        self._process = self._launch(
            ["serve", "--port", str(self.port), "--database", self.database, *self.flags]
        )
        try:
            self.port = eventually(lambda: self._announced_port(earlier), "the server to start")
        except BaseException:
            self.kill()
            raise

    def kill(self) -> None:
        """kill -9."""
        self._process.kill()
        self._process.wait()

    def terminate(self) -> int:
        """Ask it to stop, and give its exit status."""
        self._process.terminate()
        return self._process.wait(PATIENCE)

    def restart(self) -> None:
        """Crash, and come back on the same port."""
        self.kill()
        self.start()

    def client(self, token: str | None = None) -> Client:
        """With no token, a spectator."""
        return Client(self.http, token)

    def register(self, name: str | None = None) -> Client:
        """A new player, by default with a name that no other test has."""
        return self.client().register(name or f"player_{secrets.token_hex(5)}")

    def players(self, count: int) -> list[Client]:
        return [self.register() for _ in range(count)]

    def _launch(self, arguments: Sequence[str]) -> Forked | subprocess.Popen[bytes]:
        env, folder = environment(self.env), self._folder.name
        if self._command is None and _may_fork(arguments, env):
            return Forked(arguments, env, folder, self._log, self._log)
        with self._log.open("a") as log:
            command = [*(self._command or LUDOLOG), *arguments]
            return subprocess.Popen(
                command, env=env, cwd=folder, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )

    def _announced_port(self, earlier: int) -> int | None:
        if (status := self._process.poll()) is not None:
            raise RuntimeError(f"the server exited with {status}:\n{self.log[earlier:]}")
        found = _SERVING.search(self.log[earlier:])
        return int(found[1]) if found else None
