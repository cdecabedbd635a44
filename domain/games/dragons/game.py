"""Game of Dragons as the table knows it."""

from collections.abc import Mapping, Sequence
from random import Random

from domain.games.dragons import bot, catalogue, drawing, facts, setup, turn
from domain.games.dragons.actions import take_from_hand
from domain.games.dragons.cards import DRAGONS
from domain.games.dragons.estimate import ESTIMATOR
from domain.games.dragons.explainer import DragonsExplainer
from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.shapes import SHAPES
from domain.games.dragons.terrain_effects import SPELLED_OUT
from domain.games.dragons.terrains import TERRAINS
from domain.table import Configuration, Dimension, Game, Move, Options, PieceKind, Position, Tabletop


class GameOfDragons(Game[Kingdom]):
    id = "dragons"
    name = "Game of Dragons"
    min_seats = 2
    max_seats = 5
    facade = Kingdom
    options = setup.TerrainChoice
    explainer = DragonsExplainer
    json_shapes = SHAPES
    estimator = ESTIMATOR
    steps_are_public = True
    tabletop = Tabletop(markers={})
    latest_version = 2
    spelled_out = {"effect": SPELLED_OUT}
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

    def cards(self) -> Mapping[str, object]:
        return DRAGONS

    def catalogue(self) -> Sequence[PieceKind]:
        return list(catalogue.kinds())

    def configurations(self) -> Sequence[Configuration]:
        seat_counts = range(self.min_seats, self.max_seats + 1)
        return [Configuration(seats, {"terrain": terrain}) for terrain in TERRAINS for seats in seat_counts]
