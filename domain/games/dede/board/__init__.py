"""The board: 277 squares laid out as a dragon, run from the tail to the door at the tip of the upper jaw."""

from domain.games.dede.board.graph import CROSSROADS, DOOR, OF_KIND, PRISON, SQUARES, STEPS_TO_DOOR, STORM
from domain.games.dede.board.kinds import SQUARE_TEXTS, SquareKind
from domain.games.dede.board.places import REGION_NAMES
from domain.games.dede.board.square import COLOURS, Square

__all__ = [
    "COLOURS",
    "CROSSROADS",
    "DOOR",
    "OF_KIND",
    "PRISON",
    "REGION_NAMES",
    "SQUARES",
    "SQUARE_TEXTS",
    "STEPS_TO_DOOR",
    "STORM",
    "Square",
    "SquareKind",
]
