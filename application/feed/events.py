"""An event of the feed, and which of them a consumer wants."""

from collections.abc import Sequence
from typing import NamedTuple

from application.feed.cursors import Cursor
from domain.match.commands import Origin
from domain.match.entries import Kind
from domain.match.match import AppliedMatchEvent, Match
from domain.match.views.perspective import SeenEntry
from domain.match.views.without_the_game import EntryWithoutItsGame
from domain.shared.languages import Language
from domain.table.visibility import SPECTATOR


class EventFilter(NamedTuple):
    game: str | None = None
    origin: Origin | None = None
    label: str | None = None
    kinds: frozenset[Kind] | None = None
    share: tuple[int, int] = (0, 1)
    """Which part of the matches, of how many, when several processes read the feed together."""

    def admits(self, match: Match) -> bool:
        """All that this asks is fixed when a match is created."""
        terms = match.terms
        return (
            not terms.private
            and self.game in (None, terms.game)
            and (self.origin is None or self.origin is match.origin)
            and self.label in (None, terms.label)
        )


class FeedEvent(NamedTuple):
    cursor: Cursor
    applied: AppliedMatchEvent
    """It holds every secret. Only `entry` may be shown."""
    language: Language = Language.ENGLISH

    @property
    def match(self) -> Match:
        return self.applied.after

    @property
    def entry(self) -> SeenEntry:
        """Never marked as undone: a rewind is a later event."""
        seen = SeenEntry if self.match.has_rules else EntryWithoutItsGame
        return seen(self.applied, SPECTATOR, False, self.language)


class Page(NamedTuple):
    events: Sequence[FeedEvent]
    cursor: Cursor
    """It is past whatever the filter left out."""
    has_more: bool
    size: int = 0
    """The bytes in which its events are stored."""
