"""The GraphQL type of a fact's field, from its Python annotation. What GraphQL cannot say stays JSON."""

from collections.abc import Iterable
from types import GenericAlias
from typing import Any

from msgspec import inspect

from api.schema.fields import JSON

ANY_JSON: Any = JSON | None

_SCALARS: dict[type[inspect.Type], type] = {
    inspect.BoolType: bool,
    inspect.FloatType: float,
    inspect.IntType: int,
    inspect.StrType: str,
}


def value_type(annotation: object) -> Any:
    """As Strawberry takes it."""
    try:
        return _converted(inspect.type_info(annotation))
    except Exception:
        return ANY_JSON


def _converted(declared: inspect.Type) -> Any:
    match declared:
        case inspect.Metadata(type=inner):
            return _converted(inner)
        case inspect.UnionType(types=members):
            common = _common(_converted(each) for each in members if not isinstance(each, inspect.NoneType))
            return common | None if declared.includes_none else common
        case inspect.CollectionType(item_type=item):
            return _list_of(_converted(item))
        case inspect.TupleType(item_types=items):
            return _list_of(_common(map(_converted, items)))
        case inspect.LiteralType(values=values):
            return _of_values(values)
        case inspect.EnumType(cls=members):
            return _of_values(member.value for member in members)
    return _SCALARS.get(type(declared), ANY_JSON)


def _of_values(values: Iterable[object]) -> Any:
    """No enum is made of them, so a later version of the rules can add one without breaking a client."""
    return _common(type(value) if type(value) in _SCALARS.values() else ANY_JSON for value in values)


def _common(types: Iterable[Any]) -> Any:
    distinct = set(types)
    return distinct.pop() if len(distinct) == 1 else ANY_JSON


def _list_of(item: Any) -> Any:
    return GenericAlias(list, (item,))
