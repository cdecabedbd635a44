"""The scores of a match that is ended from outside its game: by a concession, or by being voided.

Such an ending must not depend on the game's code. If the game cannot score the table, every score is 0 and the
entry's note says so. That ending has one spelling, which needs no game to check and leaves a forger no figure to pick.
"""

from enum import Enum, auto

import msgspec

from domain.match.match import Match
from domain.match.notes import UNSCORED
from domain.shared.canonical import flaw_in, plain
from domain.table.containment import contained

Scores = tuple[int, ...]


class Scoring(Enum):
    """Whether the game is asked. Only verifying, which must repeat what happened, insists on either."""

    IF_POSSIBLE = auto()
    ALWAYS = auto()
    NEVER = auto()


def scores_and_note(match: Match, scoring: Scoring, note: str | None) -> tuple[Scores, str | None]:
    """For the entry that ends the match. `note` is what it would say anyway."""
    if scoring is Scoring.ALWAYS:
        return match.referee.scores(match.table), note
    if scoring is Scoring.IF_POSSIBLE and (scores := _sound_scores(match)) is not None:
        return scores, note
    return (0,) * len(match.seats), UNSCORED if note is None else f"{note} {UNSCORED}"


def _sound_scores(match: Match) -> Scores | None:
    try:
        given = plain(contained(match.referee.scores, match.table))
        scores = msgspec.convert(given, Scores)
    except Exception:
        return None
    return scores if len(scores) == len(match.seats) and not flaw_in(given) else None
