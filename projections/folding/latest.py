"""The state that a batch of events leaves each of its matches in."""

from collections import OrderedDict, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from uuid import UUID

from application.matches.repository import MatchCache
from application.store.errors import Damaged
from domain.match.entries import Status
from domain.match.events import MatchEvent
from domain.match.match import Match
from projections.engine.projection import Batch

_MOST_MATCHES_KEPT = 1000


class LatestMatches:
    """Each projection has its own. It keeps unsealed matches, so that the next batch need not load them."""

    def __init__(self, cache: MatchCache) -> None:
        self._cache = cache
        self._unsealed: OrderedDict[UUID, Match] = OrderedDict()

    def after(self, batch: Batch[MatchEvent]) -> list[Match]:
        by_match: defaultdict[UUID, list[MatchEvent]] = defaultdict(list)
        for _, event in batch:
            by_match[event.originator_id].append(event)
        return [
            self._kept(self._in_memory(events[-1]) or self._folded(events)) for events in by_match.values()
        ]

    def _in_memory(self, last: MatchEvent) -> Match | None:
        """The process that took the command has usually folded this very event already."""
        cached = self._cache.peek(last.originator_id)
        applied = None if cached is None else cached.recent(last.originator_version)
        return applied.after if applied is not None and applied.event.receipt == last.receipt else None

    def _folded(self, events: Sequence[MatchEvent]) -> Match:
        match_id, previous = events[0].originator_id, events[0].originator_version - 1
        match, repository = self._unsealed.get(match_id), self._cache.repository
        if match is not None and match.version == previous:
            with suppress(Damaged):  # The log may have gone back since this copy was made.
                return repository.fold(match, events)
        return repository.fold(repository.known(match_id, previous) if previous else None, events)

    def _kept(self, match: Match) -> Match:
        self._unsealed.pop(match.id, None)
        if match.status is not Status.SEALED:
            self._unsealed[match.id] = match
            if len(self._unsealed) > _MOST_MATCHES_KEPT:
                self._unsealed.popitem(last=False)
        return match
