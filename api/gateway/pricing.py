"""What a request is charged against its caller's rates, and the most that one may cost."""

from api import limits
from api.context import Context
from api.errors import BadRequest
from api.execution.operations import Operation

_COST_OF_A_CHARACTER = 20
_MOST_CHARACTERS_CHARGED = 10_000
"""A longer document costs no more to validate, because of the limit on tokens."""
_COST_OF_A_SECOND = 1_000_000
_BYTES_FOR_ONE_UNIT = 10


def charge_for_validating(query: str, context: Context) -> None:
    cost = _COST_OF_A_CHARACTER * min(len(query), _MOST_CHARACTERS_CHARGED)
    context.services.admission.charge(context.address, player=None, operations=0, cost=cost)


def charge_for_running(operation: Operation, context: Context) -> None:
    """Each root field counts as an operation, so aliases are no way around a rate."""
    plan = operation.plan
    operations = len(plan.root.fields) or 1
    context.services.admission.charge(context.address, context.player_id, operations, plan.cost)


def charge_for_work(context: Context, seconds: float, size: int, paid: int = 0) -> None:
    """No estimate knows how large a match is, so whatever the real work comes to beyond it is charged afterwards."""
    cost = max(seconds * _COST_OF_A_SECOND, size / _BYTES_FOR_ONE_UNIT)
    if cost > paid:
        context.services.admission.charge_afterwards(context.address, cost - paid)


def check_cost(operation: Operation) -> None:
    if operation.plan.cost > limits.HIGHEST_COST:
        problem = f"this operation may cost {operation.plan.cost}, and the limit is {limits.HIGHEST_COST}"
        raise BadRequest(f"{problem}; ask for fewer entries at a time, or less of each")
