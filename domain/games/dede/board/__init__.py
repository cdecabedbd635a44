"""The board: 277 squares laid out as a dragon, run from the tail to the door at the tip of the upper jaw."""

from domain.games.dede.board.graph import OF_KIND, SQUARES, STEPS_TO_DOOR
from domain.games.dede.board.kinds import SQUARE_TEXTS
from domain.games.dede.board.square import COLOURS, Square

__all__ = ["COLOURS", "OF_KIND", "SQUARES", "SQUARE_TEXTS", "STEPS_TO_DOOR", "Square"]
