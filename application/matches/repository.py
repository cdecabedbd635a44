"""Stored matches, and the history that an undo or a dispute looks back into. Every method blocks."""

from uuid import UUID

from application.matches.match_type import MatchType
from application.store.cache import AggregateCache, Cached
from application.store.event_log import EventLog
from application.store.repository import Repository
from domain.match.entries import Entry
from domain.match.events import MatchEvent
from domain.match.match import Match
from domain.match.registry import GameRegistry

MatchCache = AggregateCache[Match, MatchEvent]
CachedMatch = Cached[Match, MatchEvent]


class MatchRepository(Repository[Match, MatchEvent]):
    def __init__(self, log: EventLog, games: GameRegistry) -> None:
        super().__init__(log, MatchType(games))
        self.games = games


class StoredHistory:
    def __init__(self, matches: Repository[Match, MatchEvent], match_id: UUID) -> None:
        self._matches = matches
        self._match_id = match_id

    def match(self, version: int) -> Match:
        return self._matches.known(self._match_id, version)

    def entries(self, after: int, upto: int) -> list[Entry]:
        return [event.entry for event in self._matches.known_events(self._match_id, after, upto)]
