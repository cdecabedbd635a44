"""The bot."""

from collections.abc import Sequence
from random import Random

from domain.games.battle.armies import Battle
from domain.table import Move


def choose(battle: Battle, moves: Sequence[Move], random: Random) -> Move:
    return random.choice([move for move in moves if move.action != "pass"] or moves)
