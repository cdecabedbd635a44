"""Playing bots' moves and firing deadlines when they are due, though nobody has sent a command."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from uuid import UUID

from application import clock, threads
from application.background import BackgroundTasks
from application.matches.decider import MatchDecider
from application.matches.repository import MatchCache
from application.scheduling.deadline_policy import DeadlinePolicy
from application.store.errors import Unavailable
from application.write.dispatcher import Dispatcher
from domain.match.events import MatchEvent
from domain.match.match import Match

BOT_HANDOVER_MS = 1000
"""The process that stored a move plays the bot's answer. Any other takes over after this long."""

_POLL_SECONDS = 0.25
_SECONDS_AFTER_A_FAULT = 30

logger = logging.getLogger(__name__)


def due_at(match: Match) -> int | None:
    """When any process should look at this match, even if nobody calls."""
    return match.expires_at if match.bot_to_act is None else match.state.at + BOT_HANDOVER_MS


class Scheduler:
    """Every process runs one. If two take up the same match, the store's version check lets one succeed."""

    def __init__(
        self,
        cache: MatchCache,
        dispatcher: Dispatcher[Match, MatchEvent],
        decider: MatchDecider,
        deadlines: DeadlinePolicy,
        due_by: Callable[[int], Sequence[UUID]],
        tasks: BackgroundTasks,
    ) -> None:
        """`due_by` lists the matches that are due by a time. It only says where to look, so it may be behind."""
        self._cache = cache
        self._dispatcher = dispatcher
        self._decider = decider
        self._deadlines = deadlines
        self._due_by = due_by
        self._tasks = tasks
        self._in_progress: set[UUID] = set()
        cache.on_commit.append(lambda match: None if match.bot_to_act is None else self._start(match.id))

    async def run(self) -> None:
        while True:
            try:
                for match_id in await threads.BACKGROUND.run(self._due_by, clock.now()):
                    self._start(match_id)
            except Unavailable as error:
                self._deadlines.begin_grace()
                logger.warning("cannot read what is due: %s", error)
            await asyncio.sleep(_POLL_SECONDS)

    async def run_due(self, match_id: UUID) -> None:
        """Do all that is due in one match: bots may have many moves in a row."""
        cached = await self._cache.current(match_id)
        while cached is not None and await self._dispatcher.act(cached, self._decider.due_events):
            pass

    def _start(self, match_id: UUID) -> None:
        if match_id not in self._in_progress:
            self._in_progress.add(match_id)
            self._tasks.run_once(f"what is due in match {match_id}", lambda: self._attempt(match_id))

    async def _attempt(self, match_id: UUID) -> None:
        try:
            await self.run_due(match_id)
        except Unavailable as error:
            logger.warning("match %s must wait for the store: %s", match_id, error)
        except Exception:
            logger.exception("match %s cannot go on by itself", match_id)
            await asyncio.sleep(_SECONDS_AFTER_A_FAULT)
        finally:
            self._in_progress.remove(match_id)
