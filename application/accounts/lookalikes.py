"""What a name looks like, so that none can pass for another. It follows the skeletons of Unicode TS 39."""

import re
from functools import cache
from unicodedata import normalize

from confusable_homoglyphs.utils import load

_INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff"
    "\ufff0-\ufffc\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
"""Unicode's default ignorable code points, and the marks for annotations and objects."""
_BLANK = re.compile("[\u115f\u1160\u2800\u3164\uffa0\U0001d159]")
"""The Hangul fillers, the empty Braille cell and the null notehead. Fonts draw them as a space or as nothing."""
_HIDDEN_DOT = re.compile("(?<=[ijl])\u0307+")
_DIRECTION_MARK = "\u200e"
"""The library's data has one on each side of a right-to-left character."""


def visible(name: str) -> str:
    return " ".join(_BLANK.sub("", _INVISIBLE.sub("", name)).split())


def looks_of(name: str) -> frozenset[str]:
    """Two names can be taken for each other if they share a look.

    There are several, since case is ignored yet changes what a letter resembles: `I` is like `l`, and `i` is not.
    """
    shown = {visible(name), visible(_BLANK.sub(" ", name))}
    shown |= {normalize("NFKC", each) for each in shown}
    return frozenset(_skeleton(form) for each in shown for form in (each, each.casefold()))


def _skeleton(text: str) -> str:
    plain = normalize("NFD", normalize("NFD", text).translate(_prototypes()).casefold())
    return " ".join(_HIDDEN_DOT.sub("", plain).split())


@cache
def _prototypes() -> dict[int, str]:
    """For each character, the text that stands for all that look like it.

    The library lists each of Unicode's pairs both ways round. A prototype is the end that has several partners;
    where neither has, either will do.
    """
    partners = {
        text.strip(_DIRECTION_MARK): [each["c"].strip(_DIRECTION_MARK) for each in alike]
        for text, alike in load("confusables.json").items()
    }
    return {
        ord(text): other
        for text, (other, *more) in partners.items()
        if len(text) == 1 and not more and (len(other) > 1 or len(partners[other]) > 1 or other < text)
    }
