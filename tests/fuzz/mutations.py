"""Seeded damage to valid input. LUDOLOG_FUZZ_SCALE multiplies the rounds of every test."""

import os
from random import Random

_SCALE = float(os.environ.get("LUDOLOG_FUZZ_SCALE", "1"))

TEXTS = (
    *(
        "",
        " ",
        "\x00",
        "\n",
        "\ud800",
        "a\udfffb",
        "é",
        "İ",
        "ß",
        "²",
        "٣",
        "🐉",
        "\u202e",
        "%s",
        "{0}",
        "'",
        '"',
        "\\",
    ),
    *("0", "-1", "1e9", "t0", "t1", "null", "9" * 18, "9" * 19, "9" * 5000, "x" * 300),
)
NUMBERS = (0, 1, 2, 3, -1, 7, 100, 1000, 10**6, 2**31 - 1, -(2**31), 2**31, 2**53, 2**63, -(2**64), 10**400)
VALUES = (
    *TEXTS,
    *NUMBERS,
    None,
    True,
    False,
    0.5,
    1e308,
    [],
    {},
    [None],
    [[]],
    [""],
    {"": {}},
    {"\ud800": 1},
)
_SPLINTERS = (
    b"\x00",
    b"\xff",
    b"\xed\xa0\x80",
    b"\\ud800",
    b"\\",
    b'"',
    b"[" * 2000,
    b"{",
    b"}",
    b"1e999",
    b"\n",
    b"$",
)


def rounds(count):
    """A generator of its own for each round, so that one round can be run again alone."""
    return map(Random, range(int(count * _SCALE)))


def mutated(random, value, words=TEXTS):
    """A copy of a JSON value with one part dropped, doubled or replaced, often by one of `words`."""
    if isinstance(value, dict | list) and value and random.random() < 0.93:
        copy = value.copy()
        key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
        roll = random.random()
        if roll < 0.08:
            del copy[key]
        elif roll < 0.16 and isinstance(copy, list):
            copy.append(copy[key])
        elif roll < 0.12:
            copy[random.choice(words)] = copy[key]
        else:
            copy[key] = mutated(random, value[key], words)
        return copy
    if isinstance(value, str | int) and random.random() < 0.7:
        return random.choice(words if isinstance(value, str) else NUMBERS)
    return random.choice(VALUES)


def spliced(random, data):
    """The bytes, with a short stretch replaced."""
    at, source = random.randrange(len(data) + 1), random.randrange(len(data) + 1)
    patch = random.choice([b"", random.randbytes(1), data[source : source + 12], random.choice(_SPLINTERS)])
    return data[:at] + patch + data[at + random.choice([0, 0, 1, 5, len(data)]) :]
