"""Names as people type them, and small pieces of plain English for text that is not translated."""

import difflib
import re
from collections.abc import Collection, Iterable

from domain.shared.messages import Filler, Message, either, say
from domain.shared.phrasing import ENGLISH

_MOST_CHOICES_LISTED = 12
_LONGEST_QUOTE = 60


def as_id(text: str) -> str:
    """Read an identifier whatever its case and spacing: `" Surly  Hound"` is `surly_hound`."""
    return "_".join(text.replace("-", " ").lower().split())


def snake_case(class_name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", class_name).lower()


def quoted(text: str) -> str:
    """Someone's input, made safe and short enough to repeat in a message."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


def counted(count: int, noun: str, plural: str = "") -> str:
    """`1 card`, `3 cards`."""
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """`a, b and c`; `nothing` for no items."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return words[0] if words else "nothing"
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def not_among(noun: Filler, text: str, choices: Collection[str]) -> Message:
    """Say that `text` is not among `choices`, and list them or suggest the nearest."""
    problem = say("unknown {noun} {text}", noun=noun, text=quoted(text))
    if not choices:
        return say("{problem}; there are none", problem=problem)
    if len(choices) <= _MOST_CHOICES_LISTED:
        return say("{problem}; choose {choices}", problem=problem, choices=either(choices))
    near = difflib.get_close_matches(text[:_LONGEST_QUOTE], choices)
    return say("{problem}; did you mean {near}?", problem=problem, near=either(near)) if near else problem


def out_of_range(name: str, least: int, most: int, given: int) -> Message:
    return say(
        "{name} runs from {least} to {most}, not {given}", name=name, least=least, most=most, given=given
    )


def unknown(noun: str, text: str, choices: Collection[str]) -> str:
    """`not_among` in English, for a validator's `ValueError`."""
    return ENGLISH.text(not_among(noun, text, choices))
