"""What the parts of the dragon are called."""

from domain.table import Words, say

REGION_NAMES: dict[str, Words] = {
    **{f"tail_{number}": say("tail {number}", number=number) for number in range(1, 5)},
    "back": say("back"),
    "belly": say("belly"),
    **{f"shortcut_{letter}": say("shortcut {letter}", letter=letter.upper()) for letter in "abc"},
    **{f"hind_leg_{number}": say("hind leg {number}", number=number) for number in (1, 2)},
    "front_leg": say("front leg"),
    "curved_leg": say("curved leg"),
    "neck": say("neck"),
    "head": say("head"),
    "upper_horn": say("upper horn"),
    "lower_horn": say("lower horn"),
    "horn_shortcut": say("horn shortcut"),
    "brow": say("brow"),
    "nests": say("ring of nests"),
    "upper_jaw": say("upper jaw"),
    "lower_jaw": say("lower jaw"),
}
"""The Crossroads and the Eye are regions of one square, which needs no place."""
