"""The match's `AggregateType`: its events and snapshots as plain JSON, with each entry's text kept byte for byte."""

from typing import Any
from uuid import UUID

import msgspec

from application.store.aggregate_type import AggregateType
from application.store.errors import NewerFormat
from domain.match import chain
from domain.match.entries import Entry
from domain.match.events import MatchCreated, MatchEvent
from domain.match.match import Match
from domain.match.registry import GameRegistry
from domain.match.state import MatchSetup, MatchState
from domain.shared.canonical import Json
from domain.table.changes import contents, fold

EVENT_SCHEMA = 2

_SNAPSHOT_FORMAT = 3
"""Raise this when `MatchSetup` or `MatchState` changes: older snapshots are then passed over."""


class _StoredEvent(msgspec.Struct, omit_defaults=True):
    schema: int
    entry: msgspec.Raw
    receipt: str
    command_id: str | None = None
    request: str | None = None
    seed: str | None = None
    invite: str | None = None
    imported: bool = False


class _StoredSnapshot(msgspec.Struct):
    format: int
    setup: MatchSetup
    state: MatchState
    changes: list[Json]


_decode_event = msgspec.json.Decoder(_StoredEvent).decode
_decode_entry = msgspec.json.Decoder(Entry).decode


class MatchType(AggregateType[Match, MatchEvent]):
    name = "match"
    is_chained = True

    def __init__(self, games: GameRegistry) -> None:
        """A match whose game is not in `games` still loads, without its rules."""
        self.games = games

    def initial(self, first: MatchEvent) -> Match:
        return Match.new(MatchSetup.of(first), self.games)

    def fingerprint(self, match: Match) -> bytes:
        """Inside a user's text the quotes would be escaped, so no entry can hold this."""
        return b'"receipt":"%s"' % match.state.receipt.hex().encode()

    def check_link(self, match: Match, event: MatchEvent) -> None:
        super().check_link(match, event)
        if event.receipt != chain.receipt(
            match.setup.seed, match.state.receipt, event.originator_version, event.text
        ):
            raise ValueError("its receipt does not follow from the entry before it")

    def encode(self, event: MatchEvent) -> bytes:
        stored = _StoredEvent(
            EVENT_SCHEMA, msgspec.Raw(event.text), event.receipt.hex(), event.command_id, event.request_digest
        )
        if isinstance(event, MatchCreated):
            stored.seed, stored.invite, stored.imported = event.seed.hex(), event.invite, event.imported
        return msgspec.json.encode(stored)

    def decode(self, aggregate_id: UUID, version: int, topic: str, state: bytes) -> MatchEvent:
        stored = _decode_event(state)
        if stored.schema > EVENT_SCHEMA:
            raise NewerFormat(f"a newer Ludolog stored match {aggregate_id} (event schema {stored.schema})")
        text = bytes(stored.entry)
        fields: dict[str, Any] = {
            "originator_id": aggregate_id,
            "originator_version": version,
            "entry": _decode_entry(text),
            "text": text,
            "receipt": bytes.fromhex(stored.receipt),
            "command_id": stored.command_id,
            "request_digest": stored.request,
        }
        if stored.seed is None:
            return MatchEvent(**fields)
        return MatchCreated(
            **fields, seed=bytes.fromhex(stored.seed), invite=stored.invite, imported=stored.imported
        )

    def encode_snapshot(self, match: Match) -> bytes:
        return msgspec.json.encode(
            _StoredSnapshot(_SNAPSHOT_FORMAT, match.setup, match.state, contents(match.table))
        )

    def decode_snapshot(self, state: bytes) -> Match | None:
        try:
            stored = msgspec.json.decode(state, type=_StoredSnapshot)
        except msgspec.DecodeError:
            return None
        if stored.format != _SNAPSHOT_FORMAT:
            return None
        new = Match.new(stored.setup, self.games)
        return Match(stored.setup, new.rules, stored.state, fold(new.table, stored.changes))
