"""Game of Dragons as the table knows it."""

from collections.abc import Iterator, Sequence
from random import Random

from domain.games.dragons import bot, drawing, facts, setup, turn
from domain.games.dragons.actions import recruit_hero, take_from_hand
from domain.games.dragons.actions.raise_dragon import RECIPES
from domain.games.dragons.cards import DRAGONS, ELEMENTS, named
from domain.games.dragons.heroes import hero_text
from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.roster import HERO_COPIES, tier_of
from domain.games.dragons.terrains import TERRAINS
from domain.table import Configuration, Dimension, Game, Move, Options, PieceKind, Position

_ELEMENT_TEXTS = {
    "magic": "Stands in for any element but a gem.",
    "gold": "Raises dragons, and recruits heroes.",
    "gem": "Raises dragons, and renews heroes.",
}


class GameOfDragons(Game[Kingdom]):
    id = "dragons"
    name = "Game of Dragons"
    min_seats = 2
    max_seats = 5
    facade = Kingdom
    options = setup.TerrainChoice
    modules = (drawing, facts, take_from_hand, turn)
    start_phases = (drawing.Drawing.phase, turn.Acting.phase)
    dimensions = {
        "hero": Dimension("hero", [facts.HeroRecruited]),
        "terrain": Dimension("terrain", [facts.TerrainPlaced]),
    }

    def deal(self, kingdom: Kingdom, seat_options: Sequence[Options]) -> None:
        setup.deal(kingdom)

    def resume(self, kingdom: Kingdom, position: Position, seat_options: Sequence[Options]) -> None:
        setup.resume(kingdom, position)

    def scores(self, kingdom: Kingdom) -> Sequence[int]:
        return [ruler.score for ruler in kingdom.sides]

    def bot(self, kingdom: Kingdom, moves: Sequence[Move], random: Random) -> Move:
        return bot.choose(kingdom, moves, random)

    def catalogue(self) -> Sequence[PieceKind]:
        return list(_catalogue())

    def configurations(self) -> Sequence[Configuration]:
        seat_counts = range(self.min_seats, self.max_seats + 1)
        return [Configuration(seats, {"terrain": terrain}) for terrain in TERRAINS for seats in seat_counts]


def _catalogue() -> Iterator[PieceKind]:
    for element, copies in ELEMENTS.items():
        text = _ELEMENT_TEXTS.get(element, "Raises dragons.")
        yield PieceKind(element, element.title(), text, {"type": "element", "copies": copies})
    for kind, dragon in DRAGONS.items():
        traits = {
            "type": "dragon",
            "copies": dragon.copies,
            "points": dragon.points,
            "size": dragon.size,
            "element": dragon.type,
        }
        yield PieceKind(kind, named(kind).title(), f"Raised with {RECIPES[dragon].text}.", traits)
    for hero, copies in HERO_COPIES.items():
        traits = {
            "type": "hero",
            "copies": copies,
            "tier": tier_of(hero),
            "price": recruit_hero.PRICES[hero].text,
        }
        yield PieceKind(hero, named(hero), hero_text(hero), traits)
    for kind, terrain in TERRAINS.items():
        yield PieceKind(kind, named(kind), terrain.text, {"type": "terrain", "copies": 1})
