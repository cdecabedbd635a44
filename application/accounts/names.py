"""Players' names: which are acceptable, and which count as the same."""

import unicodedata

from domain.shared.messages import say
from domain.shared.refusal import invalid
from domain.shared.text import LONGEST_NAME, check_text

UNKNOWN_NAME = "(unknown player)"
ERASED_NAME = "(erased player)"


def name_key(name: str) -> str:
    """What two names share if people would take them for one: case, spacing and Unicode form aside."""
    # Invisible characters go first: one between a letter and its accent would keep the two from composing.
    visible = "".join(c for c in name if unicodedata.category(c) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", visible).casefold()).split())


def checked_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(word for word in typed.strip().split(" ") if word))
    if not name_key(check_text(name, say("a name"), LONGEST_NAME)):
        raise invalid("a name may not be empty")
    return name
