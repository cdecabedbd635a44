"""A request made ready to run. Documents and plans are kept, so that a repeated one is only looked up."""

from collections import OrderedDict
from typing import Any, NamedTuple

import graphql
from graphql import (
    DirectiveNode,
    DocumentNode,
    GraphQLError,
    GraphQLSchema,
    OperationDefinitionNode,
    OperationType,
    Undefined,
    VariableNode,
)
from graphql.execution.values import VariableValues

from api.errors import BadRequest
from api.execution.costs import cost_of
from api.execution.documents import checked_document, fragments_of
from api.execution.plans import Compiler, Plan
from api.execution.supported import check_supported
from api.execution.variables import VariableDefinitions
from application import threads
from application.computing import compute

MOST_DOCUMENTS_KEPT = 200
MOST_TOKENS_KEPT = 30_000
"""In all of them. Each token leaves dozens of objects, which every full collection of garbage must walk."""
_MOST_PLANS_OF_A_DOCUMENT = 8
_LONGEST_DOCUMENT_KEPT = 20_000


class Operation(NamedTuple):
    kind: OperationType
    plan: Plan
    variables: VariableValues
    extensions: dict[str, Any] | None
    """The request's, for `Info.input_extensions`."""


class _Document:
    """A valid document, and the plans compiled from it so far."""

    def __init__(self, schema: GraphQLSchema, node: DocumentNode) -> None:
        self._schema = schema
        self._node = node
        self.tokens = node.token_count
        self._plan_variables = _plan_variables(node)
        self._operations: dict[str | None, tuple[OperationDefinitionNode, VariableDefinitions]] = {}
        self._plans: dict[tuple[object, ...], Plan] = {}

    def operation(
        self, name: str | None, given: dict[str, Any], extensions: dict[str, Any] | None
    ) -> Operation:
        if name not in self._operations:
            found = graphql.get_operation_ast(self._node, name)
            if found is None:
                raise BadRequest("operationName must name one of the document's operations")
            self._operations[name] = (
                found,
                VariableDefinitions(self._schema, self._node, found.variable_definitions or ()),
            )
        definition, declared = self._operations[name]
        variables = declared.coerce(given)
        key = [name]
        for each in self._plan_variables:
            key.append(repr(variables.coerced.get(each, Undefined)))
        plan = self._plans.get(tuple(key))
        if plan is None:
            if len(self._plans) >= _MOST_PLANS_OF_A_DOCUMENT:
                del self._plans[next(iter(self._plans))]
            plan = self._plans[tuple(key)] = self._plan(definition, variables)
        return Operation(definition.operation, plan, variables, extensions)

    def _plan(self, definition: OperationDefinitionNode, variables: VariableValues) -> Plan:
        root = self._schema.get_root_type(definition.operation)
        if root is None:
            raise BadRequest(f"the schema has no {definition.operation.value}")
        fragments = fragments_of(self._node)
        try:
            selection = Compiler(self._schema, fragments, variables).selection(
                root, [definition.selection_set]
            )
            return Plan(self._schema, definition, fragments, selection, cost_of(selection, variables))
        except GraphQLError as error:
            raise BadRequest(error) from None


class Operations:
    """Prepares the requests to one schema, and keeps the documents that were used last."""

    def __init__(self, schema: GraphQLSchema) -> None:
        check_supported(schema)
        self._schema = schema
        self._documents: OrderedDict[str, _Document] = OrderedDict()

    def knows(self, query: str) -> bool:
        return query in self._documents

    def prepare(
        self,
        query: str,
        name: str | None,
        variables: dict[str, Any],
        extensions: dict[str, Any] | None = None,
    ) -> Operation:
        if (document := self._documents.get(query)) is not None:
            self._documents.move_to_end(query)
        else:
            document = _Document(self._schema, checked_document(self._schema, query))
            self._keep(query, document)
        return document.operation(name, variables, extensions)

    async def prepare_on_a_thread(
        self, query: str, name: str | None, variables: dict[str, Any], extensions: dict[str, Any] | None
    ) -> Operation:
        """For a new document that is long: validating and compiling one can take a fifth of a second."""

        def compiled() -> tuple[_Document, Operation]:
            document = _Document(self._schema, checked_document(self._schema, query))
            return document, document.operation(name, variables, extensions)

        document, operation = await compute(threads.READING, compiled)
        self._keep(query, document)
        return operation

    def _keep(self, query: str, document: _Document) -> None:
        if len(query) > _LONGEST_DOCUMENT_KEPT:
            return
        self._documents[query] = document
        tokens = sum(each.tokens for each in self._documents.values())
        while len(self._documents) > MOST_DOCUMENTS_KEPT or tokens > MOST_TOKENS_KEPT:
            tokens -= self._documents.popitem(last=False)[1].tokens


def _plan_variables(document: DocumentNode) -> list[str]:
    """The variables that a plan or its cost depends on: those of directives, and of `first`."""
    found = []

    class Finder(graphql.Visitor):
        def enter_argument(
            self, node: Any, _key: Any, _parent: Any, _path: Any, ancestors: list[Any]
        ) -> None:
            affects_plan = isinstance(ancestors[-1], DirectiveNode) or node.name.value == "first"
            if affects_plan and isinstance(node.value, VariableNode):
                found.append(node.value.name.value)

    graphql.visit(document, Finder())
    return sorted(set(found))
