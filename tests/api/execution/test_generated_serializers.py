"""A generated serializer gives what the plain loop gives, and leaves the same values to the slow path."""

from operator import itemgetter

import graphql
from graphql import GraphQLList, GraphQLNonNull
from hypothesis import given, settings
from hypothesis import strategies as st

from api.execution import generated, serializers
from api.execution.serializers import Member, attempt

scalars = st.sampled_from(list(graphql.specified_scalar_types.values()))
types = st.recursive(
    scalars, lambda inner: inner.map(GraphQLList) | inner.map(GraphQLList).map(GraphQLNonNull), max_leaves=2
)
leaves = st.sampled_from(
    [None, True, 0, 1, -(2**31), 2**31 - 1, 2**31, 1.5, "", "1", graphql.Undefined, ValueError()]
)
values = leaves | st.lists(leaves, max_size=2) | st.tuples(leaves) | st.builds(dict)
keys = st.sampled_from(["a", "source", "value", "{n}", '": print(1), "', "READ"])


def serializer_of(declared):
    inner = graphql.get_nullable_type(declared)
    is_list = graphql.is_list_type(inner)
    serialize = serializers.for_list(serializer_of(inner.of_type)) if is_list else serializers.for_leaf(inner)
    return serializers.or_null(serialize) if inner is declared else serialize


def member(key, index, declared):
    inner = graphql.get_nullable_type(declared)
    item = serializer_of(inner.of_type) if graphql.is_list_type(inner) else None
    return Member(key, itemgetter(index), serializer_of(declared), declared, item)


@settings(derandomize=True, database=None, max_examples=500)
@given(st.lists(st.tuples(keys, types | scalars.map(GraphQLNonNull), values), max_size=2))
def test_both_ways_agree_on_any_value_under_any_key(fields):
    members = [member(key, index, declared) for index, (key, declared, _) in enumerate(fields)]
    source = [value for *_, value in fields]

    by_loop, by_generation = (attempt(way.for_object(members), source) for way in (serializers, generated))

    assert repr(by_generation) == repr(by_loop)
