"""Bots by name: one of the three levels, or anyone's function as `module:name`."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from functools import cache, partial
from pkgutil import resolve_name
from random import Random
from traceback import format_exception

from domain.shared.refusal import Refusal
from domain.shared.words import counted, unknown
from domain.table.bots.levels import BOTS, BotLevel
from domain.table.bots.state import Bot, Knowledge


class BotFault(Exception):
    """A bot cannot be had, or it failed. The message holds any traceback, so that a worker can send it."""


def level_named(name: str) -> BotLevel | None:
    """None for someone's own bot."""
    return BotLevel.__members__.get(name.upper())


def checked_bots(names: Sequence[str], seats: int) -> list[str]:
    """Each is loaded, and a level's name is put in lower case."""
    if len(names) > seats:
        raise BotFault(f"{len(names)} bots do not fit in {counted(seats, 'seat')}")
    for name in names:
        bot_named(name)
    return [name.lower() if level_named(name) else name for name in names]


@cache
def bot_named(name: str) -> Bot:
    if level := level_named(name):
        return BOTS[level]
    if ":" not in name:
        raise BotFault(
            f"{unknown('bot', name, [level.lower() for level in BotLevel])}; your own is module:function"
        )
    if ".py:" in name:
        raise BotFault(f"a bot is named by its module, with no .py: {name.replace('.py:', ':')}")
    try:
        with redirect_stdout(sys.stderr):
            bot = resolve_name(name)
    except (Exception, SystemExit) as error:
        raise BotFault(f"the bot {name} cannot be loaded: {type(error).__name__}: {error}") from None
    if not callable(bot):
        raise BotFault(f"the bot {name} is not a function")
    return partial(_checked_choice, name, bot)


def _checked_choice(name: str, bot: Bot, known: Knowledge, random: Random) -> str:
    """What a bot prints goes to standard error, so that it stays out of a report."""
    try:
        with redirect_stdout(sys.stderr):
            move = bot(known, random)
    except (Exception, SystemExit) as error:
        frames = format_exception(type(error), error, error.__traceback__ and error.__traceback__.tb_next)
        raise BotFault(f"the bot {name} failed:\n{''.join(frames).rstrip()}") from None
    if move not in known.legal_moves():
        try:
            known.sample(Random(0)).play(known.seat, move)
        except (Refusal, TypeError) as refusal:
            raise BotFault(f"the bot {name} chose {move!r}: {refusal}") from None
    return move
