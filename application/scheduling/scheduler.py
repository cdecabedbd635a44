"""Playing bots' moves and firing deadlines when they are due, though nobody has sent a command."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple
from uuid import UUID

from application import clock, threads
from application.background import BackgroundTasks
from application.bots.thinking import Thinker
from application.matches.decider import MatchDecider
from application.matches.repository import CachedMatch, MatchCache
from application.scheduling.backoff import Backoff
from application.scheduling.throttled_log import ThrottledLog
from application.store.errors import Unavailable
from application.write.dispatcher import Dispatcher
from domain.match.events import MatchEvent
from domain.match.match import AppliedMatchEvent, Match
from domain.match.registry import MissingGame
from domain.match.watchdog import Overrun

BOT_HANDOVER_MS = 1000
"""The process that stored a move plays the bot's answer. Any other takes over after this long."""

DUE_IN_A_PAGE = 500

_POLL_SECONDS = 0.25
_MOST_LOADING_AT_ONCE = 2
"""Of the matches that a poll found. They load on the threads that commands use, and must leave some free."""
_REST_PER_FAILURE = 9
"""After a bot has had to be stopped, its game's bots rest this many times as long. Its other matches
would otherwise keep the threads for slow work busy without a break."""

_Find = Callable[[UUID], Awaitable[CachedMatch | None]]

logger = logging.getLogger(__name__)


class Due(NamedTuple):
    at: int
    match_id: UUID


class _Postponed(Exception):
    """What is due cannot be done now, for a cause that has been logged."""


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
        thinker: Thinker,
        due_by: Callable[[int, Due | None], Sequence[Due]],
        tasks: BackgroundTasks,
    ) -> None:
        """`due_by` pages through what is due by a time. It only says where to look, so it may be behind."""
        self._cache = cache
        self._dispatcher = dispatcher
        self._decider = decider
        self._thinker = thinker
        self._due_by = due_by
        self._tasks = tasks
        self._in_progress: set[UUID] = set()
        self._loading = asyncio.Semaphore(_MOST_LOADING_AT_ONCE)
        self._backoff = Backoff()
        self._bots_rest_until: dict[str, int] = {}
        self._log = ThrottledLog(logger)
        cache.on_commit.append(self._hear_commit)

    async def run(self) -> None:
        """Each poll reads on from the last, so that matches which stay due cannot hide those behind them."""
        after = None
        while True:
            try:
                page = await threads.BACKGROUND.run(self._due_by, clock.now(), after)
            except Unavailable as error:
                self._log.write("polling", logging.WARNING, f"cannot read what is due: {error}")
            else:
                for due in page:
                    self._start(due.match_id, self._load)
                after = page[-1] if len(page) == DUE_IN_A_PAGE else None
                if after is None:
                    self._backoff.forget_stale()
            await asyncio.sleep(_POLL_SECONDS)

    def _hear_commit(self, match: Match) -> None:
        self._backoff.forget(match.id)
        if match.bot_to_act is not None:
            self._start(match.id, self._cache.get)

    def _start(self, match_id: UUID, find: _Find) -> None:
        if match_id not in self._in_progress and not self._backoff.holds(match_id):
            self._in_progress.add(match_id)
            self._tasks.run_once(f"what is due in match {match_id}", lambda: self._run_due(match_id, find))

    async def _load(self, match_id: UUID) -> CachedMatch | None:
        async with self._loading:
            return await self._cache.current(match_id)

    async def _run_due(self, match_id: UUID, find: _Find) -> None:
        """Do all that is due in one match: bots may have many moves in a row."""
        cached = None
        try:
            cached = await find(match_id)
            while cached is not None and await self._act_once(cached):
                pass
        except Unavailable as error:
            self._log.write("storing", logging.WARNING, f"match {match_id} must wait for the store: {error}")
        except Exception as error:
            match = None if cached is None else cached.aggregate
            self._backoff.note_failure(match_id, match.expires_at if match else None)
            if not isinstance(error, _Postponed):
                cause = f"{type(error).__name__} in {match.terms.game if match else 'loading'}"
                self._log.write(cause, logging.ERROR, f"match {match_id} cannot go on by itself", error)
        finally:
            self._in_progress.remove(match_id)

    async def _act_once(self, cached: CachedMatch) -> bool:
        """False if nothing was due. A search holds no lock, so the match may have moved on by its end."""
        pondered = cached.aggregate
        chosen = await self._thinker.move_in(cached, pondered)

        async def next_events(match: Match) -> list[AppliedMatchEvent]:
            return await self._next_events(match, chosen) if match is pondered else []

        has_acted = await self._dispatcher.act(cached, next_events)
        return has_acted or (cached.aggregate is not pondered and not cached.lost)

    async def _next_events(self, match: Match, chosen: str | None) -> list[AppliedMatchEvent]:
        if isinstance(match.rules, MissingGame):
            problem = f"match {match.id} waits for its game: {match.rules.reason}"
            self._log.write(f"missing {match.terms.game}", logging.WARNING, problem)
            raise _Postponed
        if match.bot_to_act is None:
            return await self._decider.overdue_events(match)
        try:
            return await self._bot_events(match, chosen)
        except Exception:
            # People who decide at the same time as a failing bot are still on their clock.
            if overdue := await self._decider.overdue_events(match):
                return overdue
            raise

    async def _bot_events(self, match: Match, chosen: str | None) -> list[AppliedMatchEvent]:
        game = match.terms.game
        if clock.now() < self._bots_rest_until.get(game, 0):
            raise _Postponed
        try:
            return await self._decider.due_events(match, chosen)
        except Overrun as overrun:
            self._bots_rest_until[game] = clock.now() + round(1000 * _REST_PER_FAILURE * overrun.seconds)
            raise
