"""What can be asked of a match. The command that caused an entry is stored in it, so that it can be rerun."""

from enum import StrEnum

from msgspec import Struct

from domain.table.canonical import Json
from domain.table.words import snake_case


class Origin(StrEnum):
    LIVE = "LIVE"
    SIMULATED = "SIMULATED"
    SETUP = "SETUP"
    IMPORTED = "IMPORTED"


class _Command(
    Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, tag_field="name", tag=snake_case
):
    pass


class Create(_Command, frozen=True):
    """The terms of a match, fixed for its whole life."""

    game: str
    seats: int
    options: Json | None = None
    position: Json | None = None
    arbiter: str | None = None
    players: tuple[str, ...] = ()
    label: str | None = None
    private: bool = False
    simulated: bool = False


class Join(_Command, frozen=True):
    entropy: str = ""
    options: Json | None = None


class AddBot(_Command, frozen=True):
    options: Json | None = None


class Leave(_Command, frozen=True):
    pass


class Play(_Command, frozen=True):
    move: str


class BotPlay(_Command, frozen=True):
    seat: int
    move: str


class Resign(_Command, frozen=True):
    pass


class AcceptResult(_Command, frozen=True):
    pass


Command = Create | Join | AddBot | Leave | Play | BotPlay | Resign | AcceptResult
