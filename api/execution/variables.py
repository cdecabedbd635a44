"""Coercing a request's variables. Plain scalars, which are nearly all of them, skip the general machinery."""

from collections.abc import Sequence
from typing import Any

import graphql
from graphql import (
    GRAPHQL_MAX_INT,
    GRAPHQL_MIN_INT,
    ArgumentNode,
    DocumentNode,
    GraphQLSchema,
    VariableDefinitionNode,
)
from graphql.execution.values import VariableValues, get_variable_values

from api.errors import BadRequest

_PYTHON_TYPES: dict[object, type] = {
    graphql.GraphQLString: str,
    graphql.GraphQLID: str,
    graphql.GraphQLBoolean: bool,
    graphql.GraphQLInt: int,
}
"""A value of just this Python type needs no coercion, if an Int is within its 32 bits."""
_MOST_ERRORS = 10


class VariableDefinitions:
    """Those of one operation, which has been validated."""

    def __init__(
        self, schema: GraphQLSchema, document: DocumentNode, nodes: Sequence[VariableDefinitionNode]
    ) -> None:
        self._schema = schema
        self._nodes = nodes
        self._python_types = {node.variable.name.value: _python_type(schema, node) for node in nodes}
        # graphql-core fills such a variable in from `VariableValues.sources`, which the shortcut leaves empty.
        self._needs_sources = _has_variable_in_literal(document)

    def coerce(self, given: dict[str, Any]) -> VariableValues:
        if self._needs_sources:
            return self._coerce_by_graphql_core(given)
        coerced = {}
        for name, python_type in self._python_types.items():
            coerced[name] = value = given.get(name)
            if type(value) is not python_type or (
                python_type is int and not GRAPHQL_MIN_INT <= given[name] <= GRAPHQL_MAX_INT
            ):
                return self._coerce_by_graphql_core(given)
        return VariableValues({}, coerced)

    def _coerce_by_graphql_core(self, given: dict[str, Any]) -> VariableValues:
        values = get_variable_values(self._schema, self._nodes, given, max_errors=_MOST_ERRORS)
        if isinstance(values, list):
            raise BadRequest(*values)
        return values


def _python_type(schema: GraphQLSchema, node: VariableDefinitionNode) -> type | None:
    declared: Any = graphql.type_from_ast(schema, node.type)
    return _PYTHON_TYPES.get(graphql.get_nullable_type(declared))


def _has_variable_in_literal(document: DocumentNode) -> bool:
    """As in `options: {deck: $deck}`, where the variable is only a part of its argument."""
    found = False

    class Finder(graphql.Visitor):
        def enter_variable(self, _node: Any, _key: Any, parent: Any, *_: Any) -> None:
            nonlocal found
            found |= not isinstance(parent, ArgumentNode | VariableDefinitionNode)

    graphql.visit(document, Finder())
    return found
