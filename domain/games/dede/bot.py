"""The bot."""

from collections.abc import Sequence
from random import Random

from domain.games.dede.realm import Realm
from domain.table import Move


def choose(realm: Realm, moves: Sequence[Move], random: Random) -> Move:
    return random.choice(moves)
