"""Short ways to set a match up and to read what the API says of it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from tests.support.client import Client, Json, Refused


def start(players: Sequence[Client], /, game: str = "duel", **settings: Any) -> str:
    """The id of a match that the first player creates and all of them join, in seat order."""
    match = players[0].create(game, len(players), **settings)
    for player in players:
        player.join(match)
    return match


def position(*seats: dict[str, list[Any]], **rest: Any) -> Json:
    """A set-up position from each seat's zones. Seat 0 is to act."""
    zones = [
        {"name": name, "seat": seat, "pieces": pieces}
        for seat, own in enumerate(seats)
        for name, pieces in own.items()
    ]
    return {"toAct": 0, "zones": zones, **rest}


def zone(view: Json, name: str, seat: int | None = None) -> Any:
    return next(zone for zone in view["zones"] if (zone["name"], zone["seat"]) == (name, seat))


def kinds(view: Json, name: str, seat: int | None = None) -> list[str]:
    """What the viewer sees in a zone."""
    return [piece["kind"] for piece in zone(view, name, seat)["pieces"]]


@contextmanager
def refused(code: str, naming: str = "") -> Iterator[None]:
    """The block must be refused with this code, and a message that holds `naming`."""
    try:
        yield
    except Refused as refusal:
        if refusal.code != code or not refusal.message or naming.lower() not in refusal.message.lower():
            raise AssertionError(f"expected {code} naming {naming!r}, not {refusal}") from None
    else:
        raise AssertionError(f"expected {code}, but the command was accepted")
