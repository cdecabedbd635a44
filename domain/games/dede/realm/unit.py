"""A dragon or a creature, with its people and its square."""

from collections.abc import Iterable

from domain.games.dede.board import SQUARES, Square
from domain.games.dede.realm.people import DRAGONS, People
from domain.table import Mark, Piece, PieceName, SquareName, Words, say


class Unit:
    """A unit as it now stands. Look it up again after any change. One that is being born has no tag."""

    __slots__ = ("is_dragon", "kind", "marks", "people", "piece", "square", "tag")

    def __init__(self, people: People, piece: Piece, square: Square | None = None) -> None:
        self.people = people
        self.piece = piece
        self.kind, self.tag, marks = piece
        self.marks = dict(marks)
        """A mark that is zero, false or empty is not among them."""
        self.is_dragon = self.kind in DRAGONS
        self.square = square or SQUARES[self.marks["square"]]

    @property
    def identity(self) -> tuple[int, str, str]:
        """Its seat, kind and tag: the first three fields of every fact about a unit."""
        return self.people.seat, self.kind, self.tag

    @property
    def named(self) -> PieceName:
        return PieceName(self.tag, self.kind, self.people.seat)

    @property
    def named_alone(self) -> PieceName:
        """For a sentence that has said whose it is."""
        return PieceName(self.tag, self.kind, self.people.seat, with_owner=False)

    @property
    def located(self) -> Words:
        """Its name and its square, which tell it from the others of its kind."""
        return say("{unit} on {square}", unit=self.named, square=SquareName(self.square.key))

    @property
    def is_held(self) -> bool:
        """Whether it is in prison, or captive in a trap."""
        return self.square.kind == "prison" or "captive" in self.marks

    def mark(self, **marks: Mark) -> "Unit":
        return Unit(self.people, self.people.board.mark(self.piece, **marks))


def tags_of(units: Iterable[Unit]) -> list[str]:
    return [unit.tag for unit in units]
