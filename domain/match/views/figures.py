"""Giving the pieces of a view their figures, which are worked out only if they are asked for."""

from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import replace

from domain.shared.canonical import Json, plain
from domain.table.containment import contained
from domain.table.explaining.explanations import Explanations
from domain.table.pieces import Piece
from domain.table.visibility import Change, ZoneView


class Figures:
    """Of one table."""

    def __init__(self, explanations: Explanations) -> None:
        self._explanations = explanations

    def in_zones(self, zones: list[ZoneView]) -> list[ZoneView]:
        return [
            replace(each, pieces=self._given(each.pieces)) if _in_play(each.pieces) else each
            for each in zones
        ]

    def in_changes(self, changes: list[Change]) -> list[Change]:
        return [
            replace(each, added=self._given(each.added)) if _in_play(each.added) else each for each in changes
        ]

    @cached_property
    def by_tag(self) -> dict[str, Json]:
        figures: dict[str, Json] = plain(contained(self._explanations.figures))
        return figures

    def _given(self, pieces: Sequence[Piece]) -> tuple[Piece, ...]:
        given = tuple(tuple.__new__(_PieceInView, piece) for piece in pieces)
        for piece in given:
            piece.source = self
        return given


class _PieceInView(Piece):
    source: Figures

    @property
    def figures(self) -> Json | None:
        return self.source.by_tag.get(self.tag)


def _in_play(pieces: Sequence[Piece]) -> bool:
    return bool(pieces and pieces[0].tag)
