"""Why a command was turned down."""

from enum import StrEnum


class Code(StrEnum):
    """The kind of a refusal, for programs. The message is for people."""

    UNAUTHENTICATED = "UNAUTHENTICATED"
    FORBIDDEN = "FORBIDDEN"
    NOT_FOUND = "NOT_FOUND"
    INVALID_INPUT = "INVALID_INPUT"
    NAME_TAKEN = "NAME_TAKEN"
    MATCH_FULL = "MATCH_FULL"
    WRONG_STATUS = "WRONG_STATUS"
    NOT_YOUR_TURN = "NOT_YOUR_TURN"
    ILLEGAL_MOVE = "ILLEGAL_MOVE"
    STALE_VERSION = "STALE_VERSION"
    COMMAND_ID_REUSED = "COMMAND_ID_REUSED"
    NEEDS_CONSENT = "NEEDS_CONSENT"
    RATE_LIMITED = "RATE_LIMITED"


class Refusal(Exception):
    """An expected "no". The message names the rule or the cause, and reveals nothing hidden.

    An action's `check` returns one; everything else raises it.
    """

    def __init__(self, message: str, code: Code = Code.ILLEGAL_MOVE) -> None:
        self.message = message
        self.code = code

    def __str__(self) -> str:
        return self.message


def invalid(message: str) -> Refusal:
    """A refusal of input that is malformed, as opposed to against the rules of play."""
    return Refusal(message, Code.INVALID_INPUT)
