"""Zones that note each handling of a piece."""

from typing import Any

from domain.table.handling import Handling
from domain.table.pieces import Mark, Piece
from domain.table.state import Seen
from domain.table.visibility import UNSEEN
from domain.table.zones import Pieces


class JournalledPieces(Pieces):
    """Their draft has a list, `handled`."""

    __slots__ = ()
    _table: Any

    def add(self, *kinds: str) -> None:
        before = self.all
        super().add(*kinds)
        tags = [piece.tag for piece in self.all if piece.tag and piece not in before]
        for kind in kinds:
            tag = next((each.tag for each in self.all if each.tag in tags and each.kind == kind), "")
            tags = [each for each in tags if each != tag]
            self._note(None, self, Piece(kind, tag), under=True)

    def create(self, kind: str, **marks: Mark) -> Piece:
        return self._note(None, self, super().create(kind, **marks), under=True)

    def remove(self, piece: Piece | str) -> Piece:
        return self._note(self, None, super().remove(piece))

    def move(self, piece: Piece | str, to: Pieces, *, under: bool = False, **marks: Mark) -> Piece:
        return self._note(self, to, super().move(piece, to, under=under, **marks), under=under)

    def shuffle(self) -> None:
        super().shuffle()
        self._table.handled.append(Handling(shuffled=self._place))

    def _note(
        self, source: Pieces | None, target: Pieces | None, piece: Piece, *, under: bool = False
    ) -> Piece:
        handling = Handling(
            source=None if source is None else source._place,
            target=None if target is None else target._place,
            kind=None if piece.kind == UNSEEN else piece.kind,
            tag=piece.tag,
            under=under and target is not None and target.zone.seen is Seen.NOBODY,
        )
        self._table.handled.append(handling)
        return piece
