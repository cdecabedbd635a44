"""An operation compiled for its types: which fields to read, in what order, and how to finish each value."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from types import NoneType
from typing import Any

import graphql
from graphql import (
    GRAPHQL_MAX_INT,
    GRAPHQL_MIN_INT,
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    GraphQLField,
    GraphQLNamedType,
    GraphQLObjectType,
    GraphQLSchema,
    InlineFragmentNode,
    SelectionSetNode,
)
from graphql.execution.values import VariableValues

from api.execution.inputs import Call, call_of
from api.schema.fields import Derived

Finish = Callable[[Any], Any]

_AS_THEY_ARE = {"String": str, "ID": str, "Boolean": bool}
"""Scalars whose values, when of this Python type, need no coercion."""


@dataclass(slots=True)
class Shape:
    """What to make of one value: a leaf, a list of `item`, or an object with `fields` by the name of its type."""

    type: GraphQLNamedType
    required: bool
    item: "Shape | None" = None
    fields: Mapping[str, Sequence["Field"]] = field(default_factory=dict)
    finish: Finish | None = None
    """Set if no resolver lies beneath. It finishes the whole value at once, and raises at any fault."""


@dataclass(slots=True)
class Field:
    key: str
    name: str
    nodes: Sequence[FieldNode]
    definition: GraphQLField
    parent: GraphQLObjectType
    shape: Shape
    read: Finish | None
    """Set if the field is a plain function of its parent, and has no resolver."""
    call: Call


class Compiler:
    """`variables` settle only @skip and @include, so a plan serves every request that agrees on those."""

    def __init__(
        self,
        schema: GraphQLSchema,
        fragments: Mapping[str, FragmentDefinitionNode],
        variables: VariableValues,
    ) -> None:
        self._schema = schema
        self._fragments = fragments
        self._variables = variables

    def fields(self, parent: GraphQLObjectType, selections: Sequence[SelectionSetNode]) -> list[Field]:
        by_key: dict[str, list[FieldNode]] = {}
        spread: set[str] = set()
        for node in (node for each in selections for node in self._collected(parent, each, spread)):
            by_key.setdefault((node.alias or node.name).value, []).append(node)
        return [self._field(parent, key, nodes) for key, nodes in by_key.items()]

    def _field(self, parent: GraphQLObjectType, key: str, nodes: list[FieldNode]) -> Field:
        name = nodes[0].name.value
        definition = self._schema.get_field(parent, name)
        if definition is None:
            raise LookupError(f"validation let {parent.name}.{name} through")
        shape = self._shape(definition.type, [node.selection_set for node in nodes if node.selection_set])
        read = (lambda _: parent.name) if name == "__typename" else _reader(definition)
        return Field(
            key,
            name,
            nodes,
            definition,
            parent,
            shape,
            read,
            call_of(definition, nodes[0], definition.resolve),
        )

    def _shape(self, declared: Any, selections: list[SelectionSetNode]) -> Shape:
        inner: Any = graphql.get_nullable_type(declared)
        named: Any = graphql.get_named_type(inner)
        shape = Shape(named, required=inner is not declared)
        if graphql.is_list_type(inner):
            shape.item = self._shape(inner.of_type, selections)
            finish = _each(shape.item.finish) if shape.item.finish else None
        elif graphql.is_leaf_type(inner):
            finish = _leaf(inner)
        else:
            possible = self._schema.get_possible_types(inner) if graphql.is_abstract_type(inner) else [inner]
            shape.fields = {each.name: self.fields(each, selections) for each in possible}
            finish = None if graphql.is_abstract_type(inner) else _object(shape.fields[inner.name])
        shape.finish = finish if finish is None or shape.required else _or_null(finish)
        return shape

    def _collected(
        self, parent: GraphQLObjectType, selections: SelectionSetNode, spread: set[str]
    ) -> Iterator[FieldNode]:
        for selection in selections.selections:
            if not self._is_included(selection):
                continue
            if isinstance(selection, FieldNode):
                yield selection
            elif isinstance(selection, InlineFragmentNode):
                if self._applies(selection, parent):
                    yield from self._collected(parent, selection.selection_set, spread)
            elif isinstance(selection, FragmentSpreadNode) and selection.name.value not in spread:
                spread.add(selection.name.value)
                if self._applies(fragment := self._fragments[selection.name.value], parent):
                    yield from self._collected(parent, fragment.selection_set, spread)

    def _is_included(self, selection: Any) -> bool:
        skip = graphql.get_directive_values(graphql.GraphQLSkipDirective, selection, self._variables)
        include = graphql.get_directive_values(graphql.GraphQLIncludeDirective, selection, self._variables)
        return not (skip and skip["if"]) and not (include and not include["if"])

    def _applies(
        self, fragment: InlineFragmentNode | FragmentDefinitionNode, parent: GraphQLObjectType
    ) -> bool:
        if fragment.type_condition is None:
            return True
        condition: Any = self._schema.get_type(fragment.type_condition.name.value)
        return condition is parent or (
            graphql.is_abstract_type(condition) and self._schema.is_sub_type(condition, parent)
        )


def _reader(definition: GraphQLField) -> Finish | None:
    declared = definition.extensions.get("strawberry-definition")
    if declared is None or not declared.is_basic_field:
        return None
    return declared.read if isinstance(declared, Derived) else attrgetter(declared.python_name)


def _leaf(leaf: Any) -> Finish:
    coerce, as_it_is, is_int = leaf.coerce_output_value, _AS_THEY_ARE.get(leaf.name), leaf.name == "Int"

    def finish(value: Any) -> Any:
        if type(value) is as_it_is or (
            is_int and type(value) is int and GRAPHQL_MIN_INT <= value <= GRAPHQL_MAX_INT
        ):
            return value
        if value is None:
            raise TypeError(f"a {leaf.name} is missing")
        return coerce(value)

    return finish


def _each(finish: Finish) -> Finish:
    return lambda values: list(map(finish, values))


def _or_null(finish: Finish) -> Finish:
    return lambda value: None if value is None else finish(value)


def _object(fields: Sequence[Field]) -> Finish | None:
    parts = [
        (each.key, each.read, _ready_types(each.shape), each.shape.finish)
        for each in fields
        if each.read and each.shape.finish
    ]
    if len(parts) < len(fields):
        return None

    def finish(source: Any) -> dict[str, Any]:
        if source is None:
            raise TypeError("an object is missing")
        data = {}
        for key, read, ready, finish_value in parts:
            value = read(source)
            data[key] = value if type(value) in ready else finish_value(value)
        return data

    return finish


def _ready_types(shape: Shape) -> frozenset[type | None]:
    """The Python types of values that need no finishing, and so no call."""
    as_it_is = None if shape.item else _AS_THEY_ARE.get(shape.type.name)
    return frozenset([as_it_is] if shape.required else [as_it_is, NoneType])
