"""Trying a card with other numbers. The change holds for this whole process, so no server ever makes one."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields, is_dataclass
from typing import Any, NamedTuple

from domain.shared.words import as_id, quoted, unknown
from domain.table.game import Game

_WRITTEN = re.compile(r"\s*([^.=]+)\.([^.=]+)=\s*(-?[0-9]{1,4})\s*")
_FIXED = "copies"
"""Games count their copies once, on loading."""


class BadAdjustment(ValueError):
    pass


class Adjustment(NamedTuple):
    kind: str
    figure: str
    value: int
    was: int

    @classmethod
    def read(cls, game: Game[Any], text: str) -> "Adjustment":
        if not (written := _WRITTEN.fullmatch(text)):
            raise BadAdjustment(
                f"a change is written CARD.FIGURE=NUMBER, with at most four digits, not {quoted(text)}"
            )
        kind, figure, cards = as_id(written[1]), as_id(written[2]), game.cards()
        if not cards:
            raise BadAdjustment(f"{game.name} has no cards to change: it does not define `cards`")
        if kind not in cards:
            raise BadAdjustment(unknown("card", kind, cards))
        if not (figures := _figures(game, kind)):
            raise BadAdjustment(f"{kind} has no figure to change")
        if figure not in figures:
            raise BadAdjustment(unknown(f"figure of {kind}", figure, figures))
        value, was = int(written[3]), getattr(*figures[figure])
        if value < 0 <= was:
            raise BadAdjustment(f"{kind}.{figure} cannot be negative")
        return cls(kind, figure, value, was)


@contextmanager
def adjusted(game: Game[Any], adjustments: Sequence[Adjustment]) -> Iterator[None]:
    """Cards are frozen, and the rules hold them everywhere by identity, so they are changed in place."""
    targets = [(_figures(game, each.kind)[each.figure], each) for each in adjustments]
    try:
        for target, adjustment in targets:
            object.__setattr__(*target, adjustment.value)
        yield
    finally:
        for target, adjustment in targets:
            object.__setattr__(*target, adjustment.was)


def _figures(game: Game[Any], kind: str) -> dict[str, tuple[object, str]]:
    """Each figure's holder and attribute. A name that comes again is numbered: `amount`, `amount_2`."""
    cards, figures = game.cards(), {}
    others = {id(card) for card in cards.values() if card is not cards[kind]}
    names: list[str] = []
    for holder, name in _numbers_in(cards[kind], others):
        names.append(name)
        figures[name if names.count(name) == 1 else f"{name}_{names.count(name)}"] = holder, name
    return figures


def _numbers_in(part: object, other_cards: set[int]) -> Iterator[tuple[object, str]]:
    if isinstance(part, tuple):
        for each in part:
            yield from _numbers_in(each, other_cards)
    elif is_dataclass(part) and id(part) not in other_cards:
        for field in fields(part):
            if field.type not in (int, "int"):
                yield from _numbers_in(getattr(part, field.name), other_cards)
            elif field.name != _FIXED:
                yield part, field.name
