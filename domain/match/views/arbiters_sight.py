"""Which past hands an arbiter is shown: none that may hold a card which is now in a face-down pile."""

from domain.match.entries import Entry, Kind
from domain.match.history import History
from domain.match.match import Match
from domain.table.state import Seen
from domain.table.visibility import SPECTATOR, Sights, Viewer

_PAGE = 100


class ArbitersSight:
    """It reads the history back to the version `since`, and so may block."""

    def __init__(self, viewer: Viewer, match: Match, history: History, since: int) -> None:
        self._viewer, self._match = viewer, match
        self._first_shown = _last_return_to_a_pile(match, history, since)

    def at(self, version: int) -> Viewer:
        is_shown = version >= self._first_shown and not self._match.is_undone(version)
        return self._viewer if is_shown else SPECTATOR


def _last_return_to_a_pile(match: Match, history: History, since: int) -> int:
    for upto in range(match.version, since, -_PAGE):
        for entry in reversed(history.entries(max(upto - _PAGE, since), upto)):
            if not match.is_undone(entry.version) and _returns_to_a_pile(entry, match.game.sights):
                return entry.version
    return 0


def _returns_to_a_pile(entry: Entry, sights: Sights) -> bool:
    """A rewind does not count: what it puts back was drawn on the line that it undoes."""
    leaves_a_hand = any(each.get("removed") and sights[each["zone"]] is Seen.OWNER for each in entry.changes)
    return entry.kind is not Kind.REWOUND and leaves_a_hand and any(each.get("put") for each in entry.changes)
