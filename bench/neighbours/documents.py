"""The costliest documents that the server accepts, worked out from the schema and the limits themselves."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import graphql

from api import limits
from api.errors import BadRequest
from api.execution.operations import Operations
from api.gateway.pricing import check_cost
from tests.support.schema import executable_schema as schema

Path = Sequence[str]
"""The fields from a root down, each as `Type.field`."""
Arguments = Mapping[str, str]
"""The text of each field's arguments, by `Type.field`."""

CYCLE = "Entry.match"
"""It is asked for only by itself, with all of the match but its log."""

ASKED_APART = ("Match.review", "Player.rating", "Player.ratings")
"""These have requests of their own. A review is NOT_READY at first, and a rating leads back to its player."""

_PAGE = re.compile(r"first: (\d+)")
_operations = Operations(schema)


def every_field() -> list[str]:
    types = (each for each in schema.type_map.values() if isinstance(each, graphql.GraphQLObjectType))
    return [f"{each.name}.{name}" for each in types if not each.name.startswith("__") for name in each.fields]


def fields_in(document: str) -> set[str]:
    found, types = set(), graphql.TypeInfo(schema)

    class Finder(graphql.Visitor):
        def enter_field(self, node: graphql.FieldNode, *_: object) -> None:
            found.add(f"{types.get_parent_type()}.{node.name.value}")

    graphql.visit(graphql.parse(document), graphql.TypeInfoVisitor(types, Finder()))
    return found


def paths_from(parent: Any, above: Path = ()) -> Iterator[Path]:
    """To every field beneath a type, but not round a cycle."""
    for name, field in getattr(parent, "fields", {}).items():
        path = (*above, f"{parent.name}.{name}")
        if path[-1] not in ASKED_APART:
            yield path
        if path[-1] not in (CYCLE, *ASKED_APART):
            yield from paths_from(graphql.get_named_type(field.type), path)


def costliest(path: Path, arguments: Arguments, aliases: int = limits.MOST_ALIASES) -> tuple[int, str]:
    """The path's last field, with all that is beneath it, under as many aliases as are legal. Gives its cost too.

    A page of the log that is too costly even once is shortened until it is not.
    """
    root = path[0].partition(".")[0].lower()

    def document(count: int) -> str:
        last = _whole(path[-1], arguments)
        text = " ".join(f"a{number}: {last}" for number in range(count))
        for field in reversed(path[:-1]):
            text = f"{_call(field, arguments)} {{ {text} }}"
        return f"{root} {'($position: JSON)' * ('$position' in text)} {{ {text} }}"

    paged = "Query.events" if path[0] == "Query.events" else "Match.log"
    page = _PAGE.search(arguments.get(paged, ""))
    if page and int(page[1]) > 1 and _cost_if_legal(document(1)) is None:
        shorter = _PAGE.sub(f"first: {int(page[1]) * 9 // 10}", arguments[paged])
        return costliest(path, {**arguments, paged: shorter}, aliases)
    return _largest_legal(document, aliases)


def costliest_to_validate() -> str:
    """Validation compares each pair of fields that have one name."""
    return _largest_legal(lambda count: "{ " + 'game(id: "duel") { id } ' * count + "}", limits.MOST_FIELDS)[
        1
    ]


def costliest_to_compile() -> str:
    """Each type of fact that a document names is compiled with every field that it asks of all of them."""
    details: Any = schema.type_map["FactDetails"]
    named = "".join(f"...on {each.name}{{name}}" for each in schema.get_possible_types(details))
    aliases = " ".join(f"a{n}:name" for n in range(limits.MOST_ALIASES))
    return f'{{ match(id: "") {{ log {{ facts {{ details {{ {aliases} {named} }} }} }} }} }}'


def costliest_introspection() -> str:
    types = "types { name description fields { name description type { fields { name description } } } }"
    return _largest_legal(
        lambda count: "{ __schema { " + " ".join(f"a{n}: {types}" for n in range(count)) + " } }",
        limits.MOST_ALIASES,
    )[1]


def _largest_legal(document: Callable[[int], str], most: int) -> tuple[int, str]:
    if (cost := _cost_if_legal(document(most))) is not None:
        return cost, document(most)
    found, low, high = None, 1, most - 1
    while low <= high:
        count = (low + high) // 2
        if (cost := _cost_if_legal(document(count))) is None:
            high = count - 1
        else:
            found, low = (cost, document(count)), count + 1
    if found is None:
        raise LookupError(f"not even this is legal: {document(1)}")
    return found


def _cost_if_legal(document: str) -> int | None:
    try:
        operation = _operations.prepare(document, None, {})
        check_cost(operation)
    except BadRequest:
        return None
    return operation.plan.cost


def _call(field: str, arguments: Arguments) -> str:
    name = field.partition(".")[2]
    return f"{name}({arguments[field]})" if field in arguments else name


def _whole(field: str, arguments: Arguments) -> str:
    """A field with everything beneath it, but for any that needs arguments and is given none."""
    parent, _, name = field.partition(".")
    owner: Any = schema.type_map[parent]
    if field == CYCLE:
        arguments = {**arguments, "Match.log": "first: 0"}
    return (
        f"{_call(field, arguments)} {_everything(graphql.get_named_type(owner.fields[name].type), arguments)}"
    )


def _everything(parent: Any, arguments: Arguments) -> str:
    if graphql.is_leaf_type(parent):
        return ""
    if graphql.is_union_type(parent):
        parts = [f"... on {member.name} {_everything(member, arguments)}" for member in parent.types]
        if parent.name == "DeviceCodeResult":
            parts[0] = parts[0].replace(" code ", " short: code ")  # `Refused.code` has another type.
    else:
        parts = [
            _whole(f"{parent.name}.{name}", arguments)
            for name, field in parent.fields.items()
            if f"{parent.name}.{name}" not in (CYCLE, *ASKED_APART)
            and (
                f"{parent.name}.{name}" in arguments
                or not any(map(graphql.is_required_argument, field.args.values()))
            )
        ]
    return f"{{ {' '.join(parts)} }}"
