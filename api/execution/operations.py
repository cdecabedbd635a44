"""A request made ready to run. Documents and plans are kept, so that a repeated one is only looked up."""

from collections import OrderedDict
from collections.abc import Sequence
from typing import Any, NamedTuple

import graphql
from graphql import (
    DirectiveNode,
    DocumentNode,
    GraphQLError,
    GraphQLSchema,
    OperationDefinitionNode,
    OperationType,
    VariableNode,
)
from graphql.execution.values import VariableValues

from api.errors import BadRequest
from api.execution.costs import cost_of
from api.execution.documents import checked_document, fragments_of
from api.execution.inputs import Variables
from api.execution.plans import Compiler, Field

MOST_DOCUMENTS_KEPT = 200
_MOST_PLANS_OF_A_DOCUMENT = 8
_LONGEST_DOCUMENT_KEPT = 20_000


class Plan:
    def __init__(self, fields: Sequence[Field], cost: int) -> None:
        self.fields = fields
        self.cost = cost
        self.last_rendered: tuple[object, object, str] = (None, None, "")
        """A feed's latest event, what else its text depends on, and that text. Like viewers wake together."""


class Operation(NamedTuple):
    kind: OperationType
    plan: Plan
    variables: VariableValues


class _Document:
    def __init__(self, schema: GraphQLSchema, node: DocumentNode) -> None:
        self._schema = schema
        self._node = node
        self._shaping = _shaping_variables(node)
        self._operations: dict[str | None, tuple[OperationDefinitionNode, Variables]] = {}
        self._plans: dict[tuple[object, ...], Plan] = {}

    def operation(self, name: str | None, given: dict[str, Any]) -> Operation:
        if name not in self._operations:
            found = graphql.get_operation_ast(self._node, name)
            if found is None:
                raise BadRequest("operationName must name one of the document's operations")
            self._operations[name] = found, Variables(self._schema, found.variable_definitions or ())
        definition, declared = self._operations[name]
        variables = declared.coerced(given)
        key = (name, *(repr(variables.coerced.get(each, ...)) for each in self._shaping))
        if key not in self._plans:
            if len(self._plans) >= _MOST_PLANS_OF_A_DOCUMENT:
                del self._plans[next(iter(self._plans))]
            self._plans[key] = self._plan(definition, variables)
        return Operation(definition.operation, self._plans[key], variables)

    def _plan(self, definition: OperationDefinitionNode, variables: VariableValues) -> Plan:
        root = self._schema.get_root_type(definition.operation)
        if root is None:
            raise BadRequest(f"the schema has no {definition.operation.value}")
        try:
            compiler = Compiler(self._schema, fragments_of(self._node), variables)
            fields = compiler.fields(root, [definition.selection_set])
            return Plan(fields, cost_of(fields, variables))
        except GraphQLError as error:
            raise BadRequest(error) from None


class Operations:
    def __init__(self, schema: GraphQLSchema) -> None:
        self._schema = schema
        self._documents: OrderedDict[str, _Document] = OrderedDict()

    def knows(self, query: str) -> bool:
        return query in self._documents

    def prepare(self, query: str, name: str | None, variables: dict[str, Any]) -> Operation:
        document = self._documents.pop(query, None) or _Document(
            self._schema, checked_document(self._schema, query)
        )
        if len(query) <= _LONGEST_DOCUMENT_KEPT:
            self._documents[query] = document
        if len(self._documents) > MOST_DOCUMENTS_KEPT:
            self._documents.popitem(last=False)
        return document.operation(name, variables)


def _shaping_variables(document: DocumentNode) -> list[str]:
    """The variables that a plan or its cost depends on: those of directives, and of `first`."""
    found = []

    class Finder(graphql.Visitor):
        def enter_argument(
            self, node: Any, _key: Any, _parent: Any, _path: Any, ancestors: list[Any]
        ) -> None:
            is_shaping = isinstance(ancestors[-1], DirectiveNode) or node.name.value == "first"
            if is_shaping and isinstance(node.value, VariableNode):
                found.append(node.value.name.value)

    graphql.visit(document, Finder())
    return sorted(set(found))
