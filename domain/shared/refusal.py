"""Why a command was turned down."""

from collections.abc import Callable, Mapping
from enum import StrEnum

from domain.shared.languages import Language
from domain.shared.messages import Words
from domain.shared.phrasing import Phraser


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

    _settled: Mapping[Language, str] | None = None

    def __init__(self, message: Words, code: Code = Code.ILLEGAL_MOVE) -> None:
        self.words = message
        self.code = code

    @property
    def message(self) -> str:
        """In English."""
        return self.message_in(Language.ENGLISH)

    @message.setter
    def message(self, message: str) -> None:
        self.words, self._settled = message, None

    def message_in(self, language: Language) -> str:
        return self._settled[language] if self._settled else Phraser(language).text(self.words)

    def settle(self, phraser_for: Callable[[Language], Phraser]) -> None:
        """Word it in every language now. It may name things on a table, which is not at hand where it is caught."""
        self._settled = {language: phraser_for(language).text(self.words) for language in Language}

    def __str__(self) -> str:
        return self.message


def invalid(message: Words) -> Refusal:
    """A refusal of input that is malformed, as opposed to against the rules of play."""
    return Refusal(message, Code.INVALID_INPUT)
