import hashlib
import hmac

import pytest
import rfc8785
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.shared.canonical import LARGEST_INTEGER, canonical, flaw_in
from domain.table.chance import Chance, chance_key, hmac_sha256

KEY = b"k" * 32


def block(epoch, index):
    return int.from_bytes(hmac.new(KEY, f"{epoch}:{index}".encode(), hashlib.sha256).digest()[:8], "big")


def test_the_key_mixes_the_seed_with_each_seats_entropy_in_order():
    expected = hmac.new(b"seed", 'chance:["é",""]'.encode(), hashlib.sha256).digest()

    assert chance_key(b"seed", ["é", ""]) == expected


def test_each_draw_takes_the_next_block_even_when_there_is_no_choice():
    chance = Chance(KEY, (7, 3))

    assert [chance.below(6), chance.below(1), chance.below(20)] == [block(7, 3) % 6, 0, block(7, 5) % 20]


def test_a_block_that_would_bias_the_draw_is_passed_over():
    bound = 2**63 + 1
    fair = [number for index in range(20) if (number := block(0, index)) < bound]
    chance = Chance(KEY)

    assert [chance.below(bound) for _ in fair] == fair
    assert chance.index > len(fair)


def test_a_shuffle_swaps_from_the_bottom_up():
    expected = list("abcd")
    for index, last in enumerate((3, 2, 1)):
        other = block(0, index) % (last + 1)
        expected[last], expected[other] = expected[other], expected[last]

    assert Chance(KEY).shuffled("abcd") == expected


entry_values = st.recursive(
    st.none() | st.booleans() | st.integers(-LARGEST_INTEGER, LARGEST_INTEGER) | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(st.characters(codec="ascii")), inner),
    max_leaves=12,
)


@settings(derandomize=True, database=None)
@given(entry_values)
def test_canonical_json_is_rfc_8785(value):
    assert flaw_in(value) is None
    assert canonical(value) == rfc8785.dumps(value)


def test_values_that_other_languages_would_hash_differently_are_flaws():
    assert all(flaw_in({"a": [value]}) for value in (0.5, 2**53, {"é": 1}))


@pytest.mark.parametrize("length", [0, 1, 32, 63, 64, 65, 200])
def test_our_hmac_is_the_standard_librarys(length):
    key, message = bytes(range(length)), b"salt:12" * length

    assert hmac_sha256(key, message) == hmac.digest(key, message, "sha256")
