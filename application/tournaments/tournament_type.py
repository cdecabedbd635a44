"""The tournament's `AggregateType`: its events as plain JSON. It keeps no snapshots."""

from uuid import UUID

import msgspec

from application.store.aggregate_type import AggregateType
from application.store.cache import AggregateCache
from application.store.errors import NewerFormat
from domain.tournament.events import AnyChange, Change, TournamentEvent
from domain.tournament.tournament import Tournament

EVENT_SCHEMA = 1

TournamentCache = AggregateCache[Tournament, TournamentEvent]


class _StoredEvent(msgspec.Struct, omit_defaults=True):
    schema: int
    id: str
    at: int
    actor: str | None
    change: msgspec.Raw
    command_id: str | None = None
    request: str | None = None


_decode_event = msgspec.json.Decoder(_StoredEvent).decode
_changes: msgspec.json.Decoder[Change] = msgspec.json.Decoder(AnyChange)


class TournamentType(AggregateType[Tournament, TournamentEvent]):
    name = "tournament"

    def initial(self, first: TournamentEvent) -> Tournament:
        return Tournament.before(first)

    def fingerprint(self, tournament: Tournament) -> bytes:
        return b'"id":"%s"' % tournament.last_event.encode()

    def encode(self, event: TournamentEvent) -> bytes:
        change = msgspec.Raw(msgspec.json.encode(event.change))
        return msgspec.json.encode(
            _StoredEvent(
                EVENT_SCHEMA, event.id, event.at, event.actor, change, event.command_id, event.request_digest
            )
        )

    def decode(self, aggregate_id: UUID, version: int, topic: str, state: bytes) -> TournamentEvent:
        stored = _decode_event(state)
        if stored.schema > EVENT_SCHEMA:
            raise NewerFormat(
                f"a newer Ludolog stored tournament {aggregate_id} (event schema {stored.schema})"
            )
        return TournamentEvent(
            originator_id=aggregate_id,
            originator_version=version,
            id=stored.id,
            at=stored.at,
            actor=stored.actor,
            change=_changes.decode(stored.change),
            command_id=stored.command_id,
            request_digest=stored.request,
        )
