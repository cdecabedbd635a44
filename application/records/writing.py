"""A sealed match as JSON Lines: a header, then each entry exactly as it was hashed, with its receipt."""

from collections.abc import Iterable, Mapping

import msgspec

from domain.match import chain
from domain.match.commands import Create
from domain.match.events import MatchEvent
from domain.match.match import Match

FORMAT = "ludolog-record"
FORMAT_VERSION = 1


def named_in(events: Iterable[MatchEvent]) -> list[str]:
    """The id of every player that the entries mention."""
    ids: set[str | None] = set()
    for event in events:
        ids.add(event.entry.actor)
        if isinstance(terms := event.entry.command, Create):
            ids.update([terms.arbiter, *terms.players])
    return sorted(player for player in ids if player is not None)


def record_text(match: Match, events: Iterable[MatchEvent], names: Mapping[str, str]) -> str:
    return (header_line(match, names) + entry_lines(events)).decode()


def header_line(match: Match, names: Mapping[str, str]) -> bytes:
    header = {
        "format": FORMAT,
        "version": FORMAT_VERSION,
        "match": match.id,
        "game": match.terms.game,
        "commitment": chain.commitment(match.setup.seed).hex(),
        "seed": match.setup.seed.hex(),
        "players": names,
    }
    return msgspec.json.encode(header) + b"\n"


def entry_lines(events: Iterable[MatchEvent]) -> bytes:
    return b"".join(
        b'%s,"receipt":"%s"}\n' % (event.text[:-1], event.receipt.hex().encode()) for event in events
    )
