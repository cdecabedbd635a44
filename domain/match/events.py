"""A match's events. Each holds one entry, and beside it what the hash chain must not depend on."""

from domain.match.entries import Entry, Kind
from domain.shared.aggregates import Event

TOPICS = {kind: f"match.{kind.lower()}" for kind in Kind}


class MatchEvent(Event, frozen=True, kw_only=True):
    entry: Entry
    text: bytes
    """The entry's canonical JSON, exactly as it was hashed."""
    receipt: bytes

    @property
    def topic(self) -> str:
        return TOPICS[self.entry.kind]

    @property
    def sender(self) -> str | None:
        return self.entry.actor


class MatchCreated(MatchEvent, frozen=True, kw_only=True):
    seed: bytes
    invite: str | None = None
    imported: bool = False
