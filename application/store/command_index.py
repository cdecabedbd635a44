"""The commands that one aggregate has taken, so that one which is sent again has no second effect."""

from collections.abc import Iterable
from typing import NamedTuple

from domain.shared.aggregates import Event


class TakenCommand(NamedTuple):
    digest: str | None
    version: int
    """Of the last event that it stored."""


class CommandIndex:
    """It stays behind its aggregate until a command needs it, so that a reader never loads the whole log."""

    def __init__(self) -> None:
        self.version = 0
        self._taken: dict[tuple[str | None, str], TakenCommand] = {}
        self._latest: tuple[str | None, str] | None = None

    def get(self, sender: str | None, command_id: str) -> TakenCommand | None:
        return self._taken.get((sender, command_id))

    def add(self, events: Iterable[Event]) -> None:
        """An event with no command id follows from the command before it. One out of sequence is passed over."""
        for event in events:
            if event.originator_version != self.version + 1:
                continue
            self.version += 1
            if event.command_id is not None:
                self._latest = event.sender, event.command_id
                self._taken[self._latest] = TakenCommand(event.request_digest, self.version)
            elif self._latest is not None:
                self._taken[self._latest] = self._taken[self._latest]._replace(version=self.version)
