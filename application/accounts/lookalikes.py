"""What a name looks like, so that none can pass for another. It follows the skeletons of Unicode TS 39."""

import re
from functools import cache
from typing import NamedTuple
from unicodedata import category, normalize

from confusable_homoglyphs.utils import load

_INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u0640\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff"
    "\ufff0-\ufffc\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
"""Unicode's default ignorable code points, the marks for annotations and objects, and Arabic's stretching stroke."""
_UNDRAWN = ("Co", "Cn")
"""Private and unassigned characters, for which a font may draw nothing."""
_BLANK = re.compile("[\u115f\u1160\u2800\u3164\uffa0\U00013441\U00013442\U0001d159]")
"""The Hangul fillers, and the blanks of Braille, hieroglyphs and music. Fonts draw them as a space or as nothing."""
_HIDDEN_DOT = re.compile("(?<=[ijl])\u0307+")
_DIRECTION_MARK = "\u200e"
"""The library's data has one on each side of a right-to-left character."""


class Looks(NamedTuple):
    """A name can be taken for another if one of its `rivals` is among the other's `own`."""

    own: frozenset[str]
    rivals: frozenset[str]


def visible(name: str) -> str:
    drawn = "".join(each for each in name if category(each) not in _UNDRAWN)
    return " ".join(_BLANK.sub("", _INVISIBLE.sub("", drawn)).split())


def looks_of(name: str) -> Looks:
    """There are several, since case is ignored yet changes what a letter resembles: `I` is like `l`, and `i` is not.

    A name in capitals is compared only with others as they are written. Else `Ali` and `All` would be one name.
    """
    shown = {visible(name), visible(_BLANK.sub(" ", name))}
    shown |= {normalize("NFKC", each) for each in shown}
    caseless = {
        normalize("NFD", _skeleton(form).casefold()) for each in shown for form in (each, each.casefold())
    }
    written, capitals = {_skeleton(each) for each in shown}, {_skeleton(each.upper()) for each in shown}
    return Looks(
        own=_marked("~", caseless) | _marked("=", written) | _marked("^", capitals),
        rivals=_marked("~", caseless) | _marked("^", written) | _marked("=", capitals),
    )


def _marked(mark: str, looks: set[str]) -> frozenset[str]:
    return frozenset(mark + look for look in looks)


def _skeleton(text: str) -> str:
    for _ in range(2):  # A prototype may hold a mark that has a prototype of its own.
        text = normalize("NFD", text).translate(_prototypes())
    return " ".join(_HIDDEN_DOT.sub("", normalize("NFD", text).replace("\u0237", "j")).split())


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
