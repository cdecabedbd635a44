"""A card, token or unit."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from domain.shared.canonical import Json

Mark = int | str | tuple[str, ...]


class Piece(NamedTuple):
    """Out of play a piece is only its kind, so nobody can follow it through a hand or a shuffle.

    In play it has a tag, new each time that it enters, and may carry marks.
    """

    kind: str
    tag: str = ""
    marks: tuple[tuple[str, Any], ...] = ()

    @property
    def figures(self) -> Json | None:
        """As a view shows it. Within the rules a piece has none."""
        return None

    def number(self, name: str) -> int:
        """A numeric mark; 0 when absent."""
        for key, value in self.marks:
            if key == name:
                number: int = value
                return number
        return 0

    def word(self, name: str) -> str:
        """A text mark; empty when absent."""
        for key, value in self.marks:
            if key == name:
                word: str = value
                return word
        return ""

    def words(self, name: str) -> tuple[str, ...]:
        """A list mark; empty when absent."""
        value: tuple[str, ...] = dict(self.marks).get(name, ())
        return value

    def has(self, name: str) -> bool:
        for key, value in self.marks:
            if key == name:
                return bool(value)
        return False

    def marked(self, marks: Mapping[str, Any]) -> "Piece":
        """A copy with these marks changed. A zero, false or empty value removes its mark."""
        return Piece(self.kind, self.tag, _in_order({**dict(self.marks), **marks}))

    def stored(self) -> str | Json:
        if not self.tag:
            return self.kind
        identity = {"kind": self.kind, "tag": self.tag}
        return {**identity, "marks": dict(self.marks)} if self.marks else identity


@cache
def bare(kind: str) -> Piece:
    """The one untagged piece of a kind, shared by every table."""
    return Piece(kind)


def restored(stored: str | Json) -> Piece:
    if isinstance(stored, str):
        return bare(stored)
    return Piece(stored["kind"], stored["tag"], _in_order(stored["marks"]) if "marks" in stored else ())


def _in_order(marks: Mapping[str, Any]) -> tuple[tuple[str, Any], ...]:
    return tuple([(name, tuple(v) if isinstance(v, list) else v) for name, v in sorted(marks.items()) if v])
