"""What can be wrong with a game's code, or with a set-up position."""

from domain.shared.messages import Words, say, translated
from domain.shared.refusal import Refusal, invalid


def impossible(cause: Words) -> Refusal:
    """The refusal of a set-up position that could not arise, or could not be played."""
    return invalid(
        say("impossible position: {cause}", cause=translated(cause) if isinstance(cause, str) else cause)
    )


class GameFault(Exception):
    """A game broke the table's contract. This is a bug in the game, never a player's mistake."""


class Interrupted(BaseException):
    """Raised inside a game's code to stop it. It says nothing of the game, and must be let through."""
