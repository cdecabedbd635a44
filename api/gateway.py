"""The one way from any transport into the schema: parse and validate once, execute, and mask errors."""

from collections.abc import AsyncGenerator, Iterable
from contextlib import aclosing
from functools import lru_cache
from inspect import isawaitable
from typing import Any

import graphql
import strawberry
from graphql import DocumentNode, GraphQLError
from strawberry.schema.exceptions import InvalidOperationTypeError
from strawberry.types.execution import ExecutionResult, PreExecutionError
from strawberry.types.graphql import OperationType

from api.errors import about_the_request, masked

_MOST_DOCUMENTS_KEPT = 500


class _Rejected(Exception):
    def __init__(self, *errors: GraphQLError) -> None:
        self.result = PreExecutionError(None, [about_the_request(error) for error in errors])


class Gateway(strawberry.Schema):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._document = lru_cache(_MOST_DOCUMENTS_KEPT)(self._validated)

    async def execute(
        self,
        query: str | None,
        variable_values: dict[str, Any] | None = None,
        context_value: Any = None,
        root_value: Any = None,
        operation_name: str | None = None,
        allowed_operation_types: Iterable[OperationType] | None = None,
        operation_extensions: dict[str, Any] | None = None,
    ) -> ExecutionResult:
        allowed = set(allowed_operation_types or OperationType) - {OperationType.SUBSCRIPTION}
        results = self._results(query, variable_values, context_value, operation_name, allowed)
        async with aclosing(results):
            return await anext(results)

    async def stream(
        self,
        query: str | None,
        variable_values: dict[str, Any] | None = None,
        context_value: Any = None,
        root_value: Any = None,
        operation_name: str | None = None,
        operation_extensions: dict[str, Any] | None = None,
        allowed_operation_types: Iterable[OperationType] | None = None,
    ) -> AsyncGenerator[ExecutionResult, None]:
        allowed = set(allowed_operation_types or OperationType)
        return self._results(query, variable_values, context_value, operation_name, allowed)

    async def _results(
        self, query: object, variables: Any, context: Any, name: str | None, allowed: set[OperationType]
    ) -> AsyncGenerator[ExecutionResult, None]:
        try:
            if not isinstance(query, str):
                raise _Rejected(GraphQLError("the request has no query"))
            document = self._document(query)
            operation = graphql.get_operation_ast(document, name)
            if operation is None:
                raise _Rejected(GraphQLError("operationName must name one of the document's operations"))
        except _Rejected as rejected:
            yield rejected.result
            return
        kind = OperationType(operation.operation.value)
        if kind not in allowed:
            raise InvalidOperationTypeError(kind)
        run: Any = graphql.subscribe if kind is OperationType.SUBSCRIPTION else graphql.execute
        outcome = run(
            self._schema, document, context_value=context, variable_values=variables, operation_name=name
        )
        if isawaitable(outcome):
            outcome = await outcome
        if isinstance(outcome, graphql.ExecutionResult):
            yield _masked(outcome)
            return
        try:
            async with aclosing(outcome):
                async for result in outcome:
                    yield _masked(result)
        except Exception as error:
            yield ExecutionResult(None, [masked(graphql.located_error(error))])

    def _validated(self, query: str) -> DocumentNode:
        try:
            document = graphql.parse(query)
        except GraphQLError as error:
            raise _Rejected(error) from None
        if errors := graphql.validate(self._schema, document):
            raise _Rejected(*errors)
        return document


def _masked(result: graphql.ExecutionResult) -> ExecutionResult:
    if result.errors and result.errors[0].path is None:
        return _Rejected(*result.errors).result
    return ExecutionResult(result.data, [masked(error) for error in result.errors] if result.errors else None)
