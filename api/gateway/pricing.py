"""What a request is charged against its caller's rates, and the most that one may cost."""

from api import limits
from api.context import Context
from api.errors import BadRequest
from api.execution.operations import Operation

_COST_OF_A_CHARACTER = 20
_MOST_CHARACTERS_CHARGED = 10_000
"""A longer document costs no more to validate, because of the limit on tokens."""


def charge_for_validating(query: str, context: Context) -> None:
    cost = _COST_OF_A_CHARACTER * min(len(query), _MOST_CHARACTERS_CHARGED)
    context.services.admission.charge(context.address, player=None, operations=0, cost=cost)


def charge_for_running(operation: Operation, context: Context) -> None:
    """Each root field counts as an operation, so aliases are no way around a rate."""
    plan = operation.plan
    operations = len(plan.root.fields) or 1
    context.services.admission.charge(context.address, context.player_id, operations, plan.cost)


def check_cost(operation: Operation) -> None:
    if operation.plan.cost > limits.HIGHEST_COST:
        problem = f"this operation may cost {operation.plan.cost}, and the limit is {limits.HIGHEST_COST}"
        raise BadRequest(f"{problem}; ask for fewer entries at a time, or less of each")
