"""The state that a batch of events leaves each of its matches in."""

from collections import OrderedDict, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from uuid import UUID

from application.matches.repository import MatchCache
from application.store.errors import Damaged
from application.store.event_log import Logged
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
        by_match: defaultdict[UUID, list[Logged[MatchEvent]]] = defaultdict(list)
        for logged in batch:
            by_match[logged.aggregate_id].append(logged)
        return [
            self._kept(self._in_memory(own[-1]) or self._folded([each.event() for each in own]))
            for own in by_match.values()
        ]

    def _in_memory(self, last: Logged[MatchEvent]) -> Match | None:
        """The process that took the command has usually folded this very event already."""
        cached = self._cache.peek(last.aggregate_id)
        applied = None if cached is None else cached.recent(last.version)
        if applied is None or self._cache.repository.type.fingerprint(applied.after) not in last.state:
            return None
        return applied.after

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
