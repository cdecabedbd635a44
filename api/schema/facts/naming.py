"""GraphQL names for what a game has named in its own way. Whatever it chose, each is valid and unique."""

import re
import unicodedata
from collections.abc import Iterable

_RESERVED_FIELDS = ("name", "id")
"""The interface has the one, and caches would take the other for the fact's identity."""


class Names:
    """Hands out names. One that is taken gets underscores after it."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = set(taken)

    def claim(self, name: str) -> str:
        while name in self._taken:
            name += "_"
        self._taken.add(name)
        return name


def type_name(game_id: str, fact_name: str) -> str:
    """`duel` and `cards_drawn` give `DuelCardsDrawn`."""
    prefix = "Game" if game_id and not game_id[0].isalpha() else ""
    return prefix + _capitalised(_words(game_id)) + (_capitalised(_words(fact_name)) or "Fact")


def field_names(keys: Iterable[str]) -> dict[str, str]:
    """`life_lost` gives `lifeLost`."""
    names = Names(_RESERVED_FIELDS)
    return {key: names.claim(_camel_case(key)) for key in keys}


def _camel_case(key: str) -> str:
    first, *rest = _words(key) or ["field"]
    return ("_" if first[0].isdigit() else "") + first + _capitalised(rest)


def _words(text: str) -> list[str]:
    """GraphQL's names are ASCII, so accents are dropped."""
    return re.findall("[A-Za-z0-9]+", unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode())


def _capitalised(words: Iterable[str]) -> str:
    return "".join(word[0].upper() + word[1:] for word in words)
