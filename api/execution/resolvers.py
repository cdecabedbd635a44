"""How a field gets its value.

The rule is to call the resolver that Strawberry built, which converts arguments, checks permissions and runs
field extensions. There are two shortcuts, for fields on which it would have none of that to do.
"""

from collections.abc import Callable
from operator import attrgetter
from typing import Any

import graphql
import strawberry
from graphql import FieldNode, GraphQLField, VariableNode
from graphql.execution.values import VariableValues
from strawberry.types.arguments import StrawberryArgument
from strawberry.types.base import StrawberryOptional
from strawberry.types.field import StrawberryField

from api.errors import BadRequest
from api.execution.declarations import Derived, declaration_of

Read = Callable[[Any], Any]
"""Given the parent, it gives a field's value. It has no side effects, so it may be called twice."""
Resolve = Callable[[Any, Any, VariableValues], Any]
"""Given the parent, the resolve info and the variables, it gives a field's value or an awaitable of it."""

_PLAIN_ARGUMENTS = (str, int, bool, strawberry.ID)
"""Strawberry hands these to a resolver as they are."""


def reader_of(definition: GraphQLField) -> Read | None:
    """The first shortcut: a field that only reads its parent needs no resolver and no info."""
    declared = declaration_of(definition)
    if declared is None or not declared.is_basic_field:
        return None
    if type(declared) is Derived:
        return declared.read
    if type(declared) is StrawberryField and declared.default_resolver is getattr:
        return attrgetter(declared.python_name)
    return None


def resolver_of(definition: GraphQLField, node: FieldNode, info_class: type[strawberry.Info]) -> Resolve:
    """The second shortcut: a method whose arguments are all plain variables is called directly."""
    through_strawberry = _with_arguments(definition.resolve, definition, node)
    variable_names = _plain_variables(definition, node)
    declared = declaration_of(definition)
    if variable_names is None or not _is_plain_method(declared):
        return through_strawberry
    method = declared.base_resolver.wrapped_func

    def directly(source: Any, info: Any, variables: VariableValues) -> Any:
        arguments = {"info": info_class(_raw_info=info, _field=declared)}
        for parameter, name in variable_names.items():
            value = variables.coerced.get(name)
            if value is None:  # Null and absent differ, and either may be an error.
                return through_strawberry(source, info, variables)
            arguments[parameter] = value
        return method(source, **arguments)

    return directly


def subscriber_of(definition: GraphQLField, node: FieldNode) -> Resolve:
    """What opens a subscription's stream of events. It runs only once, so it has no shortcut."""
    return _with_arguments(definition.subscribe, definition, node)


def may_read_context(definition: GraphQLField) -> bool:
    """False if the field's value can depend only on its parent and its arguments."""
    declared = declaration_of(definition)
    if declared is None or declared.is_subscription or reader_of(definition):
        return False
    return not _is_plain_resolver(declared) or declared.base_resolver.info_parameter is not None


def _with_arguments(resolver: Any, definition: GraphQLField, node: FieldNode) -> Resolve:
    def resolve(source: Any, info: Any, variables: VariableValues) -> Any:
        try:
            arguments = graphql.get_argument_values(definition, node, variables)
        except graphql.GraphQLError as error:
            raise BadRequest(error) from None
        return resolver(source, info, **arguments)

    return resolve


def _is_plain_resolver(declared: Any) -> bool:
    """Permission classes are among a field's `extensions`."""
    return type(declared) is StrawberryField and bool(declared.base_resolver) and not declared.extensions


def _is_plain_method(declared: Any) -> bool:
    """Whether it is called as `method(self, info=info, **arguments)`, with nothing around it."""
    if not _is_plain_resolver(declared) or declared.is_subscription:
        return False
    resolver = declared.base_resolver
    reserved = [each.name for each in resolver.reserved_parameters.values() if each is not None]
    return sorted(reserved) == ["info", "self"]


def _plain_variables(definition: GraphQLField, node: FieldNode) -> dict[str, str] | None:
    """The variable for each Python parameter that is given. None if any argument needs converting.

    A parameter that is left out takes the method's own default, which is where the schema's came from.
    """
    given = {argument.name.value: argument.value for argument in node.arguments or ()}
    variable_names = {}
    for name, argument in definition.args.items():
        declared, value = declaration_of(argument), given.get(name)
        if declared is None:
            return None
        if isinstance(value, VariableNode) and _is_plain(declared):
            variable_names[declared.python_name] = value.name.value
        elif value is not None or not (declared.default is None or _is_plain(declared)):
            return None
    return variable_names


def _is_plain(argument: StrawberryArgument) -> bool:
    declared = argument.type
    # `Maybe` is a subclass of StrawberryOptional, and wraps its value.
    return (declared.of_type if type(declared) is StrawberryOptional else declared) in _PLAIN_ARGUMENTS
