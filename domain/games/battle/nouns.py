"""The quantities and names that many sentences share. English has no plural for these, but French does."""

from collections.abc import Mapping

from domain.table import Words, plural, say

LINE_NAMES: Mapping[str, Words] = {
    "front": say("the front line"),
    "back": say("the back line"),
    "plain": say("the plain"),
}


def gold(amount: int) -> Words:
    return plural("{count} gold", "{count} gold", amount)


def life_points(amount: int) -> Words:
    return plural("{count} life", "{count} life", amount)


def damage_points(amount: int) -> Words:
    return plural("{count} damage", "{count} damage", amount)
