"""Names as people type them, and small pieces of English for wording facts and refusals."""

import difflib
import re
from collections.abc import Collection, Iterable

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


def unknown(noun: str, text: str, choices: Collection[str]) -> str:
    """Say that `text` is not among `choices`, and list them or suggest the nearest."""
    problem = f"unknown {noun} {quoted(text)}"
    if not choices:
        return f"{problem}; there are none"
    if len(choices) <= _MOST_CHOICES_LISTED:
        return f"{problem}; choose {listed(choices, 'or')}"
    near = difflib.get_close_matches(text[:_LONGEST_QUOTE], choices)
    return f"{problem}; did you mean {listed(near, 'or')}?" if near else problem
