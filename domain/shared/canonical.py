"""Canonical JSON (RFC 8785) for the values that entries hold."""

import re
from typing import Any

import msgspec

Json = dict[str, Any]
"""A JSON object."""

LARGEST_INTEGER = 2**53 - 1

_STRING = re.compile(rb'"[^"\\]*+(?:\\.[^"\\]*+)*+"?')
_AS_BRACKETS = bytes.maketrans(b"{}", b"[]"), bytes(set(range(256)) - set(b"[]{}"))

canonical = msgspec.json.Encoder(order="sorted").encode
"""Encode a value. This is RFC 8785 for every value in which `flaw_in` finds nothing."""


def plain(value: object) -> Any:
    """The value as it reads after being stored: structs become dicts, and tuples lists."""
    return msgspec.json.decode(canonical(value))


def flaw_in(value: object) -> str | None:
    """What in a plain value other languages could not hash the same way, if anything."""
    waiting = [value]
    while waiting:
        item = waiting.pop()
        if isinstance(item, dict):
            if not all(key.isascii() for key in item):
                return "a key that is not ASCII"
            waiting.extend(item.values())
        elif isinstance(item, list):
            waiting.extend(item)
        elif isinstance(item, float):
            return "a number that is not an integer"
        elif isinstance(item, int) and abs(item) > LARGEST_INTEGER:
            return "an integer of 2^53 or more"
    return None


def nested_deeper_than(limit: int, text: bytes) -> bool:
    """Whether JSON text is nested too deeply, without parsing it: a parser would run out of stack first."""
    if text.count(b"[") + text.count(b"{") <= limit:
        return False
    brackets = _STRING.sub(b"", text).translate(*_AS_BRACKETS)
    for _ in range(limit):
        if b"[]" not in brackets:
            break
        brackets = brackets.replace(b"[]", b"")
    return b"[]" in brackets or brackets.count(b"[") > limit
