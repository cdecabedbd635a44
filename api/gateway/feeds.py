"""Turning a subscription's events into responses. Subscribers with the same view share one rendered text.

An event is immutable, and already reduced to what its viewer may know. Subscribers with the same view are
handed the very same object, one after another, so it is enough to keep each plan's latest text.
"""

import asyncio
from collections.abc import AsyncGenerator
from dataclasses import dataclass
from time import monotonic
from weakref import WeakKeyDictionary

from api.context import Context
from api.errors import BadRequest
from api.execution.operations import Operation
from api.execution.plans import Plan
from api.execution.running import TIME_SLICE_SECONDS, Run, failed_subscription, subscribe
from api.execution.serializers import attempt
from api.gateway import pricing
from api.gateway.responses import response_text

SAME_FOR_EVERY_CALLER = frozenset({"MatchSummary.game", "Player.name"})
"""These resolvers read the context, but not who is calling. A plan with any other that reads it shares no text."""


@dataclass(slots=True)
class _Latest:
    """The last text rendered for a plan, and what it was rendered from."""

    event: object = None
    inputs: object = None
    text: str | None = None


class Feeds:
    def __init__(self) -> None:
        self._latest: WeakKeyDictionary[Plan, _Latest] = WeakKeyDictionary()

    async def responses(self, operation: Operation, context: Context) -> AsyncGenerator[str, None]:
        """One for each event. If the source of events raises, one last response says why."""
        pricing.charge_for_running(operation, context)
        if not operation.plan.root.fields:
            raise BadRequest("a subscription selects one field")
        with context.services.admission.subscription(context.address, context.player_id):
            renderer, seconds_worked = _Renderer(operation, context, self._shared(operation.plan)), 0.0
            try:
                async with subscribe(operation, context) as events:
                    async for event in events:
                        began = monotonic()
                        text = await renderer.text_for(event)
                        seconds_worked += monotonic() - began
                        yield text
                        # A feed that is catching up never waits for an event, so it must pause by itself.
                        if seconds_worked > TIME_SLICE_SECONDS:
                            seconds_worked = 0
                            await asyncio.sleep(0)
            except Exception as error:
                yield response_text(failed_subscription(operation, error))

    def _shared(self, plan: Plan) -> _Latest | None:
        if plan.root.context_readers <= SAME_FOR_EVERY_CALLER:
            return self._latest.setdefault(plan, _Latest())
        return None


class _Renderer:
    """One subscriber's. `shared` is None if its texts may depend on who it is."""

    def __init__(self, operation: Operation, context: Context, shared: _Latest | None) -> None:
        self._operation = operation
        self._context = context
        self._shared = shared
        field = operation.plan.root.fields[0]
        self._key, self._serialize = field.key, field.output.serialize

    async def text_for(self, event: object) -> str:
        shared, inputs = self._shared, None
        if self._serialize is None:  # Only a resolver can read variables or players' names.
            inputs = self._operation.variables.coerced, self._context.services.players.revision
        if shared and shared.text and shared.event is event and shared.inputs == inputs:
            return shared.text
        if (data := attempt(self._serialize, event)) is not None:
            text = response_text({"data": {self._key: data}})
        else:
            text = response_text(await Run(self._operation, self._context, event).response())
        if shared:
            shared.event, shared.inputs, shared.text = event, inputs, text
        return text
