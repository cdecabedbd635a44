"""What the executor reads from a schema's declarations: Strawberry's own, and a few of ours."""

from collections.abc import Callable, Mapping
from typing import Any, Self

from strawberry.schema.schema_converter import GraphQLCoreConverter
from strawberry.types.field import StrawberryField

SEQUENTIAL = "sequential"
"""A key of a field's `metadata`. If true, each call of its resolver is awaited before the next field begins.

Otherwise calls are awaited together, as under Strawberry, which lets a DataLoader batch them.
"""
HEAVY = "heavy"
"""A key of a field's `metadata`. If true, its value may be of any size, so it is resolved only in a heavy slot."""
RUNS_GAME_CODE = "runs game code"
"""A key of a `Derived` field's `metadata`. If true, reading it may be slow or endless."""
CURSOR = "cursor"
"""A key of a subscription's `metadata`: a function from an event to the number that a client resumes after."""
COMMITTED = "committed"
"""A key of a mutation's `metadata`: a function from its value to what a client must learn even if `data` is lost."""
TYPE_NAME = "type name"
"""A key of an interface's `extensions`: a pure function from a value to the name of its type.

Such an interface keeps the fast path, and only those of its types that a document names are compiled.
"""


class Derived(StrawberryField):
    """A field that is a pure function of its parent. It costs far less than a resolver."""

    read: Callable[[Any], Any]

    @classmethod
    def by(
        cls, read: Callable[[Any], Any], description: str, metadata: Mapping[str, object] = {}, **options: Any
    ) -> Self:
        """`options` are those of `StrawberryField`."""
        field = cls(description=description, metadata=metadata, **options)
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
