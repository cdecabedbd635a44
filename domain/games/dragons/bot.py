"""The bot."""

from collections.abc import Sequence
from random import Random

from domain.games.dragons.kingdom import Kingdom
from domain.table import Move


def choose(kingdom: Kingdom, moves: Sequence[Move], random: Random) -> Move:
    return random.choice([move for move in moves if move.action == "raise"] or moves)
