"""Events as they are stored: plain JSON under a stable topic, with the entry's text kept byte for byte."""

from typing import Any, cast
from uuid import UUID

import msgspec
from eventsourcing.domain import DomainEventProtocol
from eventsourcing.persistence import JSONTranscoder, Mapper, StoredEvent

from domain.match.entries import Entry
from domain.match.events import MatchCreated, MatchEvent, topic_of

EVENT_SCHEMA = 1


class _State(msgspec.Struct, omit_defaults=True):
    schema: int
    entry: msgspec.Raw
    receipt: str
    command_id: str | None = None
    request: str | None = None
    seed: str | None = None
    invite: str | None = None
    imported: bool = False


_decode_state = msgspec.json.Decoder(_State).decode
_decode_entry = msgspec.json.Decoder(Entry).decode


class EventMapper(Mapper[UUID]):
    def __init__(self) -> None:
        super().__init__(JSONTranscoder())

    def to_stored_event(self, domain_event: DomainEventProtocol[UUID]) -> StoredEvent:
        event = cast(MatchEvent, domain_event)
        state = _State(
            EVENT_SCHEMA, msgspec.Raw(event.text), event.receipt.hex(), event.command_id, event.request
        )
        if isinstance(event, MatchCreated):
            state.seed, state.invite, state.imported = event.seed.hex(), event.invite, event.imported
        topic = topic_of(event.entry.kind)
        return StoredEvent(event.originator_id, event.originator_version, topic, msgspec.json.encode(state))

    def to_domain_event(self, stored_event: StoredEvent) -> MatchEvent:
        state = _decode_state(stored_event.state)
        if state.schema > EVENT_SCHEMA:
            raise ValueError(
                f"a newer Ludolog stored match {stored_event.originator_id} (event schema {state.schema})"
            )
        text = bytes(state.entry)
        fields: dict[str, Any] = {
            "originator_id": stored_event.originator_id,
            "originator_version": stored_event.originator_version,
            "entry": _decode_entry(text),
            "text": text,
            "receipt": bytes.fromhex(state.receipt),
            "command_id": state.command_id,
            "request": state.request,
        }
        if state.seed is None:
            return MatchEvent(**fields)
        return MatchCreated(
            **fields, seed=bytes.fromhex(state.seed), invite=state.invite, imported=state.imported
        )
