"""Playing on from a version of a sealed match. The new match holds that table, so its record needs no other."""

import re

from msgspec.structs import replace

from domain.match.commands import Create, Fork
from domain.match.entries import Status
from domain.match.history import History
from domain.match.match import Match
from domain.shared.messages import say
from domain.shared.refusal import Code, Refusal, invalid
from domain.shared.words import as_id
from domain.table.changes import contents, fold
from domain.table.referee import Referee
from domain.table.state import Table

_SOURCE = re.compile("[0-9a-f-]{36} [1-9][0-9]{0,8} [0-9a-f]{64}")


def terms_of_a_fork(asked: Create, version: int, source: Match, history: History) -> Create:
    """It has its source's rules and options, and is private if that was."""
    if source.status is not Status.SEALED:
        raise Refusal(
            "only a sealed match can be played on from: until then it has secrets", Code.WRONG_STATUS
        )
    if source.scribe is not None:
        raise invalid("a match at a physical table cannot be played on from: its hidden cards are not known")
    terms, rules_version = source.terms, source.setup.rules_version
    if (as_id(asked.game), asked.seats) != (terms.game, terms.seats):
        raise invalid(say("that match is of {game}, with {count} seats", game=terms.game, count=terms.seats))
    if asked.options not in (None, {}, terms.options) or asked.rules_version not in (None, rules_version):
        raise invalid("a fork has the options and the rules version of its source; leave them out")
    then = _in_play(source, version, history)
    return replace(
        asked,
        options=terms.options,
        rules_version=rules_version,
        private=asked.private or terms.private,
        fork=Fork(str(source.id), version, then.state.receipt.hex(), tuple(contents(then.table))),
    )


def check_fork(terms: Create, fork: Fork, referee: Referee) -> None:
    """A record may hold any table, so this is all that verifying can ask of it."""
    if terms.simulated or (terms.position, terms.tabletop) != (None, None):
        raise invalid("a fork has no position of its own, and is not played at a physical table")
    if not _SOURCE.fullmatch(f"{fork.match} {fork.version} {fork.receipt}"):
        raise invalid("the fork names no match, version and receipt")
    try:
        table = table_of(fork, referee)
    except (LookupError, TypeError, ValueError, AttributeError):
        table = referee.empty
    empty = referee.empty
    has_its_places = (table.zones.keys(), table.counters.keys()) == (
        empty.zones.keys(),
        empty.counters.keys(),
    )
    if not (has_its_places and table.flow.to_act and table.flow.outcome is None):
        raise invalid("the fork's table is not one of this game in play")


def table_of(fork: Fork, referee: Referee) -> Table:
    return fold(referee.empty, fork.table)


def _in_play(source: Match, version: int, history: History) -> Match:
    if not 1 <= version <= source.version:
        raise invalid(
            say(
                "there is no version {version}: the log runs from 1 to {last}",
                version=version,
                last=source.version,
            )
        )
    then = history.match(version)
    if then.state.started is None:
        raise invalid(say("at version {version} play had not started", version=version))
    if then.outcome is not None:
        raise invalid(say("at version {version} the game was over; take an earlier one", version=version))
    return then
