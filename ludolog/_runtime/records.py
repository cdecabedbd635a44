"""Verifying a record and stepping through it, from Python."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from application.evidence.verdict import version_of
from application.records.errors import UnreadableRecord
from application.records.verifying import Verified, verify_record
from domain.match.views import access
from domain.match.views.perspective import SeenEntry, View
from domain.shared.languages import Language
from domain.shared.refusal import Refusal
from domain.table.visibility import Viewer
from ludolog._runtime.games import installed_games


class Record:
    """A sealed match that has been verified. Its views and entries have the API's fields, in snake case."""

    def __init__(self, verified: Verified) -> None:
        self._verified, self._applied = verified, verified.applied
        self._match = match = verified.applied[-1].after
        self.match_id = str(match.id)
        self.game = match.terms.game
        self.rules_version = match.setup.rules_version
        self.version = match.version
        self.moves = match.state.moves
        self.outcome = match.outcome
        self.receipt = match.state.receipt.hex()
        self.players = verified.players
        """Names by id. The chain does not prove them; a signature does."""
        self.signed_by = verified.signer and verified.signer.id
        """The `kid` of the key that signed it, or None. Compare it with those of a server that you trust."""
        self.seats = [seat.player for seat in match.seats]
        """Each seat's player's id; None for a bot."""

    def version_of(self, receipt: str) -> int | None:
        """How far a receipt kept from the live match vouches for this record; None if it is not in the chain.

        The commitment counts as the receipt of version 0.
        """
        return version_of(self._verified, receipt.strip().lower())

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


def read_record(source: str | os.PathLike[str] | BinaryIO) -> Record:
    """Read and verify a record, from a path or a binary file. Raises `UnreadableRecord` or `UnsoundRecord`."""
    return Record(verified(source))


def verified(source: str | os.PathLike[str] | BinaryIO, *, importing: bool = False) -> Verified:
    try:
        if not isinstance(source, str | os.PathLike):
            return verify_record(source, installed_games(), importing=importing)
        with Path(source).open("rb") as file:
            return verify_record(file, installed_games(), importing=importing)
    except OSError as error:
        raise UnreadableRecord(error.strerror or str(error)) from None
