"""An operation compiled for its types: which fields to resolve, in what order, and what to make of each value."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import graphql
from graphql import (
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    GraphQLField,
    GraphQLInterfaceType,
    GraphQLNamedType,
    GraphQLObjectType,
    GraphQLSchema,
    InlineFragmentNode,
    OperationDefinitionNode,
    SelectionSetNode,
)
from graphql.execution.values import VariableValues

from api.execution import serializers
from api.execution.declarations import HEAVY, RUNS_GAME_CODE, SEQUENTIAL, TYPE_NAME, declaration_of
from api.execution.resolvers import Read, Resolve, may_read_context, reader_of, resolver_of
from api.execution.serializers import Member, Serialize

_LONGEST_KEY_OF_THE_FAST_PATH = 64
"""The fast path's bytes are counted only when it is done, and a long alias in a long list would make too many."""

Parent = GraphQLObjectType | GraphQLInterfaceType


@dataclass(slots=True, eq=False)
class Output:
    """What to make of one value: a leaf, a list of `item`, or an object with a selection for each possible type."""

    type: GraphQLNamedType
    required: bool
    item: "Output | None" = None
    selections: Mapping[str, "Selection"] = field(default_factory=dict)
    by_class: Mapping[object, "Selection"] = field(default_factory=dict)
    """For a union, the selection for an instance of each member's own class, which needs no search."""
    selection_for: Callable[[Any], "Selection"] | None = None
    """Set if a value alone tells its type. Types that the document does not name share the interface's selection."""
    serialize: Serialize | None = None
    """Set if no resolver lies beneath, and no type has to be searched for."""
    is_bounded: bool = False
    """Whether no list and no game's code lies beneath, so that the document alone bounds the work."""


@dataclass(slots=True, eq=False)
class Field:
    key: str
    """Its alias, or else its name."""
    name: str
    nodes: list[FieldNode]
    definition: GraphQLField
    parent: Parent
    output: Output
    read: Read | None
    """Set if the field only reads its parent. `resolve` is then not called."""
    resolve: Resolve
    serialize: Serialize | None
    """From the parent to this field's JSON. Set if there is no resolver here or beneath."""
    metadata: Mapping[str, Any]
    is_sequential: bool
    """Whether an awaitable value is awaited at once, or together with others."""
    is_heavy: bool
    runs_game_code: bool
    is_bounded: bool


@dataclass(slots=True, eq=False)
class Selection:
    """The fields that are asked of one object type."""

    type: Parent
    fields: Sequence[Field]
    serialize: Serialize | None
    """Set if no resolver lies beneath."""
    context_readers: frozenset[str]
    """The fields, here or beneath, that may read the context, each as `Type.field`."""
    is_bounded: bool


@dataclass(slots=True, eq=False, weakref_slot=True)
class Plan:
    schema: GraphQLSchema
    operation: OperationDefinitionNode
    fragments: Mapping[str, FragmentDefinitionNode]
    root: Selection
    cost: int


class Compiler:
    """`variables` settle only @skip and @include, so a plan serves every request that agrees on those."""

    def __init__(
        self,
        schema: GraphQLSchema,
        fragments: Mapping[str, FragmentDefinitionNode],
        variables: VariableValues,
    ) -> None:
        self._schema = schema
        self._fragments = fragments
        self._variables = variables
        self._info_class = declaration_of(schema).config.info_class
        self._compiled: dict[tuple[object, ...], Selection] = {}

    def selection(self, parent: Parent, sets: Sequence[SelectionSetNode]) -> Selection:
        """Each is compiled once. Otherwise every level of nested interfaces would multiply the work."""
        key = (parent.name, *map(id, sets))
        if key not in self._compiled:
            fields = [self._field(parent, *each) for each in self._nodes_by_key(parent, sets).items()]
            self._compiled[key] = Selection(
                parent,
                fields,
                _serializer(fields),
                _context_readers(fields),
                all(each.is_bounded for each in fields),
            )
        return self._compiled[key]

    def _field(self, parent: Parent, key: str, nodes: list[FieldNode]) -> Field:
        name = nodes[0].name.value
        definition = self._schema.get_field(parent, name)
        if definition is None:
            raise LookupError(f"validation let {parent.name}.{name} through")
        declared = declaration_of(definition)
        metadata = {} if declared is None else declared.metadata
        sets = [node.selection_set for node in nodes if node.selection_set]
        output = self._output(definition.type, sets)
        read = _type_name_reader(parent) if name == "__typename" else reader_of(definition)
        return Field(
            key=key,
            name=name,
            nodes=nodes,
            definition=definition,
            parent=parent,
            output=output,
            read=read,
            serialize=serializers.for_field(read, output.serialize) if read and output.serialize else None,
            resolve=resolver_of(definition, nodes[0], self._info_class),
            metadata=metadata,
            is_sequential=bool(metadata.get(SEQUENTIAL)),
            is_heavy=bool(metadata.get(HEAVY)),
            runs_game_code=bool(metadata.get(RUNS_GAME_CODE)),
            is_bounded=output.is_bounded and not metadata.get(RUNS_GAME_CODE),
        )

    def _output(self, declared: Any, sets: list[SelectionSetNode]) -> Output:
        inner: Any = graphql.get_nullable_type(declared)
        named: Any = graphql.get_named_type(inner)
        output, serialize = Output(named, required=inner is not declared), None
        if graphql.is_list_type(inner):
            output.item = self._output(inner.of_type, sets)
            if output.item.serialize:
                serialize = serializers.for_list(output.item.serialize)
        elif graphql.is_leaf_type(inner):
            serialize = serializers.for_leaf(inner)
        elif TYPE_NAME in inner.extensions:
            serialize = self._fill_in_by_type_name(output, inner, sets)
        elif graphql.is_abstract_type(inner):
            possible = self._schema.get_possible_types(inner)
            output.selections = {each.name: self.selection(each, sets) for each in possible}
            if graphql.is_union_type(inner):
                output.by_class = _by_class(output.selections.values())
        else:
            output.selections = {inner.name: self.selection(inner, sets)}
            if inner.is_type_of is None:
                serialize = output.selections[inner.name].serialize
        output.is_bounded = output.item is None and all(
            each.is_bounded for each in output.selections.values()
        )
        output.serialize = serializers.or_null(serialize) if serialize and not output.required else serialize
        return output

    def _fill_in_by_type_name(
        self, output: Output, interface: GraphQLInterfaceType, sets: list[SelectionSetNode]
    ) -> Serialize | None:
        type_name = interface.extensions[TYPE_NAME]
        types: Any = self._schema.type_map
        named = {interface.name, *self._conditions(sets, set())}
        selections = output.selections = {name: self.selection(types[name], sets) for name in named}
        common = selections[interface.name]
        output.selection_for = lambda value: selections.get(type_name(value), common)
        by_name = {name: each.serialize for name, each in selections.items() if each.serialize}
        if len(by_name) < len(selections):
            return None
        return serializers.for_interface(type_name, by_name, by_name[interface.name])

    def _conditions(self, sets: Iterable[SelectionSetNode], spread: set[str]) -> Iterator[str]:
        """The types that the fragments in these sets are on."""
        for node in (node for each in sets for node in each.selections):
            fragment: object = node
            if isinstance(node, FragmentSpreadNode) and node.name.value not in spread:
                spread.add(node.name.value)
                fragment = self._fragments[node.name.value]
            if isinstance(fragment, InlineFragmentNode | FragmentDefinitionNode):
                if fragment.type_condition is not None:
                    yield fragment.type_condition.name.value
                yield from self._conditions([fragment.selection_set], spread)

    def _nodes_by_key(self, parent: Parent, sets: Sequence[SelectionSetNode]) -> dict[str, list[FieldNode]]:
        by_key: dict[str, list[FieldNode]] = {}
        spread: set[str] = set()
        for selection_set in sets:
            for node in self._collect(parent, selection_set, spread):
                by_key.setdefault((node.alias or node.name).value, []).append(node)
        return by_key

    def _collect(
        self, parent: Parent, selection_set: SelectionSetNode, spread: set[str]
    ) -> Iterator[FieldNode]:
        """The specification's CollectFields. `spread` gathers the fragments seen, since each counts only once."""
        for node in selection_set.selections:
            if node.directives and not self._is_included(node):
                continue
            if isinstance(node, FieldNode):
                yield node
            elif isinstance(node, InlineFragmentNode):
                if self._applies(node, parent):
                    yield from self._collect(parent, node.selection_set, spread)
            elif isinstance(node, FragmentSpreadNode) and node.name.value not in spread:
                spread.add(node.name.value)
                if self._applies(fragment := self._fragments[node.name.value], parent):
                    yield from self._collect(parent, fragment.selection_set, spread)

    def _is_included(self, node: Any) -> bool:
        skip = graphql.get_directive_values(graphql.GraphQLSkipDirective, node, self._variables)
        include = graphql.get_directive_values(graphql.GraphQLIncludeDirective, node, self._variables)
        return not (skip and skip["if"]) and not (include and not include["if"])

    def _applies(self, fragment: InlineFragmentNode | FragmentDefinitionNode, parent: Parent) -> bool:
        if fragment.type_condition is None:
            return True
        condition: Any = self._schema.get_type(fragment.type_condition.name.value)
        return condition is parent or (
            graphql.is_abstract_type(condition) and self._schema.is_sub_type(condition, parent)
        )


def _type_name_reader(parent: Parent) -> Read:
    read: Read = parent.extensions.get(TYPE_NAME, lambda _: parent.name)
    return read


def has_type_check(selection: Selection) -> bool:
    return getattr(selection.type, "is_type_of", None) is not None


def _serializer(fields: Sequence[Field]) -> Serialize | None:
    members = [
        Member(each.key, each.read, each.output.serialize, each.definition.type)
        for each in fields
        if each.read and each.output.serialize and len(each.key) <= _LONGEST_KEY_OF_THE_FAST_PATH
    ]
    return serializers.for_object(members) if len(members) == len(fields) else None


def _by_class(selections: Iterable[Selection]) -> dict[object, Selection]:
    """Generic members share a class, so Strawberry has to tell those apart by their values."""
    declared = [(declaration_of(each.type), each) for each in selections]
    return {member.origin: selection for member, selection in declared if member.concrete_of is None}


def _context_readers(fields: Sequence[Field]) -> frozenset[str]:
    readers = {f"{each.parent.name}.{each.name}" for each in fields if may_read_context(each.definition)}
    for each in fields:
        output = each.output
        while output.item is not None:
            output = output.item
        for selection in output.selections.values():
            readers |= selection.context_readers
            # `resolve_type` and `is_type_of` are given the info too.
            if output.selection_for is None and (
                selection.type is not output.type or has_type_check(selection)
            ):
                readers.add(f"{each.parent.name}.{each.name}")
    return frozenset(readers)
