"""Stored aggregates of one type, at any version. Every method blocks."""

from collections.abc import Iterable, Sequence
from typing import Generic
from uuid import UUID

from application.store import aggregate_type
from application.store.aggregate_type import AggregateType, type_name_in
from application.store.errors import ForeignAggregate
from application.store.event_log import EventLog, Snapshot
from domain.shared.aggregates import A, AppliedEvent, E, apply_all


class _UnusableSnapshot(Exception):
    pass


class Repository(Generic[A, E]):
    def __init__(self, log: EventLog, type: AggregateType[A, E]) -> None:
        self.log = log
        self.type = type

    def get(self, aggregate_id: UUID, version: int | None = None) -> A | None:
        """At a version, 0 included; by default the latest. None if no aggregate of this type has that id."""
        try:
            if version == 0:
                return next(map(self._initial, self.events(aggregate_id, upto=1)), None)
            return self._load(aggregate_id, version)
        except ForeignAggregate:
            return None

    def known(self, aggregate_id: UUID, version: int | None = None) -> A:
        """An aggregate that is known to be stored."""
        aggregate = self.get(aggregate_id, version)
        if aggregate is None:
            raise LookupError(f"{self.type.name} {aggregate_id} is not in the store")
        return aggregate

    def events(self, aggregate_id: UUID, after: int = 0, upto: int | None = None) -> list[E]:
        return self.log.events_of(aggregate_id, after, upto)

    def applied(
        self, aggregate_id: UUID, after: int = 0, upto: int | None = None
    ) -> list[AppliedEvent[A, E]]:
        return apply_all(self.known(aggregate_id, after), self.events(aggregate_id, after, upto))

    def save(self, applied: Sequence[AppliedEvent[A, E]]) -> Sequence[int]:
        """Commit events in one transaction, and return their positions. A server saves through its `Writer`."""
        return self.log.append([each.event for each in applied], self.type.snapshots_among(applied))

    def _load(self, aggregate_id: UUID, version: int | None) -> A | None:
        may_have_snapshot = version is None or version >= aggregate_type.SNAPSHOT_EVERY
        try:
            return self.log.load(aggregate_id, version, self._project, from_snapshot=may_have_snapshot)
        except _UnusableSnapshot:
            return self.log.load(aggregate_id, version, self._project, from_snapshot=False)

    def _project(self, aggregate: A | None, stored: Iterable[Snapshot | E]) -> A | None:
        """The projector function that the library's repository folds with."""
        for each in stored:
            if not isinstance(each, Snapshot):
                aggregate = (self._initial(each) if aggregate is None else aggregate).apply(each)
            elif (aggregate := self.type.decode_snapshot(each.state)) is None:
                raise _UnusableSnapshot
        return aggregate

    def _initial(self, first: E) -> A:
        if type_name_in(first.topic) != self.type.name:
            raise ForeignAggregate(first.topic)
        return self.type.initial(first)
