"""The seats' options for games that bots play, where all are given at once."""

from domain.shared.canonical import Json
from domain.shared.messages import say
from domain.shared.refusal import invalid
from domain.shared.text import check_json
from domain.table.referee import Referee


def checked_seat_options(referee: Referee, seat_options: object) -> list[Json]:
    """As a match would store them. None gives every seat the defaults."""
    given = [None] * referee.seats if seat_options is None else seat_options
    if not isinstance(given, list | tuple) or len(given) != referee.seats:
        raise invalid(
            say(
                "seat options must be a JSON list with one object for each of the {count} seats",
                count=referee.seats,
            )
        )
    check_json(list(given), say("seat options"))
    read = [referee.read_seat(own, given[:seat]) for seat, own in enumerate(given)]
    return [options.model_dump(mode="json", by_alias=True, exclude_none=True) for options in read]
