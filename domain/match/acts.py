"""A seat's signature on what it gives away. It holds only at the point of the match that the seat saw."""

from domain.match.commands import (
    AcceptResult,
    AnswerDispute,
    AnswerDraw,
    OfferDraw,
    RaiseDispute,
    Resign,
    WithdrawDispute,
)
from domain.match.entries import Entry, Kind
from domain.match.history import History
from domain.match.match import Match
from domain.shared import jws
from domain.shared.canonical import canonical, plain
from domain.shared.messages import say
from domain.shared.refusal import Code, Refusal, invalid

ACT = "ludolog-act"
SIGNABLE = (Resign, OfferDraw, AnswerDraw, RaiseDispute, AnswerDispute, WithdrawDispute, AcceptResult)
LONGEST_SIGNATURE = 16_384
"""Room for the longest reason, with every character escaped."""
MOST_ENTRIES_SINCE = 200
"""Verifying applies both limits again, so lowering one would make sound records fail."""


def key_of(match: Match, player: str | None) -> jws.PublicKey | None:
    seat = match.seat_of(player)
    key = None if seat is None else match.seats[seat].key
    return None if key is None else jws.PublicKey(key)


def check_signature(match: Match, history: History, entry: Entry) -> None:
    """`entry` is to follow `match`. Raises a refusal unless it is unsigned, or its seat signed just this, just now."""
    if entry.signature is None:
        return
    if not isinstance(entry.command, SIGNABLE):
        raise invalid("this command takes no signature")
    if (key := key_of(match, entry.actor)) is None:
        raise invalid("you bound no key to a seat in this match, so send no signature")
    if len(entry.signature) > LONGEST_SIGNATURE:
        raise invalid(say("a signature may be at most {most} characters long", most=LONGEST_SIGNATURE))
    claims = jws.claims_of(entry.signature, ACT, key)
    for name, value in (("match", str(match.id)), ("command", plain(entry.command))):
        if canonical(claims.get(name)) != canonical(value):
            raise invalid(
                say("the signed `{name}` must be {value}", name=name, value=canonical(value).decode())
            )
    version = claims.get("version")
    if type(version) is not int or version < 1:
        raise invalid("the signed `version` must be that of the last entry that you saw")
    if not match.version - MOST_ENTRIES_SINCE <= version <= match.version:
        raise _stale(version)
    seen = match if version == match.version else history.match(version)
    if claims.get("receipt") != seen.state.receipt.hex():
        problem = say("the signed `receipt` is not that of version {version}", version=version)
        raise Refusal(problem, Code.STALE_VERSION)
    since = () if seen is match else history.entries(version, match.version)
    if not all(_changes_nothing(each, seen, entry.actor) for each in since):
        raise _stale(version)


def _changes_nothing(entry: Entry, seen: Match, signer: str | None) -> bool:
    """Others may move, answer or accept while a signature is on its way. Anything else is a new question."""
    is_routine = entry.kind in (Kind.MOVED, Kind.RESULT_ACCEPTED) or isinstance(entry.command, AnswerDispute)
    return is_routine and entry.actor != signer and entry.status is seen.status


def _stale(version: int) -> Refusal:
    problem = say("the match is no longer as it was at version {version}, which you signed", version=version)
    return Refusal(problem, Code.STALE_VERSION)
