"""The notes that the server writes itself. They are hashed, so these texts are frozen, and serve only as keys."""

from msgspec.structs import replace

from domain.match.dispute import Dispute
from domain.shared.languages import Language
from domain.shared.messages import say
from domain.shared.phrasing import Phraser

NEVER_FILLED = "The match never filled."
LEFT_UNFINISHED = "The scribe entered nothing more."
NOT_ANSWERED = "The time to answer ran out."
DECLINED = "The invitation was declined."
UNSCORED = "The game could not score this table, so every score is 0."

_WORDS = {
    NEVER_FILLED: say("The match never filled."),
    LEFT_UNFINISHED: say("The scribe entered nothing more."),
    NOT_ANSWERED: say("The time to answer ran out."),
    DECLINED: say("The invitation was declined."),
    UNSCORED: say("The game could not score this table, so every score is 0."),
}


def note_in(language: Language, note: str | None, *, by_the_server: bool) -> str | None:
    """A person's note stays as it was typed. The server may have added `UNSCORED` to it."""
    if note is None or language is Language.ENGLISH:
        return note
    phraser = Phraser(language)
    if note.endswith(UNSCORED):
        return note.removesuffix(UNSCORED) + phraser.text(_WORDS[UNSCORED])
    return phraser.text(_WORDS[note]) if by_the_server and note in _WORDS else note


def dispute_in(language: Language, dispute: Dispute) -> Dispute:
    note = note_in(language, dispute.note, by_the_server=dispute.ruled_by is None)
    return dispute if note is dispute.note else replace(dispute, note=note)
