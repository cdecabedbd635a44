"""A short duel with a known turning point."""

from tests.support.matches import position, start
from tests.support.whole_matches import seal

WINNING_MOVE = "play_spell stinging_spark"
ON_THE_BRINK = position(
    {"hand": ["stinging_spark"], "lessons": ["charms"] * 2, "deck": ["potions"]},
    {"deck": ["potions"] * 3},
)
"""Seat 0 holds a spell that wins at once. Its own next draw loses."""


def thrown_away(players, **settings):
    """A sealed match that seat 0 loses by ending its turn, and the version of that move."""
    match = start(players, position=ON_THE_BRINK, **settings)
    version = players[0].play(match, "end_turn")["version"]
    players[1].play(match, "end_turn")
    seal(players, match)
    return match, version
