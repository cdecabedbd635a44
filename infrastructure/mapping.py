"""Between events and the library's rows. A row's topic says which type of aggregate encodes it."""

from collections.abc import Iterable
from typing import Any, cast
from uuid import UUID

from eventsourcing.domain import DomainEventProtocol
from eventsourcing.persistence import JSONTranscoder, Mapper, StoredEvent

from application.store.aggregate_type import AggregateType, type_name_in
from application.store.errors import Damaged, ForeignAggregate, NewerFormat
from domain.shared.aggregates import Event


class EventMapper(Mapper[UUID]):
    """The library's own mapper imports a topic as a module's name, and would not keep hashed text byte for byte."""

    def __init__(self, types: Iterable[AggregateType[Any, Any]]) -> None:
        super().__init__(JSONTranscoder())
        self._types = {each.name: each for each in types}

    def to_stored_event(self, domain_event: DomainEventProtocol[UUID]) -> StoredEvent:
        event = cast(Event, domain_event)
        topic = event.topic
        return StoredEvent(
            event.originator_id, event.originator_version, topic, self._type_of(topic).encode(event)
        )

    def to_domain_event(self, stored_event: StoredEvent) -> Event:
        aggregate_id, topic = cast(UUID, stored_event.originator_id), stored_event.topic
        version, aggregate_type = stored_event.originator_version, self._type_of(topic)
        try:
            event: Event = aggregate_type.decode(aggregate_id, version, topic, stored_event.state)
        except NewerFormat:
            raise
        except (ValueError, TypeError) as error:
            raise Damaged(aggregate_type.name, aggregate_id, version, error) from error
        return event

    def _type_of(self, topic: str) -> AggregateType[Any, Any]:
        try:
            return self._types[type_name_in(topic)]
        except KeyError:
            raise ForeignAggregate(f"no type of aggregate has the topic {topic!r}") from None
