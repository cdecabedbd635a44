"""The three bots that every game has."""

from collections.abc import Mapping
from enum import StrEnum
from random import Random

from domain.shared.messages import SeatName, say
from domain.shared.refusal import Code, Refusal
from domain.table.bots.search import best_move
from domain.table.bots.state import Bot, Knowledge


class BotLevel(StrEnum):
    RANDOM = "RANDOM"
    BASIC = "BASIC"
    STRONG = "STRONG"


def at_random(known: Knowledge, random: Random) -> str:
    """Any legal move."""
    return random.choice(_in_turn(known).legal_moves())


def basic(known: Knowledge, random: Random) -> str:
    """The game's own bot, which looks no further than the move at hand."""
    return _in_turn(known)._memory.referee.bot_move(known._any_table, known.seat, random)


def strong(known: Knowledge, random: Random) -> str:
    """A search over sampled states, with a fixed budget."""
    return best_move(_in_turn(known)._memory, random)


BOTS: Mapping[BotLevel, Bot] = {BotLevel.RANDOM: at_random, BotLevel.BASIC: basic, BotLevel.STRONG: strong}


def _in_turn(known: Knowledge) -> Knowledge:
    if known.seat not in known._memory.picture.table.flow.to_act:
        raise Refusal(say("{seat} has no move to make", seat=SeatName(known.seat)), Code.NOT_YOUR_TURN)
    return known
