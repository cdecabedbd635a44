"""A referee that also notes what befell each hidden piece, and who saw it."""

from collections.abc import Callable, Collection, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from domain.shared.messages import Words
from domain.table.actions import Audience
from domain.table.chance import Chance
from domain.table.draft import Draft
from domain.table.pieces import Mark, Piece
from domain.table.referee import Referee, Result
from domain.table.state import Place, Seen, Table
from domain.table.zones import Pieces


class Act(Enum):
    MOVED = auto()
    """Picked out of its zone by its kind."""
    DRAWN = auto()
    """Taken off the top, if its zone is a pile."""
    SHOWN = auto()
    """The top of a pile, or the whole of another zone."""
    SHUFFLED = auto()


class Note(NamedTuple):
    """With no `source` a piece came new to the table, and with no `target` it left."""

    act: Act
    source: Place | None
    target: Place | None = None
    kinds: tuple[str, ...] = ()
    seen_by: Collection[int | None] = ()
    under: bool = False


class Journal(NamedTuple):
    notes: list[Note]
    open_draws: list[int]
    secret_rolls: list[tuple[int, int]]
    """The seat, and the face that it rolled."""


class _NotedChance(Chance):
    __slots__ = ("open_draws",)

    def __init__(self, key: bytes, cursor: tuple[int, int] = (0, 0)) -> None:
        super().__init__(key, cursor)
        self.open_draws: list[int] = []

    def below(self, bound: int) -> int:
        self.open_draws.append(super().below(bound))
        return self.open_draws[-1]

    def secretly_below(self, bound: int) -> int:
        return super().below(bound)


class _NotedPieces(Pieces):
    __slots__ = ()
    _table: "_NotedDraft"

    def add(self, *kinds: str) -> None:
        super().add(*kinds)
        for kind in kinds:
            self._note_move(Act.MOVED, None, self, kind, under=True)

    def create(self, kind: str, **marks: Mark) -> Piece:
        self._note_move(Act.MOVED, None, self, kind, under=True)
        return super().create(kind, **marks)

    def remove(self, piece: Piece | str) -> Piece:
        removed = super().remove(piece)
        self._note_move(Act.MOVED, self, None, removed.kind)
        return removed

    def move(self, piece: Piece | str, to: Pieces, *, under: bool = False, **marks: Mark) -> Piece:
        moved = super().move(piece, to, under=under, **marks)
        self._note_move(Act.MOVED, self, to, moved.kind, under)
        return moved

    def move_all(self, to: Pieces, *, under: bool = False) -> list[str]:
        return [self._draw_one(piece, to, under) for piece in self.all]

    def draw(self, count: int, to: Pieces) -> list[str]:
        return [self._draw_one(piece, to, False) for piece in self.all[:count]]

    def shuffle(self) -> None:
        super().shuffle()
        self._table.journal.notes.append(Note(Act.SHUFFLED, self._place))

    def peek(self, count: int, seat: int) -> list[str]:
        return self._note_shown(super().peek(count, seat), {seat})

    def reveal(self) -> list[str]:
        return self._note_shown(super().reveal(), range(self._table.seats))

    def show_to(self, seat: int) -> None:
        super().show_to(seat)
        self._note_shown([piece.kind for piece in self], {seat})

    def _draw_one(self, piece: Piece, to: Pieces, under: bool) -> str:
        super().move(piece, to, under=under)
        self._note_move(Act.DRAWN, self, to, piece.kind, under)
        return piece.kind

    def _note_shown(self, kinds: list[str], seats: Collection[int]) -> list[str]:
        if self.zone.seen is not Seen.EVERYONE:
            self._table.journal.notes.append(Note(Act.SHOWN, self._place, None, tuple(kinds), seats))
        return kinds

    def _note_move(
        self, act: Act, source: Pieces | None, target: Pieces | None, kind: str, under: bool = False
    ) -> None:
        ends = [end for end in (source, target) if end is not None]
        if any(end.zone.seen is not Seen.EVERYONE for end in ends):
            seen_by = {viewer for end in ends for viewer in end._viewers()}
            source_at, target_at = (None if end is None else end._place for end in (source, target))
            self._table.journal.notes.append(Note(act, source_at, target_at, (kind,), seen_by, under))


class _NotedDraft(Draft):
    pieces_type = _NotedPieces

    def __init__(self, table: Table, seats: int, chance: _NotedChance, step_types: Any) -> None:
        super().__init__(table, seats, chance, step_types)
        self.journal = Journal([], chance.open_draws, [])

    def _face(
        self,
        faces: int,
        seat: int,
        secret: bool,
        purpose: Words | None,
        meaning: Callable[[int], Words] | None,
    ) -> int:
        face = super()._face(faces, seat, secret, purpose, meaning)
        if secret:
            self.journal.secret_rolls.append((seat, face))
        return face


class NotingReferee(Referee):
    """It gives the same tables as any referee, and with each result a `journal`."""

    chance = _NotedChance
    draft = _NotedDraft

    def plain(self) -> Referee:
        """A new referee for the same seats and options, which keeps no journal."""
        plain = object.__new__(Referee)
        vars(plain).update(vars(self))
        return plain

    def _result(self, draft: Any, table: Table, move: str = "", audiences: Sequence[Audience] = ()) -> Result:
        return super()._result(draft, table, move, audiences)._replace(journal=draft.journal)
