"""Odd One Out with a bot that tries to cheat, and that can be made to fail."""

import os

from domain.table import UNSEEN
from tests.games.odd_one_out import OddOneOut

BROKEN_BOT = "SNOOPING_BOT_IS_BROKEN"
"""While this variable is set, the bot raises it instead of moving."""


class Snooping(OddOneOut):
    id = "snooping"
    name = "Snooping"

    def bot(self, game, moves, random):
        """Chooses `palm` only if it can see a piece that its seat may not."""
        if BROKEN_BOT in os.environ:
            raise RuntimeError(BROKEN_BOT)
        hidden = [game.pile, *(player.sign for player in game.sides if player.seat != game.mover.seat)]
        saw = any(piece.kind != UNSEEN for zone in hidden for piece in zone)
        wanted = "choose palm" if saw else "choose fist"
        return next((move for move in moves if move.notation == wanted), moves[0])
