"""Turning a subscription's events into responses. Subscribers with the same view share one rendered text.

An event is immutable, and already reduced to what its viewer may know. Subscribers with the same view and language
are handed the very same object, one after another, so it is enough to keep each plan's latest text.
"""

import asyncio
from collections.abc import AsyncGenerator
from dataclasses import dataclass, field
from time import monotonic
from weakref import WeakKeyDictionary, WeakValueDictionary

from api import limits
from api.context import Context
from api.errors import BadRequest
from api.execution.declarations import CURSOR
from api.execution.effort import TIME_SLICE_SECONDS, pause_after
from api.execution.operations import Operation
from api.execution.plans import Plan
from api.execution.running import failed_subscription, subscribe
from api.execution.shortcuts import serialized, subject_of
from api.gateway import pricing
from api.gateway.answering import response_to
from api.gateway.responses import Rendered, response_text

SAME_FOR_EVERY_CALLER = frozenset(
    {"Entry.signedReceipt", "Fixture.tournamentName", "MatchSummary.game", "Player.name"}
)
"""These resolvers read the context, but not who is calling. A plan with any other that reads it shares no text."""

_SECONDS_TO_KEEP_A_LARGE_TEXT = 1


@dataclass(slots=True, weakref_slot=True)
class _Rendering:
    """A text that takes more than one turn of the event loop. The others who want it wait at the lock."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    inputs: object = None
    text: bytes | None = None


@dataclass(slots=True)
class _Latest:
    """The last text rendered for a plan, and what it was rendered from."""

    event: object = None
    inputs: object = None
    text: bytes | None = None
    under_way: WeakValueDictionary[int, _Rendering] = field(default_factory=WeakValueDictionary)
    """By the `id` of the event."""
    _forgetting: asyncio.TimerHandle | None = None

    def keep(self, event: object, inputs: object, text: bytes) -> None:
        self.event, self.inputs, self.text = event, inputs, text
        if len(text) > limits.HEAVY_BYTES and self._forgetting is None:
            self._forgetting = asyncio.get_running_loop().call_later(
                _SECONDS_TO_KEEP_A_LARGE_TEXT, self._forget
            )

    def _forget(self) -> None:
        self.text = self._forgetting = None


class Feeds:
    def __init__(self, heavy_slots: asyncio.Semaphore) -> None:
        self._heavy_slots = heavy_slots
        self._latest: WeakKeyDictionary[Plan, _Latest] = WeakKeyDictionary()

    async def responses(self, operation: Operation, context: Context) -> AsyncGenerator[Rendered, None]:
        """One for each event. If the source of events raises, one last response says why."""
        pricing.charge_for_running(operation, context)
        if not operation.plan.root.fields:
            raise BadRequest("a subscription selects one field")
        with context.services.admission.subscription(context.address, context.player_id):
            renderer = _Renderer(operation, context, self._shared(operation.plan), self._heavy_slots)
            cursor_of, has_begun = operation.plan.root.fields[0].metadata.get(CURSOR), False
            try:
                async with subscribe(operation, context) as events:
                    has_begun = True
                    async for event in events:
                        yield Rendered(await renderer.text_for(event), cursor_of and cursor_of(event))
                        # A feed that is catching up never waits for an event, so it must pause by itself.
                        if renderer.seconds_busy > TIME_SLICE_SECONDS:
                            await renderer.pause()
            except Exception as error:
                failure = failed_subscription(operation, error, context.language, has_begun)
                yield Rendered(response_text(failure))

    def _shared(self, plan: Plan) -> _Latest | None:
        if plan.root.context_readers <= SAME_FOR_EVERY_CALLER:
            return self._latest.setdefault(plan, _Latest())
        return None


class _Renderer:
    """One subscriber's. `shared` is None if its texts may depend on who it is."""

    def __init__(
        self, operation: Operation, context: Context, shared: _Latest | None, heavy_slots: asyncio.Semaphore
    ) -> None:
        self._operation = operation
        self._context = context
        self._shared = shared
        self._heavy_slots = heavy_slots
        root = operation.plan.root.fields[0]
        self._key, self._output = root.key, root.output
        self.seconds_busy = self._seconds_unpaid = 0.0
        """Both since the last pause. A walk that takes longer than a slice pays for the rest itself."""
        self._paused_at = 0.0

    async def text_for(self, event: object) -> bytes:
        shared, output, inputs = self._shared, self._output, None
        if output.serialize is None:  # Only a resolver can read variables, players' names or the context.
            context = self._context
            inputs = self._operation.variables.coerced, context.services.players.revision, context.language
        if shared and shared.text and shared.event is event and shared.inputs == inputs:
            return shared.text
        began = monotonic()
        if (data := serialized(subject_of(event), output.serialize, event, output.is_bounded)) is not None:
            text = response_text({"data": {self._key: data}})
            self._seconds_unpaid += monotonic() - began
        else:
            text = await self._walked(event, inputs)
            self._seconds_unpaid += min(monotonic() - began, TIME_SLICE_SECONDS)
        self.seconds_busy += monotonic() - began
        if shared:
            shared.keep(event, inputs, text)
        return text

    async def pause(self) -> None:
        """A feed that has hardly waited since its last pause is catching up, and rests as long as it worked."""
        busy, unpaid = self.seconds_busy, self._seconds_unpaid
        self.seconds_busy = self._seconds_unpaid = 0
        is_catching_up = monotonic() - self._paused_at < 3 * busy
        worked = await pause_after(busy if is_catching_up else unpaid, resting=is_catching_up)
        pricing.charge_for_work(self._context, min(worked, unpaid), size=0)
        self._paused_at = monotonic()

    async def _walked(self, event: object, inputs: object) -> bytes:
        rendering = (
            self._shared.under_way.setdefault(id(event), _Rendering()) if self._shared else _Rendering()
        )
        async with rendering.lock:
            if rendering.text is None or rendering.inputs != inputs:
                rendering.text = await response_to(self._operation, self._context, self._heavy_slots, event)
                rendering.inputs = inputs
            return rendering.text
