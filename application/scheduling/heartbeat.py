"""Showing twice a second that this process can write, and hearing the same of the others.

Reading proves nothing of writing: a full disk, a lock or a read-only database refuses moves and answers queries.
"""

import asyncio
import logging
import secrets
from contextlib import suppress
from time import monotonic
from typing import Protocol

from application import threads
from application.scheduling.beat import Beat
from application.scheduling.deadline_policy import DeadlinePolicy
from application.store.errors import Unavailable
from application.store.event_log import EventLog

_SECONDS_BETWEEN_BEATS = 0.5
LONGEST_SILENCE_SECONDS = 2.5
"""With no heartbeat stored for this long, the process counts as unable to write."""

logger = logging.getLogger(__name__)


class Beats(Protocol):
    """The latest heartbeat of each process. Every method blocks."""

    def exchange(self, process: str, beat: Beat) -> list[Beat]:
        """Store this process's, and return the others'."""

    def remove(self, process: str) -> None: ...


class Heartbeat:
    def __init__(self, log: EventLog, beats: Beats, deadlines: DeadlinePolicy) -> None:
        self._log = log
        self._beats = beats
        self._deadlines = deadlines
        self._process = secrets.token_hex(8)
        self._stored_at: float | None = None
        """None after a failure."""

    @property
    def can_write(self) -> bool:
        return self._stored_at is not None and monotonic() - self._stored_at < LONGEST_SILENCE_SECONDS

    def note_outage(self) -> None:
        self._stored_at = None
        self._deadlines.begin_grace()

    async def beat(self) -> None:
        try:
            others = await threads.BACKGROUND.run(self._exchange)
        except Unavailable as error:
            if self._stored_at is not None:
                logger.warning("cannot write to the store: %s", error)
            self.note_outage()
        else:
            self._stored_at = monotonic()
            self._deadlines.note_heartbeat(others)

    async def run(self) -> None:
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_BEATS)
            await self.beat()

    async def aclose(self) -> None:
        """Tell the others that this process has stopped on purpose, so that no clock waits for it."""
        if self.can_write:
            with suppress(Unavailable):
                await threads.BACKGROUND.run(self._beats.remove, self._process)

    def _exchange(self) -> list[Beat]:
        self._log.check_writable()
        return self._beats.exchange(self._process, self._deadlines.beat())
