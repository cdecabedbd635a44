"""A feature of Strawberry that the executor would ignore stops the server from starting, and is named."""

import dataclasses

import pytest
import strawberry
from graphql import DirectiveLocation
from strawberry.directive import DirectiveValue
from strawberry.extensions import QueryDepthLimiter, SchemaExtension
from strawberry.schema.config import StrawberryConfig
from strawberry.schema.exception_handlers import ExceptionHandler
from strawberry.schema.schema import StrawberryGraphQLCoreExecutionContext

from api import app
from api.execution.supported import UnsupportedSchema


@strawberry.type
class Query:
    value: int


@strawberry.type
class Problem:
    message: str


@strawberry.type
class Slow:
    value: int

    @classmethod
    async def is_type_of(cls, value, info):
        return True


@strawberry.type
class Names:
    @strawberry.field
    def person(self, first: str) -> str:
        return first


@strawberry.directive(locations=[DirectiveLocation.FIELD])
def upper(value: DirectiveValue[str]) -> str:
    return value.upper()


class Handler(ExceptionHandler):
    exception_type = ValueError
    error_type = Problem

    def handle(self, exception, *, field, info):
        return Problem(message=str(exception))


class OwnContext(StrawberryGraphQLCoreExecutionContext):
    pass


class Quiet(strawberry.Schema):
    def process_errors(self, errors, execution_context=None):
        pass


@dataclasses.dataclass
class LaterConfig(StrawberryConfig):
    brand_new: bool = True


def configured(**settings):
    return strawberry.Schema(Query, config=StrawberryConfig(**settings))


REFUSED = {
    "`extensions` in the Schema": lambda: strawberry.Schema(Query, extensions=[lambda: QueryDepthLimiter(3)]),
    "`directives` in the Schema": lambda: strawberry.Schema(Query, directives=[upper]),
    "`exception_handlers` in the Schema": lambda: strawberry.Schema(Query, exception_handlers=[Handler()]),
    "`execution_context_class` in the Schema": lambda: strawberry.Schema(
        Query, execution_context_class=OwnContext
    ),
    "a subclass of Schema (process_errors) in Quiet": lambda: Quiet(Query),
    "`disable_field_suggestions` in the StrawberryConfig": lambda: configured(disable_field_suggestions=True),
    "`batching_config` in the StrawberryConfig": lambda: configured(batching_config={"max_operations": 2}),
    "`enable_experimental_incremental_execution` in the StrawberryConfig": lambda: configured(
        enable_experimental_incremental_execution=True
    ),
    "`brand_new` in the StrawberryConfig": lambda: strawberry.Schema(Query, config=LaterConfig()),
    "an asynchronous `is_type_of` in Slow": lambda: strawberry.Schema(Query, types=[Slow]),
    "an argument `first` that is no Int in Names.person": lambda: strawberry.Schema(Names),
    "a field that is no `strawberry.subscription` in Problem.message": lambda: strawberry.Schema(
        Query, subscription=Problem
    ),
}


@pytest.fixture
def refusal_of():
    def start(schema):
        with pytest.raises(UnsupportedSchema) as refused:
            app.create_app(schema._schema, running=None)
        return str(refused.value)

    return start


@pytest.mark.parametrize("use", REFUSED)
def test_the_refusal_names_the_feature_and_its_place(refusal_of, use):
    assert refusal_of(REFUSED[use]()) == f"api.execution does not support {use}"


@pytest.mark.parametrize(
    "hook", [name for name in vars(SchemaExtension) if name.startswith(("on_", "res", "get_"))]
)
def test_a_schema_extension_is_refused_whatever_its_hook(refusal_of, hook):
    extension = type("Extension", (SchemaExtension,), {hook: lambda *_: None})

    assert "`extensions` in the Schema" in refusal_of(strawberry.Schema(Query, extensions=[extension]))


def test_federation_is_refused(refusal_of):
    assert "a subclass of Schema" in refusal_of(strawberry.federation.Schema(Query))
