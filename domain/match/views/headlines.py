"""An entry that is no move, in one sentence."""

from collections.abc import Callable

from domain.match.commands import AddBot, AnswerDispute, AnswerDraw, Correct, OfferDraw, RaiseDispute
from domain.match.dispute import Dispute, DisputeStatus
from domain.match.entries import Entry, Kind, Status
from domain.shared.messages import SeatName, Words, joined, say


def headline(entry: Entry) -> Words:
    if isinstance(entry.command, Correct):
        return say("The scribe corrects version {version}.", version=entry.command.version)
    if entry.kind is Kind.REWOUND:
        return say("The table goes back to version {version}.", version=entry.to or 0)
    if entry.kind is Kind.DISPUTE and entry.dispute:
        return _of_a_dispute(entry, entry.dispute)
    if entry.kind is Kind.DRAW and entry.seat is not None:
        return _of_a_draw(entry, SeatName(entry.seat))
    if entry.seat is None or entry.kind not in _OF_A_SEAT:
        return _OF_THE_MATCH[entry.kind]
    seat = SeatName(entry.seat)
    if isinstance(entry.command, AddBot):
        return say("{seat} is given to a bot.", seat=seat)
    return _OF_A_SEAT[entry.kind](seat)


_OF_THE_MATCH = {
    Kind.CREATED: say("The match is created."),
    Kind.STARTED: say("Play starts."),
    Kind.CLOSED: say("The match is voided."),
    Kind.RESULT_ACCEPTED: say("The scribe confirms the result."),
    Kind.SEALED: say("The match is sealed."),
    Kind.DECLINED: say("An invited player declines."),
    Kind.TIME_CALLED: say("Time is called: the match ends once the turn order is complete."),
}
_OF_A_SEAT: dict[Kind, Callable[[SeatName], Words]] = {
    Kind.JOINED: lambda seat: say("{seat} joins the match.", seat=seat),
    Kind.LEFT: lambda seat: say("{seat} leaves the match.", seat=seat),
    Kind.ABSENT: lambda seat: say("{seat} has not come, and forfeits.", seat=seat),
    Kind.RESIGNED: lambda seat: say("{seat} resigns.", seat=seat),
    Kind.TIMED_OUT: lambda seat: say("{seat} runs out of time.", seat=seat),
    Kind.CLOSED: lambda seat: say("{seat} forfeits.", seat=seat),
    Kind.RESULT_ACCEPTED: lambda seat: say("{seat} accepts the result.", seat=seat),
}
_ONCE_IT_IS = {
    DisputeStatus.REFERRED: say("The dispute goes to the arbiter."),
    DisputeStatus.UPHELD: say("The dispute is upheld."),
    DisputeStatus.DISMISSED: say("The dispute is dismissed."),
    DisputeStatus.WITHDRAWN: say("The dispute is withdrawn."),
}


def _of_a_draw(entry: Entry, seat: SeatName) -> Words:
    if isinstance(entry.command, AnswerDraw) and not entry.command.agree:
        return say("{seat} declines the draw.", seat=seat)
    if isinstance(entry.command, OfferDraw) and entry.status is Status.PLAYING:
        return say("{seat} offers a draw.", seat=seat)
    return say("{seat} agrees to a draw.", seat=seat)


def _of_a_dispute(entry: Entry, dispute: Dispute) -> Words:
    who = say("an official") if entry.seat is None else SeatName(entry.seat)
    done = []
    if isinstance(entry.command, RaiseDispute):
        done.append(say("{who} asks to go back to version {version}.", who=who, version=dispute.rewind_to))
    elif isinstance(entry.command, AnswerDispute):
        agrees = entry.seat in dispute.agreed
        done.append(say("{who} agrees.", who=who) if agrees else say("{who} objects.", who=who))
    if dispute.status in _ONCE_IT_IS:
        done.append(_ONCE_IT_IS[dispute.status])
    return joined(done)
