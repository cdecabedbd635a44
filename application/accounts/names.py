"""Players' names: which are acceptable, and which count as the same."""

import re
import unicodedata
from typing import NamedTuple

from application.accounts.lookalikes import Looks, looks_of, visible
from domain.shared.messages import Words, say
from domain.shared.refusal import invalid
from domain.shared.text import LONGEST_NAME, check_text

UNKNOWN_NAME = "(unknown player)"
ERASED_NAME = "(erased player)"

_REORDERING = re.compile("[\u202a-\u202e\u2066-\u2069]")


class NewName(NamedTuple):
    text: str
    key: str
    looks: Looks

    @classmethod
    def of(cls, typed: str) -> "NewName":
        name = shown_name(typed, say("a name"))
        return cls(name, name_key(name), looks_of(name))


def name_key(name: str) -> str:
    """What a name is found by: case, spacing and Unicode form aside. It is stored, so its formula never changes."""
    # Invisible characters go first: one between a letter and its accent would keep the two from composing.
    letters = "".join(c for c in name if unicodedata.category(c) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", letters).casefold()).split())


def checked_name(typed: str) -> str:
    """Enough to look a name up. Stored names may predate the further checks on a new one."""
    name = _tidied(typed)
    if not name_key(check_text(name, say("a name"), LONGEST_NAME)):
        raise invalid("a name may not be empty")
    return name


def shown_name(typed: str, noun: Words) -> str:
    """A new name for a player or a device: one that can be seen, and that reads in the order in which it is stored."""
    name = check_text(_tidied(typed), noun, LONGEST_NAME)
    if all(unicodedata.category(each)[0] in "MZ" for each in visible(name_key(name))):
        raise invalid(say("{noun} may not be empty", noun=noun))
    if found := _REORDERING.search(name):
        what = say("a character that changes the direction of text")
        raise invalid(
            say("{noun} holds {what} (U+{code})", noun=noun, what=what, code=f"{ord(found[0]):04X}")
        )
    return name


def _tidied(typed: str) -> str:
    return unicodedata.normalize("NFC", " ".join(word for word in typed.strip().split(" ") if word))
