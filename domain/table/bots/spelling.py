"""Moves as sequences from a fixed vocabulary, for learners that need a fixed space of actions."""

from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile

from domain.table.bots.view import View
from domain.table.pieces import Piece
from domain.table.referee import Referee
from domain.table.state import Place

END = 0
PIECES_IN_A_ZONE = 16
"""So many of a zone's pieces in play have an index. The tag of any other is spelled in bytes."""
_NUMBERS = 100

Spelling = tuple[int, ...]


class Vocabulary:
    """It depends only on the game and its number of seats.

    A tag is new in every game, so a piece is named by its place instead: `<creatures 1 #0>` is the oldest of
    seat 1's creatures. A word that the game does not declare is spelled as a space and then its bytes.
    """

    def __init__(self, referee: Referee) -> None:
        game = referee.game
        actions = [action for step in game.steps.values() for action in getattr(step, "actions", ())]
        words = {
            *game.action_names,
            *(word for action in actions for argument in action.takes for word in argument.words),
            *(kind for zone in game.zones.values() for kind in zone.holds),
            *(square.key for square in game.board()),
            *map(str, range(_NUMBERS)),
        }
        self.in_play = [place for place in referee.empty.zones if game.zones[place[0]].in_play]
        self.words = [
            "<end>",
            *(f"<byte {byte}>" for byte in range(256)),
            *sorted(words),
            *(_piece_word(place, age) for place in self.in_play for age in range(PIECES_IN_A_ZONE)),
        ]
        self._indexes = {word: index for index, word in enumerate(self.words)}

    def indexes_on(self, view: View) -> Mapping[str, int]:
        """Of every word, and of the tags on this table."""
        tags = {
            piece.tag: self._indexes[_piece_word(place, age)]
            for place in self.in_play
            for age, piece in enumerate(oldest_first(view.pieces[place]))
        }
        return ChainMap(tags, self._indexes)


def spelled(move: str, indexes: Mapping[str, int]) -> Spelling:
    return (*(index for word in move.split() for index in _of_a_word(word, indexes)), END)


class Speller:
    """One move as it is being spelled. Whatever can follow in only one way is filled in."""

    def __init__(self, moves: Sequence[str], indexes: Mapping[str, int]) -> None:
        self._moves = {spelled(move, indexes): move for move in moves}
        self.so_far: Spelling = ()

    @property
    def allowed(self) -> set[int]:
        return {spelling[len(self.so_far)] for spelling in self._moves}

    def add(self, index: int) -> str | None:
        """It must be `allowed`. Returns the move once only one is left."""
        at = len(self.so_far)
        self._moves = {spelling: move for spelling, move in self._moves.items() if spelling[at] == index}
        if len(self._moves) == 1:
            return next(iter(self._moves.values()))
        columns = zip(*self._moves, strict=False)
        self.so_far = tuple(column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns))
        return None


def oldest_first(pieces: Sequence[Piece]) -> list[Piece]:
    """Those of a zone in play that have an index."""
    return sorted(pieces, key=lambda piece: (len(piece.tag), piece.tag))[:PIECES_IN_A_ZONE]


def _of_a_word(word: str, indexes: Mapping[str, int]) -> Iterator[int]:
    if word in indexes:
        yield indexes[word]
    else:
        yield from (1 + byte for byte in f" {word}".encode())


def _piece_word(place: Place, age: int) -> str:
    name, seat = place
    return f"<{name} #{age}>" if seat is None else f"<{name} {seat} #{age}>"
