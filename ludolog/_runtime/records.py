"""Verifying a record and stepping through it, from Python."""

import os
from pathlib import Path
from typing import BinaryIO

from application.evidence.verdict import version_of
from application.records.errors import UnreadableRecord
from application.records.replay import Replay
from application.records.verifying import Verified, verify_record
from application.reviews.review import Course, Review, check_reviewable
from domain.shared.refusal import Refusal
from ludolog._runtime.games import installed_games
from ludolog._runtime.review_process import reviewed


class Record(Replay):
    """A sealed match that has been verified. Its views and entries have the API's fields, in snake case."""

    def __init__(self, verified: Verified) -> None:
        super().__init__(verified.applied)
        self._verified = verified
        self.players = verified.players
        """Names by id. The chain does not prove them; a signature does."""
        self.signed_by = verified.signer and verified.signer.id
        """The `kid` of the key that signed it, or None. Compare it with those of a server that you trust."""

    def version_of(self, receipt: str) -> int | None:
        """How far a receipt kept from the live match vouches for this record; None if it is not in the chain.

        The commitment counts as the receipt of version 0.
        """
        return version_of(self._verified, receipt.strip().lower())

    def review(self) -> Review:
        """The strong bot's estimate of where it was won and lost. It takes seconds, and has the API's fields."""
        try:
            check_reviewable(self._match)
        except Refusal as refusal:
            raise ValueError(refusal.message) from None
        return reviewed(Course.of(self._match, (each.event.entry for each in self._applied)))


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
