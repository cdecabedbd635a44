"""What an operation may cost, worked out before it runs. A unit is about one value in the answer."""

from collections.abc import Sequence

from graphql import get_argument_values
from graphql.execution.values import VariableValues

from api.execution.plans import Field

_USUAL_LIST = 4
_USUAL_LISTS = {
    "zones": 20,
    "counters": 10,
    "legalMoves": 20,
    "catalogue": 150,
    "board": 280,
    "types": 60,
    "fields": 15,
}
"""How many items to expect, for lists with no `first`."""
A_RECORD = 20_000
_WORK = {"record": A_RECORD, "rewindPreview": 5000, "optionsSchema": 500, "seatOptionsSchema": 500}
_A_RESOLVER = 10
_AN_ENTRY = 50
_A_REPLAY = 2000
"""Reading a match at an earlier version, from its last snapshot."""
_A_ROOT_FIELD = 200
_LONGEST_PAGE = 1000


def cost_of(root: Sequence[Field], variables: VariableValues) -> int:
    return sum(_A_ROOT_FIELD + _cost(field, variables, page=None) for field in root)


def _cost(field: Field, variables: VariableValues, page: int | None) -> int:
    """`page` is the `first` of a connection above, which sizes its `edges`."""
    if "first" in field.definition.args:
        first = get_argument_values(field.definition, field.nodes[0], variables).get("first")
        page = 100 if first is None else min(max(first, 0), _LONGEST_PAGE)
    shape, items = field.shape, 1
    if shape.item is not None:
        is_page = "first" in field.definition.args or field.name == "edges"
        shape, items = shape.item, (page or 0) if is_page else _USUAL_LISTS.get(field.name, _USUAL_LIST)
    each = 1 + max(
        (sum(_cost(f, variables, page) for f in fields) for fields in shape.fields.values()), default=0
    )
    own = _WORK.get(field.name, 0 if field.read or field.parent.name.startswith("__") else _A_RESOLVER)
    if field.name == "log":
        return own + _A_REPLAY + items * (each + _AN_ENTRY)
    looks_back = any(argument.name.value == "version" for argument in field.nodes[0].arguments or ())
    return own + _A_REPLAY * looks_back + items * each
