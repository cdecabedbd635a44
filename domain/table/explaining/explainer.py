"""What a game says to teach itself. None of it is stored, so it may be reworded in any release."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from domain.shared.canonical import Json
from domain.shared.messages import Words
from domain.table.facts import Fact
from domain.table.pieces import Piece

G = TypeVar("G")


class Term(NamedTuple):
    """A section of a guide, or an entry of a glossary. A glossary's `key` is the word that the API uses.

    `topic` groups a glossary: `phase`, `ending`, `zone`, `counter`, `ability`, `square` or the game's own word.
    """

    key: str
    name: Words
    text: Words
    topic: str = ""


class Explainer(Generic[G]):
    """Subclass this, and name the subclass as the game's `explainer`.

    That also turns on `Decision.prompt` and `Action.narrate`, and lets the reason for a blocked move read the decision
    at hand. The catalogues are in `locale/` of the package that holds the subclass.
    Every table that these methods are given is masked: what the viewer cannot see is `UNSEEN`.
    """

    rules_version: int = 1
    """Of the game that it explains. Each version has an instance of its own."""

    def guide(self) -> Sequence[Term]:
        """How a turn goes and how to win, in a few short sections."""
        return ()

    def glossary(self) -> Sequence[Term]:
        """Every phase and ending, and whatever else a player may wonder about."""
        return ()

    def square(self, key: str, /) -> Words:
        """A square by its kind and its place."""
        return key

    def tell(self, fact: Fact, earlier: Iterator[Fact], /) -> Words:
        """A fact in the light of those that the same move told before it, latest first: a total by its dice."""
        return fact.text()

    def figures(self, game: G, piece: Piece, seat: int | None, /) -> Json | None:
        """The figures of a piece in play as they now stand, with every bonus. `seat` is its zone's."""
        return None

    def tempting_moves(self, game: G, /) -> Iterable[str]:
        """The notations of moves that `game.mover` might try, such as playing each card in hand, in any phase.

        Those that are refused join the failed candidates in `blockedMoves`.
        """
        return ()
