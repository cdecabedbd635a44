"""Finding a record's JSON objects in its text: one a line, pretty-printed, in an array, or in a Markdown fence."""

import re
from collections.abc import Iterator

from application.records.errors import UnreadableRecord

_LITTER = " \t\x00\x1a\ufeff"
"""A spreadsheet or an old editor may leave a Ctrl-Z or a NUL after the last line."""
_FENCE = re.compile(r"^[ \t]*+(?:`{3,}+|~{3,}+).*+$", re.MULTILINE)
_SPREAD_OUT = re.compile(r"\s*+(?:\[|\{[ \t]*+\n)")
_STRING_OR_BRACE = re.compile(r'"(?:[^"\\\n]|\\.)*+"?|[{}]')
_BETWEEN_OBJECTS = re.compile(rf"[\[\],\n{_LITTER}]*+")


def objects_in(text: str) -> Iterator[tuple[int, str]]:
    """Each one's text, which may be no JSON at all, with the number of its first line."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    start, end = _inside_any_fence(text)
    split = _by_braces if _SPREAD_OUT.match(text, start, end) else _by_lines
    number, counted_to = 1, 0
    for at, found in split(text, start, end):
        number, counted_to = number + text.count("\n", counted_to, at), at
        yield number, found


def _inside_any_fence(text: str) -> tuple[int, int]:
    """No line of JSON begins like a fence. A second block is refused: its reader could take it for the one checked."""
    fences = _FENCE.finditer(text) if "```" in text or "~~~" in text else iter(())
    opening, closing, another = (next(fences, None) for _ in range(3))
    if opening is None:
        return 0, len(text)
    if another is not None:
        raise UnreadableRecord("the file has several fenced blocks; keep only the record's")
    return opening.end(), closing.start() if closing else len(text)


def _by_lines(text: str, start: int, end: int) -> Iterator[tuple[int, str]]:
    for found in re.compile(r"\S[^\n]*").finditer(text, start, end):
        if line := found[0].strip(_LITTER):
            yield found.start(), line


def _by_braces(text: str, start: int, end: int) -> Iterator[tuple[int, str]]:
    while (between := _BETWEEN_OBJECTS.match(text, start, end)) and (start := between.end()) < end:
        stop = _end_of_the_object(text, start, end)
        yield start, text[start:stop]
        start = stop


def _end_of_the_object(text: str, start: int, end: int) -> int:
    depth = 0
    for token in _STRING_OR_BRACE.finditer(text, start, end):
        depth += {"{": 1, "}": -1}.get(token[0], 0)
        if depth <= 0:
            return token.end()
    return end
