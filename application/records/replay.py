"""Stepping through a sealed match, from Python."""

from collections.abc import Iterator, Sequence

from domain.match.match import AppliedMatchEvent
from domain.match.views import access
from domain.match.views.perspective import SeenEntry, View
from domain.shared.languages import Language
from domain.shared.refusal import Refusal
from domain.table.visibility import Viewer


class Replay:
    """Its views and entries have the API's fields, in snake case."""

    def __init__(self, applied: Sequence[AppliedMatchEvent]) -> None:
        self._applied = applied
        self._match = match = applied[-1].after
        self.match_id = str(match.id)
        self.game = match.terms.game
        self.rules_version = match.setup.rules_version
        self.version = match.version
        self.moves = match.state.moves
        self.outcome = match.outcome
        self.receipt = match.state.receipt.hex()
        self.seats = [seat.player for seat in match.seats]
        """Each seat's player's id; None for a bot."""

    def view(
        self, version: int | None = None, seat: int | None = None, *, open: bool = False, language: str = "en"
    ) -> View:
        """The table at a version (default: the last) as a seat saw it (default: a spectator), or face up."""
        if version is not None and not 1 <= version <= self.version:
            raise ValueError(f"there is no version {version}: the record runs from 1 to {self.version}")
        return View(self._applied[(version or 0) - 1].after, self._viewer(seat, open), Language.of(language))

    def log(
        self, seat: int | None = None, *, open: bool = False, language: str = "en"
    ) -> Iterator[SeenEntry]:
        """Every entry, undone ones included. Each has the `view` that it left."""
        viewer, spoken = self._viewer(seat, open), Language.of(language)
        return (
            SeenEntry(each, viewer, self._match.is_undone(each.after.version), spoken)
            for each in self._applied
        )

    def _viewer(self, seat: int | None, open_cards: bool) -> Viewer:
        try:
            return access.viewer_for(self._match, None, seat, open_cards)
        except Refusal as refusal:
            raise ValueError(refusal.message) from None
