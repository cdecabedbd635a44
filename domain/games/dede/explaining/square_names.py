"""A square by its kind and its place: "Treasure (back, square 16)"."""

from domain.games.dede.board import REGION_NAMES, Square
from domain.games.dede.content.dice import die_on
from domain.table import KindName, Words, say

_LANDMARKS = {"crossroads": say("the Crossroads"), "eye": say("the Eye")}


def square_name(square: Square) -> Words:
    if square.key in _LANDMARKS:
        return _LANDMARKS[square.key]
    number = int(square.key.rpartition("_")[2])
    return say(
        "{kind} ({region}, square {number})",
        kind=_kind(square),
        region=REGION_NAMES[square.region],
        number=number,
    )


def _kind(square: Square) -> Words:
    """With whatever sets it apart from others of its kind."""
    kind, value = KindName(square.kind), square.value
    match square.kind:
        case "die":
            return die_on(square).named
        case "egg":
            return say("{colour} egg", colour=KindName(square.colour))
        case "dragon_nest":
            return say("{colour} dragon nest", colour=KindName(square.colour))
        case "creature_control":
            return say("{creature} control", creature=KindName(square.species))
        case "move_bonus" | "combat_bonus" | "power_dragon":
            return say("{kind} +{value}", kind=kind, value=value)
        case "spider_control" | "mushroom_control":
            return say("{kind} -{value}", kind=kind, value=value)
        case "multi_dice":
            return say("Several dice, up to {value}", value=value)
        case "multi_pawn":
            return say("Several pawns, up to {value}", value=value)
    return say("{kind} {value}", kind=kind, value=value) if value else kind
