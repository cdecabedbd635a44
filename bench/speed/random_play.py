"""python random_play.py GAME SECONDS CORE prints the moves made in a second of processor time.

It lists the legal moves and makes one of them, under rules 1 and with the fewest seats. It uses only what every
release has, so that the same matches can be played in any checkout.
"""

import os
import sys
from importlib.metadata import entry_points
from itertools import count
from random import Random
from time import process_time

from domain.table.referee import Referee

_MOST_MOVES = 300
"""Of one match. So a few seconds hold dozens of them."""


def moves_a_second(game_id: str, seconds: float) -> float:
    game = entry_points(group="ludolog.games")[game_id].load()(1)
    referee, moves, began = Referee(game, game.min_seats), 0, process_time()
    for seed in count():
        random, key = Random(seed), b"%d" % seed
        table = referee.start(key).table
        for _ in range(_MOST_MOVES):
            if table.flow.outcome is None:
                seat = table.flow.to_act[0]
                move = random.choice(referee.legal_moves(table, seat))
                table, moves = referee.play(table, key, seat, move.notation).table, moves + 1
        if process_time() - began > seconds:
            break
    return moves / (process_time() - began)


if __name__ == "__main__":
    os.sched_setaffinity(0, {int(sys.argv[3])})
    print(moves_a_second(sys.argv[1], float(sys.argv[2])))
