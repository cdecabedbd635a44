"""What the executor reads from a schema's declarations: Strawberry's own, and two of ours."""

from collections.abc import Callable
from typing import Any, Self

from strawberry.schema.schema_converter import GraphQLCoreConverter
from strawberry.types.field import StrawberryField

SEQUENTIAL = "sequential"
"""A key of a field's `metadata`. If true, each call of its resolver is awaited before the next field begins.

Otherwise calls are awaited together, as under Strawberry, which lets a DataLoader batch them.
"""


class Derived(StrawberryField):
    """A field that is a pure function of its parent. It costs far less than a resolver."""

    read: Callable[[Any], Any]

    @classmethod
    def by(cls, read: Callable[[Any], Any], description: str) -> Self:
        field = cls(description=description)
        field.read = read
        return field

    def __copy__(self) -> Self:
        """Strawberry copies the fields of a generic type for each use of it."""
        field = super().__copy__()
        field.read = self.read
        return field

    def get_result(self, source: Any, info: Any, args: list[Any], kwargs: Any) -> Any:
        return self.read(source)


def declaration_of(element: Any) -> Any:
    """Strawberry's object behind a graphql-core schema, type, field or argument. None for introspection's."""
    return element.extensions.get(GraphQLCoreConverter.DEFINITION_BACKREF)
