"""The one way from any transport into the schema, so that every limit holds on all of them alike."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from time import monotonic
from typing import Any

import msgspec
from graphql import OperationType

from api import limits
from api.context import Context
from api.errors import BadRequest, MalformedRequest, errors_for
from api.execution.operations import Operation, Operations
from api.execution.running import TURN_SECONDS, Run
from api.schema import executable_schema
from application.signals import Signal
from domain.shared.refusal import Refusal

_COST_OF_A_NEW_DOCUMENT = 20
"""For each of its characters, up to what the limit on tokens leaves to validate."""
_VALIDATED_CHARACTERS = 10_000


class Gateway:
    def __init__(self) -> None:
        self._operations = Operations(executable_schema)
        self._heavy_lane = asyncio.Semaphore(limits.HEAVY_AT_ONCE)
        self._commands_under_way = 0
        self._command_ended = Signal()

    def prepare(self, request: Any, context: Context) -> Operation:
        """`request` is the client's JSON object, with its `query`, `variables` and `operationName`."""
        try:
            return self._prepared(*_parameters(request), context)
        except BadRequest:
            context.services.admission.charge_address(context.address)
            raise

    def _prepared(
        self, query: str, name: str | None, variables: dict[str, Any], context: Context
    ) -> Operation:
        if not self._operations.knows(query):
            cost = _COST_OF_A_NEW_DOCUMENT * min(len(query), _VALIDATED_CHARACTERS)
            context.services.admission.charge(context.address, None, 0, cost)
        operation = self._operations.prepare(query, name, variables)
        if operation.plan.cost > limits.HIGHEST_COST:
            problem = f"this operation may cost {operation.plan.cost}, and the limit is {limits.HIGHEST_COST}"
            raise BadRequest(f"{problem}; ask for fewer entries at a time, or less of each")
        return operation

    async def answer(self, operation: Operation, context: Context) -> str:
        """The response to a query or a mutation."""
        is_command = operation.kind is OperationType.MUTATION
        try:
            _charge(operation, context)
        except Refusal as refusal:
            if not is_command:
                raise
            context = context.refusing(refusal)
        run = Run(executable_schema, operation.variables, context)
        self._commands_under_way += is_command
        try:
            if operation.plan.cost < limits.HEAVY_COST:
                return _text(await run.response(operation.plan.fields))
            async with self._heavy_lane:
                return _text(await run.response(operation.plan.fields))
        finally:
            self._commands_under_way -= is_command
            self._command_ended.fire()

    async def responses(self, operation: Operation, context: Context) -> AsyncGenerator[str, None]:
        """Each response to an operation of any kind. A fault ends a subscription with one last response."""
        if operation.kind is not OperationType.SUBSCRIPTION:
            yield await self.answer(operation, context)
            return
        _charge(operation, context)
        if not operation.plan.fields:
            raise BadRequest("a subscription selects one field")
        field = operation.plan.fields[0]
        with context.services.admission.subscription(context.address, context.player_id):
            run, worked = Run(executable_schema, operation.variables, context), 0.0
            try:
                async with aclosing(await run.events(field)) as events:
                    async for event in events:
                        began = monotonic()
                        response = await _rendered(operation, context, event)
                        worked += monotonic() - began
                        yield response
                        if worked > TURN_SECONDS:  # A feed that is catching up might otherwise never pause.
                            worked = 0
                            await asyncio.sleep(0)
            except Exception as error:
                yield _text({"data": None, "errors": [run.failure(error, field, (field.key,))]})

    async def commands_answered(self) -> None:
        while self._commands_under_way:
            await self._command_ended.wait()


def failure_text(error: Exception) -> str:
    """The response to a request that never ran."""
    return _text({"errors": errors_for(error)})


def _parameters(request: Any) -> tuple[str, str | None, dict[str, Any]]:
    if not isinstance(request, dict) or not isinstance(request.get("query"), str):
        raise MalformedRequest('a request is a JSON object, with the document as its "query"')
    for key, kind in (("operationName", str), ("variables", dict), ("extensions", dict)):
        if not isinstance(request.get(key), kind | None):
            raise MalformedRequest(f"{key} must be {'a string' if kind is str else 'an object'}, or null")
    return request["query"], request.get("operationName") or None, request.get("variables") or {}


def _charge(operation: Operation, context: Context) -> None:
    plan = operation.plan
    context.services.admission.charge(context.address, context.player_id, len(plan.fields) or 1, plan.cost)


async def _rendered(operation: Operation, context: Context, event: object) -> str:
    """An event is already reduced to what its viewer may know, so its text serves all who are sent the same one."""
    plan, field = operation.plan, operation.plan.fields[0]
    # Only a resolver can read variables or players' names.
    inputs = None if field.shape.finish else (operation.variables.coerced, context.services.players.revision)
    last_event, last_inputs, text = plan.last_rendered
    if last_event is event and last_inputs == inputs:
        return text
    response = None
    if field.shape.finish is not None:
        with suppress(Exception):  # The full run below finds what is at fault, and reports it.
            response = {"data": {field.key: field.shape.finish(event)}}
    text = _text(
        response or await Run(executable_schema, operation.variables, context).response(plan.fields, event)
    )
    plan.last_rendered = event, inputs, text
    return text


def _text(response: object) -> str:
    return msgspec.json.encode(response).decode()
