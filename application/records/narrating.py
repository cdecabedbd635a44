"""A match in plain English, entry by entry, as one viewer saw it."""

from collections import Counter
from collections.abc import Iterator, Mapping

from domain.match.dispute import Dispute, DisputeStatus
from domain.match.entries import Kind
from domain.match.views.perspective import SeenEntry, View
from domain.match.watchdog import watched
from domain.shared.words import listed
from domain.table.pieces import Piece
from domain.table.state import Outcome

_HEADLINES = {
    Kind.CREATED: "{actor} creates the match",
    Kind.JOINED: "Seat {seat} is filled by {actor}",
    Kind.LEFT: "{actor} leaves seat {seat}",
    Kind.STARTED: "Play starts",
    Kind.MOVED: "Seat {seat} ({actor}): {move}",
    Kind.RESIGNED: "Seat {seat} ({actor}) resigns",
    Kind.TIMED_OUT: "Seat {seat} runs out of time",
    Kind.CLOSED: "{closing}",
    Kind.DISPUTE: "Dispute",
    Kind.REWOUND: "The table goes back to version {to}",
    Kind.RESULT_ACCEPTED: "Seat {seat} ({actor}) accepts the result",
    Kind.SEALED: "The match is sealed",
}
_CAN_END_PLAY = (Kind.STARTED, Kind.MOVED, Kind.RESIGNED, Kind.TIMED_OUT, Kind.CLOSED)
_INDENT = " " * 8


def narrate_entry(entry: SeenEntry, names: Mapping[str, str]) -> Iterator[str]:
    nobody = "The server" if entry.kind is Kind.CREATED else "a bot"
    headline = _HEADLINES[entry.kind].format(
        actor=nobody if entry.actor is None or entry.seats_a_bot else names[entry.actor],
        seat=entry.seat,
        move=entry.move,
        to=entry.rewound_to,
        closing="The match is voided" if entry.seat is None else f"Seat {entry.seat} forfeits",
    )
    yield f"{entry.version:>5}  {headline}{' [undone]' * entry.undone}"
    details = watched(lambda: [fact.text for fact in entry.facts])
    if entry.kind is Kind.DISPUTE and entry.dispute:
        details.append(_narrate_dispute(entry.dispute, names))
    if entry.note:
        details.append(f"Note: {entry.note}")
    if entry.outcome and entry.kind in _CAN_END_PLAY:
        details.append(narrate_outcome(entry.outcome))
    yield from (_INDENT + detail for detail in details)


def narrate_outcome(outcome: Outcome) -> str:
    winners = listed(f"seat {seat}" for seat in outcome.winners) if outcome.winners else "nobody"
    return f"Won by {winners} ({outcome.reason}); scores {', '.join(map(str, outcome.scores))}."


def narrate_table(view: View) -> Iterator[str]:
    yield f"The table at version {view.version} ({view.phase}):"
    for seat in dict.fromkeys(
        [*(zone.seat for zone in view.zones), *(counter.seat for counter in view.counters)]
    ):
        counters = [f"{counter.name} {counter.value}" for counter in view.counters if counter.seat == seat]
        yield f"  {'Shared' if seat is None else f'Seat {seat}'}: {', '.join(counters)}".rstrip()
        for zone in view.zones:
            if zone.seat == seat and zone.size:
                pieces = Counter(map(_narrate_piece, zone.pieces))
                shown = ", ".join(name + f" x{copies}" * (copies > 1) for name, copies in pieces.items())
                yield f"    {zone.name} ({zone.size}): {shown or 'hidden'}"


def _narrate_piece(piece: Piece) -> str:
    return " ".join(
        [piece.kind, *filter(None, [piece.tag]), *(f"{name}={value}" for name, value in piece.marks)]
    )


def _narrate_dispute(dispute: Dispute, names: Mapping[str, str]) -> str:
    asks = f'{names[dispute.raiser]} asks for version {dispute.rewind_to} ({dispute.chance}): "{dispute.reason}".'
    answers = [f"Seat {seat} agrees." for seat in dispute.agreed] + [
        f"Seat {seat} objects." for seat in dispute.objected
    ]
    ruler = f" by {names[dispute.ruled_by]}" if dispute.ruled_by else ""
    state = [] if dispute.status is DisputeStatus.OPEN else [f"{dispute.status.capitalize()}{ruler}."]
    return " ".join([asks, *answers, *state])
