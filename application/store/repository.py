"""Stored aggregates of one type, at any version. Every method blocks, and raises `Damaged` if it meets damage."""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import Generic
from uuid import UUID

from application.store import aggregate_type
from application.store.aggregate_type import AggregateType, type_name_in
from application.store.errors import Damaged, ForeignAggregate
from application.store.event_log import EventLog, Snapshot
from domain.shared.aggregates import A, AppliedEvent, E, to_store

_CANNOT_APPLY = (ValueError, LookupError, TypeError)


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
                return next(map(self.initial, self.events(aggregate_id, upto=1)), None)
            return self._load(aggregate_id, version)
        except ForeignAggregate:
            return None

    def known(self, aggregate_id: UUID, version: int | None = None) -> A:
        """At a version that is known to be stored."""
        aggregate = self.get(aggregate_id, version)
        if aggregate is None or version not in (None, aggregate.version):
            raise self.damaged(
                aggregate_id, 1 if aggregate is None else aggregate.version + 1, "it is missing"
            )
        return aggregate

    def events(self, aggregate_id: UUID, after: int = 0, upto: int | None = None) -> list[E]:
        return self.log.events_of(aggregate_id, after, upto)

    def known_events(self, aggregate_id: UUID, after: int, upto: int | None) -> list[E]:
        """Up to a version that is known to be stored."""
        events = self.events(aggregate_id, after, upto)
        reached = events[-1].originator_version if events else after
        if upto is not None and reached < upto:
            raise self.damaged(aggregate_id, reached + 1, "it is missing")
        return events

    def applied(
        self, aggregate_id: UUID, after: int = 0, upto: int | None = None
    ) -> list[AppliedEvent[A, E]]:
        return self._apply_all(self.known(aggregate_id, after), self.known_events(aggregate_id, after, upto))

    def since(self, aggregate: A) -> list[AppliedEvent[A, E]] | None:
        """What has been stored after this state. None if the log has gone back, and no longer leads to it."""
        events = self.events(aggregate.id, aggregate.version - 1)
        return self._apply_all(aggregate, events[1:]) if self._ends_with(aggregate, events[:1]) else None

    def onto(self, aggregate: A, events: Sequence[E]) -> list[AppliedEvent[A, E]] | None:
        """Apply events that have been read already. None unless they are proved to follow from this state."""
        try:
            return self._apply_all(aggregate, events) if self.type.is_chained else None
        except Damaged:
            return None

    def initial(self, first: E) -> A:
        """At version 0."""
        if type_name_in(first.topic) != self.type.name:
            raise ForeignAggregate(first.topic)
        try:
            return self.type.initial(first)
        except ValueError as error:
            raise self.damaged(first.originator_id, 1, error) from error

    def fold(self, aggregate: A | None, events: Sequence[E]) -> A:
        """Apply stored events. With no aggregate, they must begin with its first."""
        return reduce(self._apply, events, self.initial(events[0]) if aggregate is None else aggregate)

    def save(self, applied: Sequence[AppliedEvent[A, E]]) -> Sequence[int]:
        """Commit events in one transaction, and return their positions. A server saves through its `Writer`."""
        events = to_store(applied)
        return self.log.append(events, self.type.snapshots_among(applied), self.type.tips_before(applied))

    def damaged(self, aggregate_id: UUID, version: int, cause: object) -> Damaged:
        return Damaged(self.type.name, aggregate_id, version, cause)

    def _load(self, aggregate_id: UUID, version: int | None) -> A | None:
        may_have_snapshot = version is None or version >= aggregate_type.SNAPSHOT_EVERY
        try:
            return self.log.load(aggregate_id, version, self._project, from_snapshot=may_have_snapshot)
        except _UnusableSnapshot:
            return self.log.load(aggregate_id, version, self._project, from_snapshot=False)

    def _project(self, aggregate: A | None, stored: Iterable[Snapshot | E]) -> A | None:
        """The projector function that the library's repository folds with."""
        for each in stored:
            if isinstance(each, Snapshot):
                aggregate = self._restored(each)
            else:
                aggregate = self._apply(self.initial(each) if aggregate is None else aggregate, each)
        return aggregate

    def _restored(self, snapshot: Snapshot) -> A:
        """A snapshot is stored after its event, so a fail-over may have lost the one and not the other."""
        aggregate_id, version, state = snapshot
        try:
            aggregate = self.type.decode_snapshot(state)
        except _CANNOT_APPLY:
            aggregate = None
        if aggregate is None or not self._ends_with(
            aggregate, self.events(aggregate_id, version - 1, version)
        ):
            raise _UnusableSnapshot
        return aggregate

    def _ends_with(self, aggregate: A, found: Sequence[E]) -> bool:
        return any(
            event.originator_version == aggregate.version
            and self.type.fingerprint(aggregate) in self.type.encode(event)
            for event in found
        )

    def _apply_all(self, aggregate: A, events: Iterable[E]) -> list[AppliedEvent[A, E]]:
        applied = []
        for event in events:
            applied.append(latest := AppliedEvent(aggregate, event, self._apply(aggregate, event)))
            aggregate = latest.after
        return applied

    def _apply(self, aggregate: A, event: E) -> A:
        try:
            self.type.check_link(aggregate, event)
            return aggregate.apply(event)
        except _CANNOT_APPLY as error:
            raise self.damaged(aggregate.id, aggregate.version + 1, error) from error
