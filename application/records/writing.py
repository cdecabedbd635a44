"""A sealed match as JSON Lines: a header, then each entry exactly as it was hashed, with its receipt."""

from collections.abc import Iterable, Mapping, Sequence

import msgspec

from domain.match import chain
from domain.match.commands import Create, Join
from domain.match.events import MatchEvent
from domain.match.match import Match

FORMAT = "ludolog-record"
FORMAT_VERSION = 2


def named_in(events: Iterable[MatchEvent]) -> list[str]:
    """The id of every player that the entries mention."""
    ids: set[str | None] = set()
    for event in events:
        ids.add(event.entry.actor)
        if isinstance(terms := event.entry.command, Create):
            ids.update([terms.arbiter, *terms.players, *(terms.tournament.byes if terms.tournament else ())])
    return sorted(player for player in ids if player is not None)


def fit_the_first_format(events: Iterable[MatchEvent]) -> bool:
    commands = (event.entry.command for event in events)
    return not any(
        (isinstance(each, Create) and (each.procedure > 1 or each.tabletop))
        or (isinstance(each, Join) and each.key)
        for each in commands
    )


def record_text(
    match: Match, events: Sequence[MatchEvent], names: Mapping[str, str], signature: str | None = None
) -> str:
    return (header_line(match, names, signature, fit_the_first_format(events)) + entry_lines(events)).decode()


def header_line(match: Match, names: Mapping[str, str], signature: str | None, fits_the_first: bool) -> bytes:
    """A record that was imported in the first format goes out in it again."""
    header = {
        "format": FORMAT,
        "version": 1 if fits_the_first and signature is None else FORMAT_VERSION,
        "match": match.id,
        "game": match.terms.game,
        "commitment": chain.commitment(match.setup.seed).hex(),
        "seed": match.setup.seed.hex(),
        "players": names,
        **({} if signature is None else {"signature": signature}),
    }
    return msgspec.json.encode(header) + b"\n"


def entry_lines(events: Iterable[MatchEvent]) -> bytes:
    return b"".join(
        b'%s,"receipt":"%s"}\n' % (event.text[:-1], event.receipt.hex().encode()) for event in events
    )
