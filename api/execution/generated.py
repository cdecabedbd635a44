"""A selection as one generated function, which builds its object in a single expression and has no loop.

The source is made of the templates here and of numbers. Keys, readers and serializers are passed to it as values,
so nothing that a client wrote is ever compiled.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import graphql
from graphql import GRAPHQL_MAX_INT, GRAPHQL_MIN_INT

from api.execution.serializers import REPEATABLE, Member, Serialize, usual_type

_MOST_SHAPES_KEPT = 256

_FUNCTION = """
def bind({parameters}):
    usual_types = set()

    def serialize(source):
        if type(source) not in usual_types:
            usual_types.add(usual_type(source))
        return {{{members}}}

    return serialize
"""
_PARAMETERS = "key{n}, read{n}, slowly{n}, item{n}"
_READ = "(value := read{n}(source))"
_ANY = "slowly{n}(READ)"
_LIST = "([*map(item{n}, value)] if value else []) if type(READ) in REPEATABLE else slowly{n}(value)"
_TEXT = "value if type(READ) is str else slowly{n}(value)"
_SCALARS: dict[object, str] = {
    graphql.GraphQLString: _TEXT,
    graphql.GraphQLID: _TEXT,
    graphql.GraphQLBoolean: "value if type(READ) is bool else slowly{n}(value)",
    graphql.GraphQLInt: f"value if type(READ) is int and {GRAPHQL_MIN_INT} <= value <= {GRAPHQL_MAX_INT} "
    "else slowly{n}(value)",
}


def for_object(members: Sequence[Member]) -> Serialize:
    """It gives what `serializers.for_object` does, in about half the time, and takes far longer to make."""
    bind = _binder(tuple(map(_template, members)))
    return bind(*(part for m in members for part in (m.key, m.read, m.serialize, m.serialize_item)))


def _template(member: Member) -> str:
    declared: Any = member.type
    nullable = graphql.get_nullable_type(declared)
    template = _LIST if member.serialize_item else _SCALARS.get(nullable, _ANY)
    if nullable is declared:
        template = f"None if READ is None else {template.replace('READ', 'value')}"
    return "key{n}: " + template.replace("READ", _READ)


@lru_cache(_MOST_SHAPES_KEPT)
def _binder(templates: tuple[str, ...]) -> Callable[..., Serialize]:
    source = _FUNCTION.format(
        parameters=", ".join(_PARAMETERS.format(n=n) for n in range(len(templates))),
        members=", ".join(template.format(n=n) for n, template in enumerate(templates)),
    )
    names: dict[str, Any] = {"usual_type": usual_type, "REPEATABLE": REPEATABLE}
    exec(compile(source, "<generated serializer>", "exec"), names)
    bind: Callable[..., Serialize] = names["bind"]
    return bind
