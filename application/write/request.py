"""A command as a player sent it, with the id that makes it safe to send again."""

import hashlib
import json
import random
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import astuple

from domain.shared.refusal import invalid
from domain.shared.text import check_text

LONGEST_COMMAND_ID = 128

C = TypeVar("C", bound=Struct, covariant=True)


def new_command_id() -> str:
    """It need only differ from its sender's other ids, so `random` will do, and saves a system call."""
    return random.randbytes(8).hex()


def check_command_id(command_id: str) -> None:
    if not check_text(command_id, "commandId", LONGEST_COMMAND_ID):
        raise invalid("commandId may not be empty")


class Request(Generic[C]):
    def __init__(
        self,
        sender: str,
        command: C,
        command_id: str | None = None,
        expected_version: int | None = None,
        invite: str | None = None,
    ) -> None:
        if command_id is not None:
            check_command_id(command_id)
        self.sender = sender
        self.command = command
        self.id = command_id or new_command_id()
        self.expected_version = expected_version
        self.invite = invite
        self._repeatable = command_id is not None

    @property
    def digest(self) -> str | None:
        """Tells a repeat from another command under the same id. It is stored, so its formula never changes."""
        if not self._repeatable:
            return None
        body = [type(self.command).__name__, astuple(self.command), self.expected_version]
        return hashlib.sha256(json.dumps(body, sort_keys=True).encode()).hexdigest()[:16]
