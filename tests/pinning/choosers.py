"""Ways to choose moves in any game. Each is made for one match, and is called with the seat to act."""

import re
from collections import Counter

_DECLINING = ("end_turn", "pass")


def bot(match, random):
    return lambda seat: match.bot_move(seat, random)


def at_random(match, random):
    return lambda seat: random.choice(match.legal_moves(seat))


def curious(match, random):
    """Prefers the sort of move that it has made least, and leaves some moves to the bot, to get on."""
    made, share = Counter(), random.choice([0.3, 0.6, 0.9])

    def choose(seat):
        if random.random() > share:
            return match.bot_move(seat, random)
        moves = match.legal_moves(seat)
        move = min(moves, key=lambda move: (made[_sort_of(move)], random.random()))
        made[_sort_of(move)] += 1
        return move

    return choose


def idle(match, random):
    """Does as little as it may, so that the match runs into its game's limit."""

    def choose(seat):
        moves = match.legal_moves(seat)
        return next((move for move in moves if move in _DECLINING), moves[0])

    return choose


def _sort_of(move):
    return tuple(re.sub(r"\d+", "", move).split()[:2])
