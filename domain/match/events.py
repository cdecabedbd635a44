"""The events of a match's stream. Each holds one entry, and beside it what the chain must not depend on."""

from uuid import UUID

from pydantic import BaseModel, ConfigDict, InstanceOf

from domain.match.entries import Entry, Kind


def topic_of(kind: Kind) -> str:
    return f"match.{kind.lower()}"


class MatchEvent(BaseModel):
    model_config = ConfigDict(frozen=True)

    originator_id: UUID
    originator_version: int
    entry: InstanceOf[Entry]
    text: bytes
    """The entry's canonical JSON, exactly as it was hashed."""
    receipt: bytes
    command_id: str | None = None
    """On the first event of each command that the server took."""
    request: str | None = None
    """A digest of the command as it was sent, to tell a repeat from a reused id."""


class MatchCreated(MatchEvent):
    seed: bytes
    invite: str | None = None
    imported: bool = False
