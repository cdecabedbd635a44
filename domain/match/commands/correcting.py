"""Correcting a scribe's old entry: the table goes back to just before it, and all that followed is entered again."""

from collections.abc import Sequence

from msgspec.structs import replace

from domain.match.commands import Correct
from domain.match.commands.context import CommandContext
from domain.match.commands.rewinding import rewind
from domain.match.commands.scribing import enter, enter_resignation, require_own, require_room_to_go_back
from domain.match.dispute import ChanceAfterRewind
from domain.match.entries import Entry, Kind, Status
from domain.match.history import History
from domain.match.match import Match
from domain.shared.languages import Language
from domain.shared.messages import say
from domain.shared.refusal import Code, Refusal, invalid
from domain.shared.text import LONGEST_MOVE, check_text
from domain.shared.words import quoted

FURTHEST_BACK = 1000
"""In entries, undone ones included."""
MOST_ENTERED_AGAIN = 250
"""Verifying applies both limits again, so lowering one would make sound records fail."""


class Misfit(Refusal):
    """A later entry that the correction leaves no place for."""

    def __init__(self, entry: Entry, cause: Refusal) -> None:
        self._entry, self._cause = entry, cause
        super().__init__("")

    def message_in(self, language: Language) -> str:
        words = say(
            "nothing was changed, since version {version}, {move}, would then no longer fit: {cause}",
            version=self._entry.version,
            move=quoted(self._entry.move or "resign"),
            cause=self._cause.message_in(language),
        )
        return Refusal(words).message_in(language)


def correct(context: CommandContext, command: Correct) -> None:
    match = context.match
    require_room_to_go_back(context)
    check_reach(match, command.version)
    wrong, *later = context.history.entries(command.version - 1, match.version)
    if wrong.kind is not Kind.MOVED or wrong.seat is None or match.is_undone(wrong.version):
        raise invalid(
            say("version {version} is no move or answer that still stands", version=command.version)
        )
    later = [entry for entry in later if not match.is_undone(entry.version)]
    if len(later) > MOST_ENTERED_AGAIN:
        raise invalid(say("a correction enters at most {most} later entries again", most=MOST_ENTERED_AGAIN))
    for entry in later:
        require_own(entry.kind)
    command = replace(command, move=check_text(" ".join(command.move.split()), say("a move"), LONGEST_MOVE))
    rewind(context, context.history.match(wrong.version - 1), ChanceAfterRewind.SAME, command=command)
    enter(context, None, wrong.seat, command.move, instead_of=wrong.version)
    for entry in (each for each in later if each.kind in (Kind.MOVED, Kind.RESIGNED)):
        try:
            _enter_again(context, entry)
        except Refusal as refusal:
            if command.drop_misfits:
                return
            raise Misfit(entry, refusal) from None


def not_a_scribe(context: CommandContext, command: Correct) -> None:
    raise Refusal("only the scribe of a physical table corrects entries", Code.FORBIDDEN)


def check_reach(match: Match, version: int) -> None:
    first = max((match.state.started or match.version) + 1, match.version - FURTHEST_BACK + 1)
    if not first <= version <= match.version:
        raise invalid(
            say(
                "a correction reaches from version {first} to {last}, not {given}",
                first=first,
                last=match.version,
                given=version,
            )
        )


class Excerpt:
    """All of the history that one correction reads, so that deciding it need not wait for the store."""

    def __init__(self, match: Match, history: History, version: int) -> None:
        check_reach(match, version)
        self._before, self._entries = history.match(version - 1), history.entries(version - 1, match.version)

    def match(self, version: int) -> Match:
        return {self._before.version: self._before}[version]

    def entries(self, after: int, upto: int) -> Sequence[Entry]:
        return self._entries[after - self._before.version : upto - self._before.version]


def _enter_again(context: CommandContext, entry: Entry) -> None:
    context.require(Status.PLAYING, say("make a move"))
    if entry.move is None:
        enter_resignation(context, None, entry.seat or 0, instead_of=entry.version)
    else:
        enter(context, None, entry.seat or 0, entry.move, instead_of=entry.version)
