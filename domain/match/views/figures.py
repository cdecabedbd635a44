"""Giving the pieces of a view their figures, which are worked out only if they are asked for."""

from collections.abc import Sequence

from msgspec.structs import replace

from domain.match.match import Match
from domain.shared.canonical import Json, plain
from domain.table.containment import contained
from domain.table.explaining.explanations import Explanations
from domain.table.pieces import Piece
from domain.table.visibility import SPECTATOR, Change, ZoneView


class Figures:
    """Of one table. They are the same for every viewer."""

    __slots__ = ("_by_tag", "_match")

    def __init__(self, match: Match) -> None:
        self._match = match
        self._by_tag: dict[str, Json] | None = None

    @property
    def by_tag(self) -> dict[str, Json]:
        if self._by_tag is None:
            explanations = Explanations(self._match.referee, self._match.table, SPECTATOR)
            self._by_tag = plain(contained(explanations.figures))
        return self._by_tag

    def in_zones(self, zones: list[ZoneView]) -> list[ZoneView]:
        return [
            replace(zone, pieces=self._given(zone.pieces)) if zone.pieces and zone.pieces[0].tag else zone
            for zone in zones
        ]

    def in_changes(self, changes: list[Change]) -> list[Change]:
        """For the changes that led to this table."""
        return [
            replace(change, added=self._given(change.added))
            if change.added and change.added[0].tag
            else change
            for change in changes
        ]

    def _given(self, pieces: Sequence[Piece]) -> tuple[Piece, ...]:
        given = [tuple.__new__(_PieceInView, piece) for piece in pieces]
        for piece in given:
            piece.source = self
        return tuple(given)


class _PieceInView(Piece):
    source: Figures

    @property
    def figures(self) -> Json | None:
        return self.source.by_tag.get(self.tag)
