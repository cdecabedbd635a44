"""Every card's name, text and traits."""

from collections.abc import Iterator

from domain.games.dragons.actions.raise_dragon import RECIPES
from domain.games.dragons.actions.recruit_hero import PRICES
from domain.games.dragons.actions.steal_dragon import THEFT_CARDS
from domain.games.dragons.cards import DRAGONS, ELEMENTS, SMALL, Dragon
from domain.games.dragons.heroes import hero_text
from domain.games.dragons.names import in_points, named, tally, title_of
from domain.games.dragons.roster import HERO_COPIES, tier_of
from domain.games.dragons.terrains import TERRAINS
from domain.shared.phrasing import ENGLISH
from domain.table import PieceKind, Words, joined, say

_OTHER_USES = {
    "gold": say("Gold also recruits heroes."),
    "gem": say("A gem also renews the revealed heroes."),
    "magic": say("Magic also stands in for any element but a gem."),
    "small_magic": say("In a recipe, it stands in for any small dragon but the gem one."),
}


def kinds() -> Iterator[PieceKind]:
    for element, copies in ELEMENTS.items():
        yield PieceKind(
            element, title_of(element), _element_text(element), {"type": "element", "copies": copies}
        )
    for kind, dragon in DRAGONS.items():
        traits = {
            "type": "dragon",
            "copies": dragon.copies,
            "points": dragon.points,
            "size": dragon.size,
            "element": dragon.type,
        }
        yield PieceKind(kind, title_of(kind), _dragon_text(dragon), traits)
    for hero, copies in HERO_COPIES.items():
        price = ENGLISH.text(PRICES[hero].text)  # Traits are data, and are the same in every language.
        traits = {"type": "hero", "copies": copies, "tier": tier_of(hero), "price": price}
        yield PieceKind(hero, title_of(hero), hero_text(hero), traits)
    for kind, terrain in TERRAINS.items():
        yield PieceKind(kind, title_of(kind), terrain.text, {"type": "terrain", "copies": 1})


def _element_text(element: str) -> Words:
    dragon = SMALL[element]
    text = say(
        "{recipe} raise a {dragon}, and {theft} steal one.",
        recipe=RECIPES[dragon].text,
        dragon=named(str(dragon)),
        theft=tally([element] * THEFT_CARDS),
    )
    return _with_other_use(element, text)


def _dragon_text(dragon: Dragon) -> Words:
    text = say(
        "Worth {points}. Raised with {recipe}.", points=in_points(dragon.points), recipe=RECIPES[dragon].text
    )
    return _with_other_use(str(dragon), text)


def _with_other_use(kind: str, text: Words) -> Words:
    return joined([text, _OTHER_USES[kind]]) if kind in _OTHER_USES else text
