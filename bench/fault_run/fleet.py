"""Two servers on one PostgreSQL, the faults that strike them, and the pace that keeps play going meanwhile."""

import random
import threading
import time
from collections.abc import Callable, Sequence
from functools import partial

from tests.support.postgres import Cluster
from tests.support.server import Server


class OutOfTime(Exception):
    """The run's time is up, or another part of it has failed."""


class Fleet:
    def __init__(self, cluster: Cluster, servers: Sequence[Server], seconds: float) -> None:
        self.faults: list[tuple[str, Callable[[], None]]] = [
            ("kill -9", partial(self._crash, servers[0])),
            ("PostgreSQL crash", partial(cluster.restart, "immediate")),
            ("kill -9", partial(self._crash, servers[1])),
            ("PostgreSQL restart", partial(cluster.restart, "fast")),
        ]
        self._servers = self._listening = tuple(servers)
        self._ends_at = time.monotonic() + seconds
        self._changed = threading.Condition()
        self._allowance = 0.0

    def any_server(self, chance: random.Random) -> Server:
        """Never one that is known to be down: its port is anyone's until it is back."""
        self.check_time()
        return chance.choice(self._listening)

    def allow(self, commands: float) -> None:
        """Let each match send up to this many commands in all. Unpaced, play would end before the faults do."""
        with self._changed:
            self._allowance = commands
            self._changed.notify_all()

    def await_allowance(self, commands: int) -> None:
        with self._changed:
            self._changed.wait_for(lambda: commands <= self._allowance, self._ends_at - time.monotonic())
        self.check_time()

    def check_time(self) -> None:
        if time.monotonic() >= self._ends_at:
            raise OutOfTime("the run did not finish in its time")

    def call_off(self) -> None:
        self._ends_at = time.monotonic()
        self.allow(float("inf"))

    def _crash(self, server: Server) -> None:
        self._listening = tuple(other for other in self._servers if other is not server)
        server.restart()
        self._listening = self._servers
