"""A command as a player sent it, with the id that makes it safe to send again."""

import hashlib
import json
import random
from functools import cache
from typing import Generic, TypeVar

from msgspec import Struct, to_builtins
from msgspec.structs import fields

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
        sender: str | None,
        command: C,
        command_id: str | None = None,
        expected_version: int | None = None,
        invite: str | None = None,
        signature: str | None = None,
    ) -> None:
        """The `sender` is None for the server itself."""
        if command_id is not None:
            check_command_id(command_id)
        self.sender = sender
        self.command = command
        self.id = command_id or new_command_id()
        self.expected_version = expected_version
        self.invite = invite
        self.signature = signature
        self._repeatable = command_id is not None

    @property
    def digest(self) -> str | None:
        """Tells a repeat from another command under the same id. It is stored, so its formula never changes."""
        if not self._repeatable:
            return None
        body = [type(self.command).__name__, _values(self.command), self.expected_version]
        return hashlib.sha256(json.dumps(body, sort_keys=True, default=to_builtins).encode()).hexdigest()[:16]


def _values(command: Struct) -> list[object]:
    """A command's `added_fields` count only where they are used, so a digest from before them still matches."""
    unused = _defaults_of_added_fields(type(command))
    values = ((name, getattr(command, name)) for name in command.__struct_fields__)
    return [value for name, value in values if name not in unused or value != unused[name]]


@cache
def _defaults_of_added_fields(kind: type[Struct]) -> dict[str, object]:
    return {
        each.name: each.default for each in fields(kind) if each.name in getattr(kind, "added_fields", ())
    }
