"""Which matches an export holds."""

from collections.abc import Iterator
from typing import NamedTuple

from application.archive import Archive
from domain.match.commands import Origin
from domain.match.entries import Kind
from domain.match.match import Match
from projections.sealed import SealedMatch

_PAGE = 200


class Selection(NamedTuple):
    game: str | None = None
    origin: Origin | None = None
    label: str | None = None
    after: int = 0
    include_private: bool = False

    def admits(self, match: Match) -> bool:
        return (
            self.game in (None, match.terms.game)
            and self.origin in (None, match.origin)
            and self.label in (None, match.terms.label)
            and (self.include_private or not match.terms.private)
        )


def sealed_matches(archive: Archive, wanted: Selection, upto: int) -> Iterator[SealedMatch]:
    """One at a time, in sealing order. Positions grow in commit order, so resuming after one misses nothing."""
    position = wanted.after
    while position < upto and (seals := archive.log.following(position, _PAGE, (Kind.SEALED,), upto)):
        for position, seal in seals:
            # All that a selection asks is fixed at creation, so a match that is left out costs one event.
            if wanted.admits(archive.known(seal.originator_id, 0)):
                yield SealedMatch(archive, position, seal.originator_id)
