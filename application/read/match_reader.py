"""One match as one caller may read it: its table at any version, its log, its record and its live feed."""

from collections.abc import AsyncIterator, Callable
from functools import lru_cache, partial
from typing import NamedTuple
from uuid import UUID

from application import threads
from application.computing import compute, short_turns
from application.evidence.notary import Notary
from application.matches.repository import CachedMatch, MatchCache, StoredHistory
from application.read.live_lists import log_went_back
from application.read.records import Spelling, record_parts
from application.store.cache import MOST_IDLE_AGGREGATES
from application.store.errors import Damaged
from domain.match import history
from domain.match.dispute import ChanceAfterRewind, Dispute
from domain.match.entries import Status
from domain.match.events import MatchEvent
from domain.match.match import Match
from domain.match.notes import dispute_in
from domain.match.views import access
from domain.match.views.arbiters_sight import ArbitersSight
from domain.match.views.perspective import EntryAtTheEdgeOfSight, SeenEntry, View
from domain.match.views.tabletop import steps_back
from domain.shared.aggregates import AppliedEvent
from domain.shared.languages import Language
from domain.shared.messages import say
from domain.shared.refusal import Refusal, invalid
from domain.shared.words import out_of_range
from domain.table.visibility import Sight, Viewer

LONGEST_PAGE = 1000
_FEED_PAGE = 100
_LENGTH_OF_AN_ID = 36

_parsed: Callable[[str], UUID] = lru_cache(MOST_IDLE_AGGREGATES)(lambda text: UUID(text.strip()))
"""Every command names its match, and parsing that costs as much as hashing its entry."""


def match_id_from(text: str) -> UUID:
    try:
        return _parsed(text) if len(text) == _LENGTH_OF_AN_ID else UUID(text.strip())
    except ValueError:
        raise access.no_such_match(text) from None


class Preview(NamedTuple):
    """Of a rewind. Its steps are worked out only if they are asked for."""

    counts: history.RewindPreview
    reader: "MatchReader"
    to: int


class MatchReader:
    """A match as it stood when a caller was admitted to it."""

    def __init__(
        self, cache: MatchCache, cached: CachedMatch, match: Match, player: str | None, language: Language
    ) -> None:
        self._cache = cache
        self._cached = cached
        self.match = match
        self.player = player
        self.language = language

    @classmethod
    async def open(
        cls,
        cache: MatchCache,
        match_id: UUID,
        player: str | None,
        invite: str | None,
        language: Language = Language.ENGLISH,
    ) -> "MatchReader":
        cached = await cache.current(match_id)
        if cached is None or not access.admits(cached.aggregate, player, invite):
            raise access.no_such_match(match_id)
        return cls(cache, cached, cached.aggregate, player, language)

    @classmethod
    async def again(
        cls, cache: MatchCache, match_id: UUID, player: str | None, language: Language
    ) -> "MatchReader":
        """For a caller who has just been sent an entry. The copy in memory is no older than that, so it will do."""
        cached = await cache.get(match_id)
        if cached is None:
            raise log_went_back(say("read the match afresh"))
        return cls(cache, cached, cached.aggregate, player, language)

    @property
    def disputes(self) -> list[Dispute]:
        return [dispute_in(self.language, each) for each in self.match.state.disputes]

    async def view(self, version: int | None, seat: int | None, open_cards: bool) -> View:
        viewer = access.viewer_for(self.match, self.player, seat, open_cards)
        match = self.match if version is None else await self.at(version)
        return View(match, (await self._sight(viewer, match.version))(match.version), self.language)

    async def _sight(self, viewer: Viewer, since: int) -> Callable[[int], Viewer]:
        """Who the viewer is at each version from `since` on. Only an arbiter's sight varies."""
        if viewer.sight is not Sight.HANDS:
            return lambda _: viewer
        return (await compute(threads.READING, ArbitersSight, viewer, self.match, self._history, since)).at

    @property
    def _history(self) -> StoredHistory:
        return StoredHistory(self._cache.repository, self.match.id)

    async def at(self, version: int) -> Match:
        if version == self.match.version:
            return self.match
        if not 1 <= version < self.match.version:
            raise self._outside_the_log(version)
        return await compute(threads.READING, self._cache.repository.known, self.match.id, version)

    async def log(
        self, after: int, first: int, seat: int | None, open_cards: bool
    ) -> AsyncIterator[SeenEntry]:
        """The entries are read as they are wanted, so that a page of large ones is never in memory whole."""
        viewer = access.viewer_for(self.match, self.player, seat, open_cards)
        if not 0 <= first <= LONGEST_PAGE:
            raise invalid(out_of_range("first", 0, LONGEST_PAGE, first))
        self._check_cursor(after)
        return self._entries(after, min(after + first, self.match.version), viewer)

    async def _entries(self, after: int, last: int, viewer: Viewer) -> AsyncIterator[SeenEntry]:
        viewer_at = await self._sight(viewer, after)
        while after < last:
            upto = min(after + _FEED_PAGE, last)
            with short_turns:
                page = await self._applied(after, upto)
            for applied in page:
                version = applied.event.originator_version
                viewers = viewer_at(version - 1), viewer_at(version)
                if viewers[0] == viewers[1]:
                    yield SeenEntry.of(applied, viewers[0], self.match, self.language)
                else:
                    yield EntryAtTheEdgeOfSight(
                        applied, viewers, self.match.is_undone(version), self.language
                    )
            after = upto

    async def rewind_preview(self, to: int) -> Preview:
        return Preview(
            await compute(threads.READING, history.preview, self.match, self._history, to), self, to
        )

    async def steps_back(self, to: int, chance: ChanceAfterRewind) -> list[str]:
        afresh = chance is ChanceAfterRewind.FRESH
        steps = partial(steps_back, self.match, self._history, to, self.language, afresh=afresh)
        return await compute(threads.READING, steps)

    async def record(self, notary: Notary, spell: Spelling = bytes) -> list[bytes] | None:
        """In parts. None until sealed, since it holds the seed and every hand."""
        if self.match.status is not Status.SEALED:
            return None
        return await record_parts(self._cache.repository, self.match, notary, spell)

    async def follow(self, after: int, invite: str | None) -> AsyncIterator[SeenEntry]:
        """Every entry after a version, once each and in order, until the match is sealed.

        A feed is only a cursor. One that falls behind reads from the store, so nothing queues up for it.
        """
        self._check_cursor(after)
        cached, player = self._cached, self.player
        while after < (state := cached.aggregate.state).version or state.status is not Status.SEALED:
            if after == state.version and not cached.lost:
                await cached.advanced.wait()
            if cached.lost:
                raise log_went_back(say("read the match afresh"))
            upto = min(after + _FEED_PAGE, cached.aggregate.state.version)
            latest = cached.recent(upto) if upto == after + 1 else None
            for applied in [latest] if latest else await self._applied(after, upto):
                # The seat is looked up at each entry: whoever leaves sees nothing of the next holder's hand.
                yield SeenEntry.of(
                    applied, access.own_viewer(applied.after, player), cached.aggregate, self.language
                )
                if not (
                    access.admits(applied.after, player, invite)
                    or access.admits(cached.aggregate, player, invite)
                ):
                    raise access.no_such_match(cached.aggregate.id)
            after = upto

    async def _applied(self, after: int, upto: int) -> list[AppliedEvent[Match, MatchEvent]]:
        """Events that a fail-over has lost look like damage until the cache has noticed."""
        try:
            return await self._cache.applied(self._cached, after, upto)
        except Damaged:
            await self._cache.catch_up(self._cached)
            if self._cached.lost:
                raise log_went_back(say("read the match afresh")) from None
            raise

    def _check_cursor(self, after: int) -> None:
        if not 0 <= after <= self.match.version:
            raise self._outside_the_log(after)

    def _outside_the_log(self, version: int) -> Refusal:
        return invalid(
            say(
                "there is no version {version}: the log runs from 1 to {last}",
                version=version,
                last=self.match.version,
            )
        )
