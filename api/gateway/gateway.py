"""The steps from a request to its responses: read it, prepare it, charge for it, and run it."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import nullcontext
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
from api.gateway.persisted import PersistedQueries
from api.gateway.requests import read_request
from api.gateway.responses import Rendered
from domain.shared.refusal import Refusal

_LONG_DOCUMENT = 3000
"""In characters. A new document of this length is prepared on a thread, so as not to hold up the event loop."""


class Gateway:
    def __init__(self, schema: GraphQLSchema) -> None:
        """Raises `UnsupportedSchema` if the schema uses a feature that the executor lacks."""
        self._operations = Operations(schema)
        self.heavy_slots = asyncio.Semaphore(limits.HEAVY_AT_ONCE)
        self._feeds = Feeds(self.heavy_slots)
        self._persisted = PersistedQueries()
        self._commands = InFlight()

    async def prepare(self, body: Any, context: Context) -> Operation:
        """`body` is the client's JSON. A bad request counts against its address, since refusing it took work."""
        try:
            request = read_request(body, self._persisted)
            is_new = not self._operations.knows(request.query)
            if is_new:
                pricing.charge_for_validating(request.query, context)
            if is_new and len(request.query) >= _LONG_DOCUMENT:
                operation = await self._operations.prepare_on_a_thread(*request)
            else:
                operation = self._operations.prepare(*request)
            pricing.check_cost(operation)
        except BadRequest:
            context.services.admission.charge_address(context.address)
            raise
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

    def responses(self, operation: Operation, context: Context) -> AsyncGenerator[Rendered, None]:
        """Each response to an operation of any kind. Nothing is charged or run until the first is awaited."""
        if operation.kind is OperationType.SUBSCRIPTION:
            return self._feeds.responses(operation, context)
        return self._only_response(operation, context)

    async def commands_answered(self) -> None:
        await self._commands.drained()

    async def _only_response(self, operation: Operation, context: Context) -> AsyncGenerator[Rendered, None]:
        yield Rendered(await self.answer(operation, context))
