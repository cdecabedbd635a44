"""Deciding what people ask of a tournament: a command becomes a change, or a refusal."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from domain.match.dispute import OPERATOR
from domain.shared.messages import Words, say
from domain.shared.refusal import Code, Refusal
from domain.shared.words import quoted
from domain.tournament import commands, events
from domain.tournament.commands import Format
from domain.tournament.pairing.round_robin import rounds_in_a_cycle
from domain.tournament.rounds import end_of_a_round, new_match_id
from domain.tournament.tournament import Participation, Status, Table, TableStatus, Tournament

MOST_IN_A_SWISS = 512
MOST_IN_A_ROUND_ROBIN = 64
MOST_EVENTS_TO_ENTER = 20_000
"""Entering and dropping out by turns would otherwise make a tournament ever slower to load."""

_STATUS_IN_WORDS = {
    Status.OPEN: say("the tournament has not started"),
    Status.RUNNING: say("the tournament has started"),
    Status.FINISHED: say("the tournament has finished"),
    Status.CANCELLED: say("the tournament was cancelled"),
}


class _Asked(NamedTuple):
    tournament: Tournament
    actor: str
    at: int

    def require(self, *statuses: Status) -> None:
        if self.tournament.status not in statuses:
            raise Refusal(_STATUS_IN_WORDS[self.tournament.status], Code.WRONG_STATUS)

    def require_one_of(self, who: Words, *allowed: str | None) -> None:
        if self.actor not in (*allowed, OPERATOR):
            raise Refusal(say("only {who} or the operator may do this", who=who), Code.FORBIDDEN)

    def require_the_organiser(self) -> None:
        self.require_one_of(say("the organiser"), self.tournament.organiser)


def decide(tournament: Tournament, command: commands.Command, actor: str, at: int) -> events.AnyChange:
    return _RULES[type(command)](_Asked(tournament, actor, at), command)


def _enter(asked: _Asked, _: commands.Enter) -> events.Entered:
    tournament, player = asked.tournament, asked.actor
    asked.require(Status.OPEN, Status.RUNNING)
    if player == OPERATOR:
        raise Refusal("the operator cannot play", Code.FORBIDDEN)
    if tournament.entrants.get(player) is Participation.PLAYING:
        raise Refusal("you have entered already", Code.WRONG_STATUS)
    if tournament.entrants.get(player) is Participation.REMOVED:
        raise Refusal("the organiser has removed you from this tournament", Code.FORBIDDEN)
    if tournament.status is Status.RUNNING and player not in tournament.order:
        _check_late_entry(tournament, player)
    most = MOST_IN_A_SWISS if tournament.terms.format is Format.SWISS else MOST_IN_A_ROUND_ROBIN
    if len(tournament.playing) >= most or tournament.version >= MOST_EVENTS_TO_ENTER:
        raise Refusal(
            say("the tournament takes no more entries; it has room for {most} players", most=most),
            Code.MATCH_FULL,
        )
    return events.Entered(player)


def _check_late_entry(tournament: Tournament, player: str) -> None:
    if tournament.terms.format is Format.ROUND_ROBIN:
        raise Refusal(
            "a round robin's pairings are fixed when it starts, so it has no late entry", Code.WRONG_STATUS
        )
    if player == tournament.terms.arbiter:
        raise Refusal(
            "the arbiter can enter only before the start, since that makes it unrated", Code.FORBIDDEN
        )
    if len(tournament.rounds) == tournament.planned_rounds:
        raise Refusal("the last round has been paired", Code.WRONG_STATUS)


def _drop_out(asked: _Asked, _: commands.DropOut) -> events.DroppedOut:
    asked.require(Status.OPEN, Status.RUNNING)
    if asked.tournament.entrants.get(asked.actor) is not Participation.PLAYING:
        raise Refusal("you are not playing in this tournament", Code.FORBIDDEN)
    return events.DroppedOut(asked.actor)


def _remove(asked: _Asked, command: commands.Remove) -> events.Removed:
    asked.require_the_organiser()
    asked.require(Status.OPEN, Status.RUNNING)
    if asked.tournament.entrants.get(command.player) in (None, Participation.REMOVED):
        raise Refusal(
            say("no player with the id {id} is in this tournament", id=quoted(command.player)), Code.NOT_FOUND
        )
    return events.Removed(command.player)


def _start(asked: _Asked, _: commands.Start) -> events.Started:
    """By default a Swiss has the fewest rounds that leave one unbeaten player, and a round robin one cycle."""
    asked.require_the_organiser()
    asked.require(Status.OPEN)
    tournament, terms = asked.tournament, asked.tournament.terms
    count = len(players := tournament.playing)
    if count < terms.fewest_seats:
        problem = say(
            "it takes {fewest} players to start, and it has {count}", fewest=terms.fewest_seats, count=count
        )
        raise Refusal(problem, Code.WRONG_STATUS)
    usual = (count - 1).bit_length() if terms.format is Format.SWISS else rounds_in_a_cycle(count)
    return events.Started(terms.rounds or usual, tuple(Random(str(tournament.id)).sample(players, count)))


def _call_round(asked: _Asked, _: commands.CallRound) -> events.TimeCalled:
    asked.require_one_of(say("the arbiter"), asked.tournament.terms.arbiter)
    asked.require(Status.RUNNING)
    if all(table.must_call_time for table in asked.tournament.current_tables):
        raise Refusal("time has been called already", Code.WRONG_STATUS)
    return events.TimeCalled()


def _replay(asked: _Asked, command: commands.ReplayTable) -> events.TableReplayed:
    tournament, table = asked.tournament, _void_table(asked, command.match)
    return events.TableReplayed(
        table.match, new_match_id(tournament, table.number), end_of_a_round(tournament, asked.at)
    )


def _skip(asked: _Asked, command: commands.SkipTable) -> events.TableSkipped:
    return events.TableSkipped(_void_table(asked, command.match).match)


def _void_table(asked: _Asked, match: str) -> Table:
    tournament = asked.tournament
    asked.require_one_of(say("the organiser, the arbiter"), tournament.organiser, tournament.terms.arbiter)
    asked.require(Status.RUNNING)
    table = tournament.current_table(match)
    if table is None:
        raise Refusal(say("no table of this round has the match {id}", id=quoted(match)), Code.NOT_FOUND)
    if table.status is not TableStatus.VOID:
        raise Refusal("only a table whose match was voided can be replayed or skipped", Code.WRONG_STATUS)
    return table


def _cancel(asked: _Asked, _: commands.Cancel) -> events.Cancelled:
    asked.require_the_organiser()
    asked.require(Status.OPEN, Status.RUNNING)
    return events.Cancelled()


_RULES: dict[type, Callable[[_Asked, Any], events.AnyChange]] = {
    commands.Enter: _enter,
    commands.DropOut: _drop_out,
    commands.Remove: _remove,
    commands.Start: _start,
    commands.CallRound: _call_round,
    commands.ReplayTable: _replay,
    commands.SkipTable: _skip,
    commands.Cancel: _cancel,
}
