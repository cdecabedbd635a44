"""Stored matches at any version, rebuilt from a snapshot and the events after it. Every method blocks."""

import logging
from collections.abc import Iterable, Sequence
from uuid import UUID

import msgspec

from application.ports import EventLog, Snapshot, Unavailable
from domain.match.entries import Entry
from domain.match.events import MatchEvent
from domain.match.match import Match, MatchSetup, MatchState, Moment
from domain.match.registry import GameRegistry
from domain.shared.canonical import Json
from domain.table.changes import changes_between, fold

SNAPSHOT_EVERY = 100

_SNAPSHOT_FORMAT = 1
"""Raise this when `MatchSetup` or `MatchState` changes: older snapshots are then passed over."""

logger = logging.getLogger(__name__)


class _Stored(msgspec.Struct):
    format: int
    charter: MatchSetup
    standing: MatchState
    changes: list[Json]


def moments_after(match: Match, events: Iterable[MatchEvent]) -> list[Moment]:
    moments = []
    for event in events:
        moments.append(moment := Moment(match, event))
        match = moment.match
    return moments


def snapshots_among(moments: Iterable[Moment]) -> list[Snapshot]:
    return [_snapshot(moment.match) for moment in moments if moment.match.version % SNAPSHOT_EVERY == 0]


class Archive:
    def __init__(self, log: EventLog, shelf: GameRegistry) -> None:
        self.log = log
        self.shelf = shelf

    def match(self, match_id: UUID, version: int | None = None) -> Match | None:
        """The match at a version, 0 included; by default the latest. None if there is no such match."""
        match = self._from_snapshot(match_id, version)
        events = self.log.events(
            match_id, match.version if match else 0, None if version is None else version or 1
        )
        if match is None:
            if not events:
                return None
            match = Match.before(events[0], self.shelf)
        for event in events if version != 0 else ():
            match = match.after(event)
        return match

    def known(self, match_id: UUID, version: int | None = None) -> Match:
        """A match that is known to be stored."""
        match = self.match(match_id, version)
        if match is None:
            raise LookupError(f"match {match_id} is not in the store")
        return match

    def moments(self, match_id: UUID, after: int = 0, upto: int | None = None) -> list[Moment]:
        return moments_after(self.known(match_id, after), self.log.events(match_id, after, upto))

    def store(self, events: Sequence[MatchEvent], snapshots: Sequence[Snapshot]) -> Sequence[int]:
        """Commit events and return their positions. Snapshots are a cache: losing them is no failure."""
        positions = self.log.append(events)
        try:
            if snapshots:
                self.log.keep(snapshots)
        except Unavailable as error:
            logger.warning("snapshots were not kept: %s", error)
        return positions

    def _from_snapshot(self, match_id: UUID, upto: int | None) -> Match | None:
        state = None if upto is not None and upto < SNAPSHOT_EVERY else self.log.snapshot(match_id, upto)
        try:
            stored = None if state is None else msgspec.json.decode(state, type=_Stored)
        except msgspec.DecodeError:
            return None
        if stored is None or stored.format != _SNAPSHOT_FORMAT:
            return None
        referee = stored.charter.referee(self.shelf)
        return Match(stored.charter, referee, stored.standing, fold(referee.empty, stored.changes))


class StoredHistory:
    def __init__(self, archive: Archive, match_id: UUID) -> None:
        self._archive = archive
        self._match_id = match_id

    def match(self, version: int) -> Match:
        return self._archive.known(self._match_id, version)

    def entries(self, after: int, upto: int) -> list[Entry]:
        return [event.entry for event in self._archive.log.events(self._match_id, after, upto)]


def _snapshot(match: Match) -> Snapshot:
    changes = changes_between(match.referee.empty, match.table, match.game.piles)
    stored = _Stored(_SNAPSHOT_FORMAT, match.setup, match.state, changes)
    return Snapshot(match.id, match.version, msgspec.json.encode(stored))
