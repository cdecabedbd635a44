"""Where a value lies in a response, and what a resolver is told of it."""

from dataclasses import dataclass
from typing import Any

from graphql import (
    FieldNode,
    FragmentDefinitionNode,
    GraphQLOutputType,
    GraphQLSchema,
    OperationDefinitionNode,
)
from graphql.pyutils import Path
from strawberry.execution import optimized_is_awaitable

from api.execution.operations import Operation
from api.execution.plans import Field, Output, Parent


@dataclass(slots=True)
class Position:
    """The place of one value: a field of an object, or an item of that field's list."""

    parent: "Position | None"
    container: Any
    """The dict or list of the response that holds the value, under `key`."""
    key: str | int
    field: Field
    output: Output

    @property
    def path(self) -> Path:
        type_name = self.field.parent.name if isinstance(self.key, str) else None
        return Path(self.parent.path if self.parent else None, self.key, type_name)


@dataclass(slots=True)
class ResolveInfo:
    """Stands in for graphql-core's, which `strawberry.Info` wraps. Most of it is worked out only if it is read."""

    context: Any
    root_value: Any
    _operation: Operation
    _position: Position

    is_awaitable = staticmethod(optimized_is_awaitable)

    @property
    def schema(self) -> GraphQLSchema:
        return self._operation.plan.schema

    @property
    def operation(self) -> OperationDefinitionNode:
        return self._operation.plan.operation

    @property
    def fragments(self) -> dict[str, FragmentDefinitionNode]:
        return dict(self._operation.plan.fragments)

    @property
    def variable_values(self) -> dict[str, Any]:
        return self._operation.variables.coerced

    @property
    def operation_extensions(self) -> dict[str, Any] | None:
        return self._operation.extensions

    @property
    def field_name(self) -> str:
        return self._position.field.name

    @property
    def field_nodes(self) -> list[FieldNode]:
        return self._position.field.nodes

    @property
    def parent_type(self) -> Parent:
        return self._position.field.parent

    @property
    def return_type(self) -> GraphQLOutputType:
        return self._position.field.definition.type

    @property
    def path(self) -> Path:
        """The field's, even when it is the type of one of its items that is being decided."""
        position = self._position
        while isinstance(position.key, int) and position.parent:
            position = position.parent
        return position.path
