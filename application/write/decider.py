"""All that the write path must be told to take commands for a type of aggregate."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic
from uuid import UUID

from application.write.request import Request
from domain.shared.aggregates import A, AppliedEvent, E
from domain.shared.refusal import Refusal


class Decider(ABC, Generic[A, E]):
    """It turns a request into events, or raises a refusal. It stores nothing, so it may be asked twice.

    The first event of each answer carries the request's `id`, `digest` and `sender`.
    """

    id_namespace: ClassVar[UUID]
    """A new aggregate's id is a UUID5 of its request's sender and id, in this namespace."""

    @abstractmethod
    async def create(self, aggregate_id: UUID, request: Request[Any]) -> list[AppliedEvent[A, E]]: ...

    @abstractmethod
    async def decide(self, aggregate: A, request: Request[Any]) -> list[AppliedEvent[A, E]]: ...

    @abstractmethod
    def not_found(self, aggregate_id: UUID) -> Refusal: ...

    async def overdue_events(self, aggregate: A) -> list[AppliedEvent[A, E]]:
        """What the server must commit before it decides any request, such as a deadline that has passed."""
        return []
