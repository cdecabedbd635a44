"""Two server processes, each with a relay of its own to one PostgreSQL."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from typing import Any, Self

import psycopg

from bench.fault_run.faults.disk import Disk
from bench.fault_run.observations import PROCESSES
from tests.support.network import Relay
from tests.support.postgres import Cluster
from tests.support.server import Server

GRACE_SECONDS = 6
"""Longer than a client waits before it tries the other process, yet short enough for clocks to fire between faults."""

_FLAGS = ("--restart-grace", str(GRACE_SECONDS), "--dispute-window", "5")


class Fleet:
    """Runs for the length of a `with` block. `env` is added to the servers' environment."""

    def __init__(self, env: Mapping[str, str] | None = None) -> None:
        self.down: set[int] = set()
        """Processes that must be sent nothing: the port of one that was killed is anyone's until it is back."""
        self.in_doubt = threading.Event()
        """Set while the log may yet go back, so that players do not leave a match that only seems to be over."""
        self.commanded = [threading.Event() for _ in PROCESSES]
        """Set whenever that process is sent a command, so that a fault can be aimed at one."""
        self._env = env
        self._clusters: dict[Cluster, ExitStack] = {}

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            self.disk = stack.enter_context(Disk())
            stack.callback(self._discard_clusters)
            self.primary = self.start_cluster()
            self.configure("max_wal_size", "64MB")  # So that two clusters fit on the small disk.
            self.relays = [stack.enter_context(Relay(self.primary.url)) for _ in PROCESSES]
            self.servers = [
                stack.enter_context(
                    Server(f"{relay.url}?application_name={name_of(n)}", *_FLAGS, env=self._env)
                )
                for n, relay in enumerate(self.relays)
            ]
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    @contextmanager
    def connect(self) -> Iterator[psycopg.Connection[Any]]:
        """Straight to the primary, past the relays."""
        with psycopg.connect(self.primary.url, autocommit=True, connect_timeout=5) as connection:
            yield connection

    def configure(self, setting: str, value: str) -> None:
        """Change one of the primary's settings, for open connections too."""
        with self.connect() as connection:
            connection.execute(f"ALTER SYSTEM SET {setting} = '{value}'")
            connection.execute("SELECT pg_reload_conf()")

    def start_cluster(self, standby_of: str | None = None) -> Cluster:
        stack = ExitStack()
        cluster = stack.enter_context(Cluster(fsync=True, within=self.disk.folder, standby_of=standby_of))
        self._clusters[cluster] = stack
        return cluster

    def switch_to(self, promoted: Cluster) -> None:
        """Send the servers' connections to a new primary, as a floating address would, and discard the old."""
        for relay in self.relays:
            relay.point_at(promoted.url)
        self._clusters.pop(self.primary).close()
        self.primary = promoted

    def _discard_clusters(self) -> None:
        with ExitStack() as stack:
            for each in self._clusters.values():
                stack.push(each)


def name_of(process: int) -> str:
    """How a process's connections are named in `pg_stat_activity`."""
    return f"ludolog-{process}"
