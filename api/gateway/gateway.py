"""The steps from a request to its responses: read it, prepare it, charge for it, and run it."""

import asyncio
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

from graphql import GraphQLSchema, OperationType

from api import limits
from api.context import Context
from api.errors import BadRequest
from api.execution.operations import Operation, Operations
from api.gateway import pricing
from api.gateway.answering import response_to
from api.gateway.feeds import Feeds
from api.gateway.in_flight import InFlight
from api.gateway.requests import read_request
from domain.shared.refusal import Refusal

_LONG_DOCUMENT = 3000
"""In characters."""


class Gateway:
    def __init__(self, schema: GraphQLSchema) -> None:
        """Raises `UnsupportedSchema` if the schema uses a feature that the executor lacks."""
        self._operations = Operations(schema)
        self.heavy_slots = asyncio.Semaphore(limits.HEAVY_AT_ONCE)
        self._feeds = Feeds(self.heavy_slots)
        self._commands = InFlight()

    def prepare(self, body: Any, context: Context) -> Operation:
        """`body` is the client's JSON. A bad request is charged for too, since refusing it took work."""
        with _charging_if_bad(context):
            request = read_request(body)
            if not self._operations.knows(request.query):
                pricing.charge_for_validating(request.query, context)
            operation = self._operations.prepare(*request)
            pricing.check_cost(operation)
        return operation

    async def prepare_fairly(self, body: Any, context: Context) -> Operation:
        """As `prepare`, but a long document that is new does not hold up the event loop."""
        query = body.get("query") if isinstance(body, dict) else None
        if not isinstance(query, str) or len(query) < _LONG_DOCUMENT or self._operations.knows(query):
            return self.prepare(body, context)
        with _charging_if_bad(context):
            request = read_request(body)
            pricing.charge_for_validating(query, context)
            operation = await self._operations.prepare_on_a_thread(*request)
            pricing.check_cost(operation)
        return operation

    async def answer(self, operation: Operation, context: Context) -> bytes:
        """The response to a query or a mutation."""
        is_command = operation.kind is OperationType.MUTATION
        try:
            pricing.charge_for_running(operation, context)
        except Refusal as refusal:
            if not is_command:
                raise
            context = context.refusing(refusal)  # A command's refusal is a value in its answer, not an error.
        with self._commands if is_command else nullcontext():
            return await response_to(operation, context, self.heavy_slots)

    def responses(self, operation: Operation, context: Context) -> AsyncGenerator[bytes, None]:
        """Each response to an operation of any kind. Nothing is charged or run until the first is awaited."""
        if operation.kind is OperationType.SUBSCRIPTION:
            return self._feeds.responses(operation, context)
        return self._only_response(operation, context)

    async def commands_answered(self) -> None:
        await self._commands.drained()

    async def _only_response(self, operation: Operation, context: Context) -> AsyncGenerator[bytes, None]:
        yield await self.answer(operation, context)


@contextmanager
def _charging_if_bad(context: Context) -> Iterator[None]:
    """A bad request counts against its address."""
    try:
        yield
    except BadRequest:
        context.services.admission.charge_address(context.address)
        raise
