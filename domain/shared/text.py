"""Checks on text that people send, so that every store, log and record can hold it as it was typed."""

import re

from domain.shared.messages import Words, say
from domain.shared.refusal import invalid

LONGEST_NAME = 40
LONGEST_ID = 64
LONGEST_LABEL = 100
LONGEST_ENTROPY = 256
LONGEST_MOVE = 500
LONGEST_NOTE = 1000
_DEEPEST_JSON = 8

_UNSTORABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def check_text(text: str, noun: Words, longest: int) -> str:
    if len(text) > longest:
        raise invalid(
            say(
                "{noun} may be at most {longest} characters long, not {length}",
                noun=noun,
                longest=longest,
                length=len(text),
            )
        )
    if found := _UNSTORABLE.search(text):
        what = say("a lone surrogate") if "\ud800" <= found[0] <= "\udfff" else say("a control character")
        raise invalid(
            say("{noun} holds {what} (U+{code})", noun=noun, what=what, code=f"{ord(found[0]):04X}")
        )
    return text


def check_note(text: str, noun: Words) -> str:
    """A reason or a ruling's note: one line, and not an empty one."""
    if not text.strip():
        raise invalid(say("{noun} may not be empty", noun=noun))
    return check_text(text.strip(), noun, LONGEST_NOTE)


def check_json(value: object, noun: Words, depth: int = 0) -> None:
    """Hold options and positions to the same standard as other text."""
    if depth > _DEEPEST_JSON:
        raise invalid(say("{noun} may be nested at most {depth} deep", noun=noun, depth=_DEEPEST_JSON))
    if isinstance(value, str):
        check_text(value.strip(), say("a text in {noun}", noun=noun), LONGEST_ENTROPY)
    elif isinstance(value, dict | list):
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            check_json(item, noun, depth + 1)
