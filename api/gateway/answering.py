"""Running an operation to its response, within the limits on heavy work, and charging what that really took."""

import asyncio

from api import limits
from api.context import Context
from api.execution.effort import Effort
from api.execution.operations import Operation
from api.execution.running import Run
from api.gateway import pricing
from api.gateway.responses import response_text
from application.computing import meter


async def response_to(
    operation: Operation, context: Context, heavy_slots: asyncio.Semaphore, event: object = None
) -> bytes:
    """For a subscription, `event` is what to respond to."""
    effort = Effort(heavy_slots)
    meter.set(effort)
    try:
        if operation.plan.cost >= limits.HEAVY_COST:
            await effort.become_heavy()
        run = Run(operation, context, effort, event, context.language, context.seconds_waited)
        return response_text(await run.response())
    finally:
        effort.release()
        pricing.charge_for_work(context, effort.seconds, effort.size, paid=operation.plan.cost)
