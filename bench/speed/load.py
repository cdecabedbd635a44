"""The servers under test, and the closed-loop load on them."""

import json
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from tests.support.postgres import fresh_database
from tests.support.server import LUDOLOG, Server, environment

_SCRIPTS = Path(__file__).parents[1] / "load"


class Target(NamedTuple):
    server: str
    port: int
    pid: int


class Load(NamedTuple):
    per_second: float
    median_ms: float
    p99_ms: float
    cpu_ms: float
    """The server process's, for one move. PostgreSQL's is not in it."""
    megabytes: float


def load(target: Target, width: int, matches: int, **setting: object) -> Load:
    request = json.dumps({**target._asdict(), "width": width, "matches": matches, **setting})
    return Load(*json.loads(subprocess.check_output(["node", _SCRIPTS / "load.js", request])))


def target_of(server: Server) -> Target:
    return Target("ludolog", server.port, server.pid)


def serving(database: str, command: Sequence[str] = LUDOLOG, workers: int = 1) -> Server:
    """With its read models running and every limit on but the rates."""
    return Server(database, "--no-rate-limit", "--workers", str(workers), command=command)


@contextmanager
def ludolog(postgres: str, command: Sequence[str] = LUDOLOG, workers: int = 1) -> Iterator[Target]:
    with fresh_database(postgres) as database, serving(database, command, workers) as server:
        yield target_of(server)


@contextmanager
def peer(*database: str) -> Iterator[Target]:
    """With no database, it keeps its matches in memory."""
    command: list[str | Path] = ["node", _SCRIPTS / "peer-server.js", *database]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=_production()) as process:
        try:
            announced = next(line for line in process.stdout or () if line.startswith("port "))
            yield Target("peer", int(announced.split()[1]), process.pid)
        finally:
            process.kill()


def _production() -> dict[str, str]:
    """In development mode the peer makes checks and logs that would slow it unfairly."""
    return {**environment(), "NODE_ENV": "production"}
