"""Parsing and validating a document, within limits that are checked before any costly step."""

from collections import Counter
from collections.abc import Iterator
from math import comb

import graphql
from graphql import (
    DocumentNode,
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    GraphQLError,
    GraphQLSchema,
    InlineFragmentNode,
    OperationDefinitionNode,
    SelectionSetNode,
)
from strawberry.schema.validation_rules.maybe_null import MaybeNullValidationRule
from strawberry.schema.validation_rules.one_of import OneOfInputValidationRule

from api import limits
from api.errors import BadRequest

_MOST_ERRORS = 10
_RULES = (*graphql.specified_rules, MaybeNullValidationRule, OneOfInputValidationRule)


def checked_document(schema: GraphQLSchema, query: str) -> DocumentNode:
    try:
        document = graphql.parse(query, max_tokens=limits.MOST_TOKENS)
        _SizeCheck(document).check()
        if errors := graphql.validate(schema, document, _RULES, max_errors=_MOST_ERRORS):
            raise BadRequest(*errors)
    except GraphQLError as error:
        raise BadRequest(error) from None
    except RecursionError:
        raise BadRequest("the document is nested too deeply") from None
    return document


def fragments_of(document: DocumentNode) -> dict[str, FragmentDefinitionNode]:
    return {
        each.name.value: each for each in document.definitions if isinstance(each, FragmentDefinitionNode)
    }


class _SizeCheck:
    """Measures a document with its fragments spread out, and stops as soon as it is over a limit."""

    def __init__(self, document: DocumentNode) -> None:
        self._document = document
        self._fragments = fragments_of(document)
        self._spread: set[str] = set()
        self._counts: Counter[str] = Counter()

    def check(self) -> None:
        for definition in self._document.definitions:
            if isinstance(definition, OperationDefinitionNode):
                self._measure([(definition.selection_set, ())], depth=1)
        # Validation refuses an unused or repeated fragment, but only after reading it, so those count too.
        for fragment in self._document.definitions:
            if isinstance(fragment, FragmentDefinitionNode):
                name = fragment.name.value
                if name not in self._spread or self._fragments[name] is not fragment:
                    self._measure([(fragment.selection_set, (name,))], depth=1)

    def _measure(self, merged: list[tuple[SelectionSetNode, tuple[str, ...]]], depth: int) -> None:
        if depth > limits.DEEPEST_SELECTION:
            raise BadRequest(f"selections may be nested at most {limits.DEEPEST_SELECTION} deep")
        by_key: dict[str, list[tuple[FieldNode, tuple[str, ...]]]] = {}
        for selections, within in merged:
            for field, inside in self._fields(selections, within):
                by_key.setdefault((field.alias or field.name).value, []).append((field, inside))
        for fields in by_key.values():
            self._count("pairs of fields with one name", limits.MOST_COMPARISONS, comb(len(fields), 2))
            if inner := [(field.selection_set, inside) for field, inside in fields if field.selection_set]:
                self._measure(inner, depth + 1)

    def _fields(
        self, selections: SelectionSetNode, within: tuple[str, ...]
    ) -> Iterator[tuple[FieldNode, tuple[str, ...]]]:
        """Each field, and the fragments that it lies within. Validation refuses a cycle of those."""
        for selection in selections.selections:
            self._count("fields", limits.MOST_FIELDS)
            if isinstance(selection, FieldNode):
                if selection.alias:
                    self._count("aliases", limits.MOST_ALIASES)
                yield selection, within
            elif isinstance(selection, InlineFragmentNode):
                yield from self._fields(selection.selection_set, within)
            elif isinstance(selection, FragmentSpreadNode):
                name = selection.name.value
                if name in self._fragments and name not in within:
                    self._spread.add(name)
                    yield from self._fields(self._fragments[name].selection_set, (*within, name))

    def _count(self, what: str, most: int, amount: int = 1) -> None:
        self._counts[what] += amount
        if self._counts[what] > most:
            raise BadRequest(f"a document may have at most {most} {what}, with its fragments spread out")
