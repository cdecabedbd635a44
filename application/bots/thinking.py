"""Having the strong bot think about a live match, with no lock held and nothing done on the event loop."""

import logging
from collections.abc import Awaitable, Callable
from weakref import WeakKeyDictionary

from application import clock, threads
from application.bots.trail import Question, Trail
from application.matches.repository import CachedMatch, MatchRepository, StoredHistory
from application.scheduling.throttled_log import ThrottledLog
from domain.match.match import Match
from domain.table.bots.levels import BotLevel

_ENTRIES_READ_AT_ONCE = 200
_REST_AFTER_A_FAILURE_MS = 60_000
"""A game whose search never ends would otherwise keep the workers from every other game."""

logger = logging.getLogger(__name__)


class Thinker:
    def __init__(self, matches: MatchRepository, search: Callable[[Question], Awaitable[str]]) -> None:
        """`search` runs in another process."""
        self._matches, self._search = matches, search
        self._trails: WeakKeyDictionary[CachedMatch, Trail] = WeakKeyDictionary()
        self._rests_until: dict[str, int] = {}
        self._log = ThrottledLog(logger)

    async def move_in(self, cached: CachedMatch, match: Match) -> str | None:
        """None if no strong bot is to act, or if its search fails. The basic bot then stands in."""
        seat, game = match.bot_to_act, match.terms.game
        if seat is None or match.seats[seat].bot_level is not BotLevel.STRONG or not match.has_rules:
            return None
        if clock.now() < self._rests_until.get(game, 0):
            return None
        question = Question.of(match, seat, await self._trail(cached, match))
        try:
            return await self._search(question)
        except Exception as error:
            self._rests_until[game] = clock.now() + _REST_AFTER_A_FAILURE_MS
            problem = f"the search failed in match {match.id}, so the basic bot plays {game} for a minute"
            self._log.write(game, logging.ERROR, problem, error)
            return None

    async def _trail(self, cached: CachedMatch, match: Match) -> Trail:
        trail, history = self._trails.get(cached, Trail()), StoredHistory(self._matches, match.id)
        while trail.version < match.version:
            if recent := cached.recent(trail.version + 1):
                entries = [recent.event.entry]
            else:
                upto = min(trail.version + _ENTRIES_READ_AT_ONCE, match.version)
                entries = await threads.READING.run(history.entries, trail.version, upto)
            trail = self._trails[cached] = trail.extended(entries)
        return trail
