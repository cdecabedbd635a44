"""Small phrases that many sentences share."""

from domain.table import KindName, Words, plural, say

_PEOPLES = {
    "black": say("the black dragons"),
    "red": say("the red dragons"),
    "green": say("the green dragons"),
    "blue": say("the blue dragons"),
    "gold": say("the gold dragons"),
    "brown": say("the brown dragons"),
    "white": say("the white dragons"),
    "skeleton": say("the skeleton dragons"),
}


def dragons_of(colour: str) -> Words:
    return KindName(colour, called=_PEOPLES[colour])


def a_dragon(kind: str) -> Words:
    """One that is off the board, and so has no tag."""
    return KindName(kind, called=say("the Chief") if kind == "chief" else say("a pawn"))


def coins(count: int) -> Words:
    return plural("{count} gold", "{count} gold", count)


def some_steps(count: int) -> Words:
    return plural("{count} step", "{count} steps", count)
