"""The same players again, on the same terms, with the first turn passed on."""

from msgspec.structs import replace

from domain.match.commands import AddBot, Arrangement, Origin
from domain.match.match import Match
from domain.match.turns import turn_order
from domain.shared.refusal import Code, Refusal


def rematch_of(match: Match, player: str) -> Arrangement:
    """It is the same whoever asks. From a set-up table, where a seat is a side, each player moves on by one seat."""
    if match.seat_of(player) is None or match.origin not in (Origin.LIVE, Origin.SETUP):
        raise Refusal("only those who played a match on this server may ask for a rematch", Code.FORBIDDEN)
    if match.outcome is None or match.state.started is None:
        raise Refusal("a rematch follows a match that was played to a result", Code.WRONG_STATUS)
    began = (
        next(iter(turn_order(match.state.turns)), match.table.flow.active)
        if match.origin is Origin.LIVE
        else 0
    )
    seats = match.seats[began + 1 :] + match.seats[: began + 1]
    is_friendly = match.terms.tournament is None
    terms = replace(
        match.terms,
        rules_version=match.setup.rules_version,
        arbiter=match.terms.arbiter if is_friendly else None,
        label=match.terms.label if is_friendly else None,
        players=tuple(seat.player for seat in seats if seat.player),
        reserved=tuple(seat.player for seat in seats),
        seconds_to_sit=None,
        first_seat=0,
        tournament=None,
        rematch_of=str(match.id),
    )
    return Arrangement(
        terms, tuple(AddBot(seat.options or None, seat.bot_level) for seat in seats if seat.is_bot)
    )
