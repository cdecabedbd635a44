"""Which matches an export holds."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from application.matches.repository import MatchRepository
from application.store.errors import Damaged
from domain.match.commands import Origin
from domain.match.entries import Kind
from domain.match.events import TOPICS
from domain.match.match import Match
from projections.folding.sealed import SealedMatch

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


def sealed_matches(
    matches: MatchRepository, wanted: Selection, upto: int, on_damage: Callable[[Damaged], None]
) -> Iterator[SealedMatch]:
    """One at a time, in sealing order. Positions grow in commit order, so resuming after one misses nothing."""
    position = wanted.after
    while position < upto and (seals := matches.log.following(position, _PAGE, [TOPICS[Kind.SEALED]], upto)):
        for seal in seals:
            position = seal.position
            try:
                # All that a selection asks is fixed at creation, so a match that is left out costs one event.
                if wanted.admits(matches.known(seal.aggregate_id, 0)):
                    yield SealedMatch(matches, position, seal.aggregate_id)
            except Damaged as damage:
                on_damage(damage)
