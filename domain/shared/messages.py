"""Sentences with typed parts. One holds no finished text: `phrasing.py` words it, for a reader, in a language.

These are plain classes on purpose. They cannot be encoded, so wording cannot slip into what is stored and hashed.
"""

from collections.abc import Iterable
from typing import TypeAlias


class Message:
    """An English template, which is also its key in the catalogues, and what fills its `{names}`."""

    __slots__ = ("arguments", "many", "template")

    def __init__(self, template: str, arguments: "dict[str, Filler]", many: str | None = None) -> None:
        self.template = template
        self.arguments = arguments
        self.many = many
        """The template for a `count` other than 1, if it has a plural."""


class Series:
    """Items in a row. `last` joins the last to the rest; without it, the separator does."""

    __slots__ = ("items", "last", "separator")

    def __init__(self, items: "Iterable[Filler]", separator: str, last: Message | None = None) -> None:
        self.items = list(items)
        self.separator = separator
        self.last = last


class SeatName:
    """A seat, which a client may replace with its player's name."""

    __slots__ = ("called", "seat")

    def __init__(self, seat: int, *, called: "Words | None" = None) -> None:
        self.seat = seat
        self.called = called


class KindName:
    """A kind of piece, by its name in the game's catalogue. `called` gives other words for it, such as a plural."""

    __slots__ = ("called", "kind")

    def __init__(self, kind: str, *, called: "Words | None" = None) -> None:
        self.kind = kind
        self.called = called


class PieceName:
    """A piece in play, by its name and its owner, which are looked up on the table unless they are given.

    Give them where they are known, since the piece may have come and gone within one move.
    Set `with_owner` to false where the sentence has said whose it is.
    `if_gone` stands for the name of a piece that left play in an earlier move, and so is on no table at hand.
    """

    __slots__ = ("if_gone", "kind", "seat", "tag", "with_owner")

    def __init__(
        self,
        tag: str,
        kind: str | None = None,
        seat: int | None = None,
        *,
        with_owner: bool = True,
        if_gone: "Words | None" = None,
    ) -> None:
        self.tag = tag
        self.kind = kind
        self.seat = seat
        self.with_owner = with_owner
        self.if_gone = if_gone


class SquareName:
    """A square of the board, as the game's `Explainer.square` describes it."""

    __slots__ = ("key",)

    def __init__(self, key: str) -> None:
        self.key = key


Words: TypeAlias = str | Message | Series | SeatName | KindName | PieceName | SquareName
"""Anything that can be said. A bare text is English, and is translated if a catalogue has it."""
Filler: TypeAlias = Words | int
"""What fills a template or a series. Here a bare text is never translated, so a user's text stays as it is."""


def say(template: str, /, **arguments: Filler) -> Message:
    """`say("{seat} draws {card}.", seat=SeatName(0), card=KindName("cave_bear"))`. Write the template out in full."""
    return Message(template, arguments)


def plural(one: str, many: str, count: int, /, **arguments: Filler) -> Message:
    """`plural("{count} card", "{count} cards", 3)`. Each language picks the form by its own rule."""
    arguments["count"] = count
    return Message(one, arguments, many)


def translated(text: str) -> Message:
    """A name or a text from a game's data, as a filler. It must be in its catalogue, guide or glossary."""
    return Message(text.replace("{", "{{").replace("}", "}}"), {})


_AND, _OR = say("{others} and {last}"), say("{others} or {last}")


def each_of(items: Iterable[Filler]) -> Words:
    """`a, b and c`; `nothing` for no items."""
    return _listed(Series(items, ", ", _AND))


def either(items: Iterable[Filler]) -> Words:
    """`a, b or c`; `nothing` for no items."""
    return _listed(Series(items, ", ", _OR))


def joined(items: Iterable[Filler], separator: str = " ") -> Series:
    """Whole sentences one after another, or with `" + "` the terms of a sum."""
    return Series(items, separator)


def _listed(series: Series) -> Words:
    return series if series.items else say("nothing")
