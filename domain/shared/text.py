"""Checks on text that people send, so that every store, log and record can hold it as it was typed."""

import re

from domain.shared.refusal import invalid

LONGEST_NAME = 40
LONGEST_ID = 64
LONGEST_LABEL = 100
LONGEST_ENTROPY = 256
LONGEST_MOVE = 500
LONGEST_NOTE = 1000
_DEEPEST_JSON = 8

_UNSTORABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def check_text(text: str, noun: str, longest: int) -> str:
    if len(text) > longest:
        raise invalid(f"{noun} may be at most {longest} characters long, not {len(text)}")
    if found := _UNSTORABLE.search(text):
        what = "a lone surrogate" if "\ud800" <= found[0] <= "\udfff" else "a control character"
        raise invalid(f"{noun} holds {what} (U+{ord(found[0]):04X})")
    return text


def check_note(text: str, noun: str) -> str:
    """A reason or a ruling's note: one line, and not an empty one."""
    if not text.strip():
        raise invalid(f"{noun} may not be empty")
    return check_text(text.strip(), noun, LONGEST_NOTE)


def check_json(value: object, noun: str, depth: int = 0) -> None:
    """Hold options and positions to the same standard as other text."""
    if depth > _DEEPEST_JSON:
        raise invalid(f"{noun} may be nested at most {_DEEPEST_JSON} deep")
    if isinstance(value, str):
        check_text(value.strip(), f"a text in {noun}", LONGEST_ENTROPY)
    elif isinstance(value, dict | list):
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            check_json(item, noun, depth + 1)
