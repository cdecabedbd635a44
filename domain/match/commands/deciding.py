"""The one way into the aggregate: a command becomes events, or a refusal."""

from collections.abc import Callable
from typing import Any

from domain.match import commands
from domain.match.commands import (
    calling_time,
    correcting,
    deadlines,
    declining,
    disputing,
    drawing,
    officiating,
    playing,
    rewinding,
    scribing,
    seating,
)
from domain.match.commands.context import CommandContext
from domain.match.commands.storable import check_storable
from domain.match.match import AppliedMatchEvent
from domain.table.containment import contained

_RULES: dict[type, Callable[[CommandContext, Any], None]] = {
    commands.Create: seating.create,
    commands.Join: seating.join,
    commands.AddBot: seating.add_bot,
    commands.Leave: seating.leave,
    commands.Decline: declining.decline,
    commands.OfferDraw: drawing.offer,
    commands.AnswerDraw: drawing.answer,
    commands.CallTime: calling_time.call,
    commands.Play: playing.play,
    commands.BotPlay: playing.bot_play,
    commands.Resign: playing.resign,
    commands.AcceptResult: playing.accept_result,
    commands.Undo: rewinding.undo,
    commands.RaiseDispute: disputing.raise_dispute,
    commands.AnswerDispute: disputing.answer,
    commands.WithdrawDispute: disputing.withdraw,
    commands.RuleOnDispute: officiating.rule,
    commands.CloseMatch: officiating.close,
    commands.Expire: deadlines.expire,
    commands.Correct: correcting.not_a_scribe,
}
_SCRIBES_RULES: dict[type, Callable[[CommandContext, Any], None]] = {
    **_RULES,
    commands.Play: scribing.play,
    commands.Resign: scribing.resign,
    commands.AcceptResult: scribing.accept_result,
    commands.Undo: scribing.undo,
    commands.RaiseDispute: scribing.go_back,
    commands.CloseMatch: scribing.close,
    commands.Correct: correcting.correct,
}

READ_HISTORY = (commands.Undo, commands.RaiseDispute, commands.AnswerDispute, commands.RuleOnDispute)
"""The commands that may read the match's history."""


def decide(context: CommandContext, command: commands.Command) -> list[AppliedMatchEvent]:
    """The same match, command, actor and time always give the same entries."""
    for applied in decide_again(context, command):
        check_storable(applied)
    return context.applied


def decide_again(context: CommandContext, command: commands.Command) -> list[AppliedMatchEvent]:
    """For a command that is stored already, and so is not held to today's checks on what may be stored."""
    is_scribe = context.actor is not None and context.actor == context.match.scribe
    contained((_SCRIBES_RULES if is_scribe else _RULES)[type(command)], context, command)
    return context.applied
