"""What a game's rules may not put into the log, where nothing can be taken back and every reader would meet it."""

import msgspec

from domain.match.entries import Entry
from domain.match.match import AppliedMatchEvent
from domain.table.faults import GameFault

_decode_entry = msgspec.json.Decoder(Entry).decode


def check_storable(applied: AppliedMatchEvent) -> None:
    """Raises `GameFault`. That the entry can be encoded and folded is known already, since it has been."""
    try:
        _decode_entry(applied.event.text)
    except msgspec.DecodeError as error:
        raise GameFault(f"the entry could not be read back: {error}") from None
    flow, seats = applied.after.table.flow, len(applied.after.seats)
    if flow is applied.before.table.flow:
        return
    if not all(0 <= seat < seats for seat in flow.to_act):
        raise GameFault(f"the seats to act are {flow.to_act}, in a match of {seats}")
    if flow.outcome is not None and len(flow.outcome.ranks) != seats:
        raise GameFault(f"the outcome ranks {len(flow.outcome.ranks)} seats, in a match of {seats}")
