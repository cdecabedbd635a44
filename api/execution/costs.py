"""What an operation may cost, worked out before it runs. A unit is about one value in the answer."""

from functools import cache

from graphql import get_argument_values
from graphql.execution.values import VariableValues

from api.execution.plans import Field, Selection

RECORD_COST = 20_000
_ROOT_FIELD_COST = 200
_RESOLVER_COST = 10
_COSTLY_FIELDS = {
    "record": RECORD_COST,
    "rewindPreview": 5000,
    "steps": 10_000,
    "review": 5000,
    "blockedMoves": 200,
    "signedReceipt": 50,
    "signedCommitment": 50,
    "optionsSchema": 500,
    "seatOptionsSchema": 500,
    "pendingSchema": 500,
    "marksSchema": 500,
    "figuresSchema": 500,
    "traitsSchema": 500,
    "squareTraitsSchema": 500,
    "qrCode": 10_000,
    "myDevices": 1000,
    "mySeek": 1000,
    "standings": 5000,
    "live": 50,
    "tournamentName": 50,
    "ratings": 1000,
    "history": 1000,
}
_LOG_ENTRY_COST = 50
_REPLAY_COST = 2000
"""Reading a match at an earlier version, from its last snapshot."""

_USUAL_LENGTH = 4
_USUAL_LENGTHS = {
    "zones": 20,
    "counters": 10,
    "legalMoves": 20,
    "blockedMoves": 20,
    "glossary": 100,
    "catalogue": 150,
    "board": 280,
    "curve": 400,
    "standings": 50,
    "tables": 25,
    "types": 170,
    "fields": 6,
}
"""How many items to expect, for lists with no `first`."""
_USUAL_PAGE = 100
_LONGEST_PAGE = 1000


def cost_of(root: Selection, variables: VariableValues) -> int:
    @cache  # The possible types of an interface share the selections beneath them.
    def selection_cost(selection: Selection, page: int) -> int:
        return sum(field_cost(field, page) for field in selection.fields)

    def field_cost(field: Field, page: int) -> int:
        """`page` is the `first` of a connection above, which sizes its `edges` or `events`."""
        if "first" in field.definition.args:
            page = _page_size(field, variables)
        output, items = field.output, 1
        while output.item is not None:
            output, items = output.item, items * _length(field, page)
        each = 1 + max((selection_cost(inner, page) for inner in output.selections.values()), default=0)
        if field.name == "log" or (field.name == "events" and items > 1):
            each += _LOG_ENTRY_COST
        return _own_cost(field) + items * each

    return _ROOT_FIELD_COST * len(root.fields) + selection_cost(root, 0)


def _page_size(field: Field, variables: VariableValues) -> int:
    first: int | None = get_argument_values(field.definition, field.nodes[0], variables).get("first")
    return _USUAL_PAGE if first is None else min(max(first, 0), _LONGEST_PAGE)


def _length(field: Field, page: int) -> int:
    is_page = "first" in field.definition.args or field.name in ("edges", "events")
    return page if is_page else _USUAL_LENGTHS.get(field.name, _USUAL_LENGTH)


def _own_cost(field: Field) -> int:
    is_free = field.read is not None or field.parent.name.startswith("__")
    has_version = any(argument.name.value == "version" for argument in field.nodes[0].arguments or ())
    replay = _REPLAY_COST if has_version or field.name in ("log", "events") else 0
    if (field.parent.name, field.name) == ("Player", "rating"):  # Any other `rating` is a number at hand.
        return _COSTLY_FIELDS["ratings"]
    return _COSTLY_FIELDS.get(field.name, 0 if is_free else _RESOLVER_COST) + replay
