"""A sealed match's record, put together a page at a time: no match is too long for the memory or the loop."""

from collections.abc import Callable

from application import threads
from application.computing import compute
from application.evidence.notary import Notary
from application.records.writing import entry_lines, fit_the_first_format, header_line, named_in
from application.store.repository import Repository
from domain.match.events import MatchEvent
from domain.match.match import Match

_PAGE = 25
"""In entries. One of a crowded table is 30 kB as text, and several times that once it is read."""

Spelling = Callable[[bytes], bytes]
"""Rewrites whole lines of a record, such as to stand inside a JSON string."""


async def record_parts(
    matches: Repository[Match, MatchEvent], match: Match, notary: Notary, spell: Spelling
) -> list[bytes]:
    named: set[str] = set()
    fitting: list[bool] = []

    def page(after: int) -> bytes:
        events = matches.events(match.id, after, min(after + _PAGE, match.version))
        named.update(named_in(events))
        fitting.append(fit_the_first_format(events))
        return spell(entry_lines(events))

    pages = [await compute(threads.READING, page, after) for after in range(0, match.version, _PAGE)]
    names, signature = await notary.names_and_signature(match, named)
    return [spell(header_line(match, names, signature, all(fitting))), *pages]
