"""Battle of the Generals as the table knows it."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from random import Random

from domain.games.battle import (
    activated,
    bot,
    combat,
    deploying,
    ending,
    facts,
    moving,
    recovering,
    setup,
    turn,
)
from domain.games.battle.armies import Battle
from domain.games.battle.estimate import ESTIMATOR
from domain.games.battle.explainer import BattleExplainer
from domain.games.battle.pool import CARDS, POOL
from domain.games.battle.shapes import SHAPES
from domain.table import Dimension, Game, Move, PieceKind, Position, Tabletop, say


class BattleOfTheGenerals(Game[Battle]):
    id = "battle"
    name = "Battle of the Generals"
    min_seats = max_seats = 2
    latest_version = 2
    facade = Battle
    seat_options = setup.GeneralChoice
    explainer = BattleExplainer
    json_shapes = SHAPES
    estimator = ESTIMATOR
    steps_are_public = True
    tabletop = Tabletop(
        markers={
            "bearer": say("the bearer"),
            "damage": say("the damage"),
            "poisoned": say("the poison"),
            "paralysed": say("the turns of paralysis"),
            "life": say("the life"),
            "gold": say("the gold"),
            "gold_max": say("the gold maximum"),
            "war_chest": say("the war chest"),
        }
    )
    modules = (activated, combat, deploying, ending, facts, moving, recovering, turn)
    start_phases = ("deploy", "draw", "move", "attack", "end")
    dimensions = {
        "general": Dimension("general", [facts.GeneralChosen], is_deck=True),
        "card": Dimension("card", [facts.CardDeployed]),
    }

    def deal(self, battle: Battle, seat_options: Sequence[setup.GeneralChoice]) -> None:
        setup.deal(battle, seat_options)

    def resume(self, battle: Battle, position: Position, seat_options: Sequence[setup.GeneralChoice]) -> None:
        setup.resume(battle, position, seat_options)

    def scores(self, battle: Battle) -> Sequence[int]:
        return [army.life for army in battle.sides]

    def bot(self, battle: Battle, moves: Sequence[Move], random: Random) -> Move:
        return bot.choose(battle, moves, random)

    def secret_stock(self, choice: setup.GeneralChoice) -> Mapping[str, int]:
        return {}

    def cards(self) -> Mapping[str, object]:
        return CARDS

    def catalogue(self) -> Sequence[PieceKind]:
        return [PieceKind(card.kind, card.name, card.text, card.traits) for card in CARDS.values()]

    def conserved(self, pieces: Iterable[tuple[int | None, str]]) -> Iterable[Hashable]:
        """No card ever changes sides. Tokens come and go."""
        return (piece for piece in pieces if piece[1] in POOL)
