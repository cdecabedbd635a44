"""Variables and arguments. Plain scalars, which are nearly all of them, skip the libraries' general machinery."""

from collections.abc import Callable, Sequence
from typing import Any

import graphql
from graphql import FieldNode, GraphQLField, GraphQLSchema, VariableDefinitionNode, VariableNode
from graphql.execution.values import VariableValues, get_variable_values

from api.errors import BadRequest

Call = Callable[[Any, Any, VariableValues], Any]
"""Given the parent, the resolve info and the variables, it gives a field's value or an awaitable of it."""

_PLAIN = {"String": str, "ID": str, "Boolean": bool, "Int": int}
_MOST_ERRORS = 10


class Variables:
    """An operation's variable definitions."""

    def __init__(self, schema: GraphQLSchema, definitions: Sequence[VariableDefinitionNode]) -> None:
        self._schema = schema
        self._definitions = definitions
        self._plain = [
            (each.variable.name.value, _plain_type(graphql.type_from_ast(schema, each.type)))
            for each in definitions
        ]

    def coerced(self, given: dict[str, Any]) -> VariableValues:
        for name, plain in self._plain:
            value = given.get(name)
            if type(value) is not plain or (
                plain is int and not graphql.GRAPHQL_MIN_INT <= given[name] <= graphql.GRAPHQL_MAX_INT
            ):
                break
        else:
            return VariableValues({}, given)
        values = get_variable_values(self._schema, self._definitions, given, max_errors=_MOST_ERRORS)
        if isinstance(values, list):
            raise BadRequest(*values)
        return values


def call_of(definition: GraphQLField, node: FieldNode, resolver: Any) -> Call:
    """`resolver` is graphql-core's: the definition's `resolve`, or its `subscribe`."""

    def generally(source: Any, info: Any, variables: VariableValues) -> Any:
        try:
            arguments = graphql.get_argument_values(definition, node, variables)
        except graphql.GraphQLError as error:
            raise BadRequest(error) from None
        return resolver(source, info, **arguments)

    declared = definition.extensions.get("strawberry-definition")
    own = declared and declared.base_resolver
    given = {argument.name.value: argument.value for argument in node.arguments or ()}
    # On a subscription's field the function is `subscribe`, and `resolve` only hands on each event.
    if not (
        own
        and resolver is (definition.subscribe or definition.resolve)
        and own.self_parameter
        and own.info_parameter
        and all(
            isinstance(value, VariableNode) and _plain_type(definition.args[name].type)
            for name, value in given.items()
        )
    ):
        return generally

    python_names = {
        name: definition.args[name].extensions["strawberry-definition"].python_name for name in given
    }
    wanted = [
        (python_names[name], value.name.value)
        for name, value in given.items()
        if isinstance(value, VariableNode)
    ]
    function = own.wrapped_func

    def directly(source: Any, info: Any, variables: VariableValues) -> Any:
        """An argument that is left out takes the function's own default, which is where the schema's came from."""
        arguments = {parameter: variables.coerced.get(variable) for parameter, variable in wanted}
        if None in arguments.values():
            return generally(source, info, variables)
        return function(source, info=info, **arguments)

    return directly


def _plain_type(declared: Any) -> type | None:
    return _PLAIN.get(getattr(graphql.get_nullable_type(declared), "name", ""))
