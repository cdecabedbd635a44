"""Damaged records, cursors and places in the log meet the error that is meant for them."""

import gzip
import io
from base64 import urlsafe_b64encode
from contextlib import suppress

import pytest

from api.schema.positions import position_in
from domain.shared.refusal import Refusal
from ludolog import UnreadableRecord, UnsoundRecord, read_record
from projections.matches.queries import _cursor, _position_in
from tests.fuzz.mutations import NUMBERS, TEXTS, mutated, rounds, spliced
from tests.records.samples import DUEL, RELEASED, parsed, rechained, written


def test_damaged_bytes_are_rejected_or_prove_the_same_match():
    sound = DUEL.read_bytes()
    receipt = read_record(DUEL).receipt
    forms = [sound, sound, gzip.compress(sound, mtime=0), sound.decode().encode("utf-16")]
    for random in rounds(150):
        with suppress(UnreadableRecord, UnsoundRecord):
            assert read_record(io.BytesIO(spliced(random, random.choice(forms)))).receipt == receipt


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.name)
def test_a_forged_record_with_no_seal_is_rejected(path):
    """The forger mends the chain, so the damage reaches the rules."""
    data = path.read_bytes()
    sound = parsed((gzip.decompress(data) if path.suffix == ".gz" else data).decode())[:-1][:25]
    for random in rounds(100):
        lines, at = sound.copy(), random.randrange(len(sound))
        if at and "command" in lines[at] and random.random() < 0.6:
            lines[at] = lines[at] | {"command": mutated(random, lines[at]["command"])}
        else:
            lines[at] = mutated(random, lines[at])
        with suppress(AttributeError, KeyError, TypeError, ValueError):  # Some damage cannot be chained.
            lines = rechained(lines)
        with pytest.raises((UnreadableRecord, UnsoundRecord)):
            read_record(io.BytesIO(written(lines)))


def test_a_cursor_or_an_as_of_is_refused_or_fits_a_database_integer():
    sound = [b"12", *(_cursor(number).encode() for number in NUMBERS)]
    for random in rounds(2000):
        damaged = spliced(random, random.choice(sound)).decode(errors="surrogateescape")
        wrapped = urlsafe_b64encode(spliced(random, b"match:12")).decode()
        for read in (position_in, _position_in):
            try:
                assert abs(read(random.choice([damaged, wrapped, random.choice(TEXTS)]))) < 2**63
            except Refusal as refusal:
                assert refusal.message.encode()
