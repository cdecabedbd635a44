"""The move that every phase, window and optional choice has."""

from domain.games.battle.armies import Battle
from domain.table import Action, Decision


class Pass(Action[Battle]):
    """Always legal. It ends the phase, window or choice at hand."""

    def __init__(self, label: str) -> None:
        self._label = label

    def perform(self, battle: Battle) -> None:
        decision = battle.table.decision(Decision)
        if decision.repeats:
            battle.table.cancel(type(decision))
        decision.run(battle)

    def label(self, battle: Battle) -> str:
        return self._label
