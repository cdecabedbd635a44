from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from domain.table.changes import came_and_went, changes_between, fold
from domain.table.pieces import Piece
from domain.table.state import Flow, Table

kinds = st.lists(st.sampled_from("abc").map(Piece), max_size=6)
tables = st.builds(
    lambda pile, hand, damage, gold, turn: Table(
        {
            ("pile", None): tuple(pile),
            ("hand", 0): tuple(sorted(hand)),
            ("units", 0): (Piece("a", "t1").marked({"damage": damage, "gained": ["x"] * damage}),),
        },
        {("gold", 0): gold},
        Flow(turn=turn),
    ),
    kinds,
    kinds,
    *[st.integers(0, 2)] * 3,
)


@settings(derandomize=True, database=None, max_examples=300)
@given(tables, tables)
def test_folding_the_changes_between_two_tables_turns_one_into_the_other(before, after):
    assert fold(before, changes_between(before, after, piles={"pile"})) == after


@settings(derandomize=True, database=None, max_examples=300)
@given(kinds, kinds, kinds, st.booleans())
def test_what_came_and_went_counts_copies_in_any_order(both, only_old, only_new, is_sorted):
    old, new = (tuple(sorted(each) if is_sorted else each) for each in (both + only_old, only_new + both))
    came, went = came_and_went(old, new)
    assert (Counter(came), Counter(went)) == (Counter(new) - Counter(old), Counter(old) - Counter(new))
