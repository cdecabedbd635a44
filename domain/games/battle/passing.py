"""Passing, with a line for the log that says what was given up."""

from collections.abc import Callable

from domain.games.battle.armies import Battle
from domain.table import Pass, SeatName, Words


class NarratedPass(Pass):
    name = "pass"

    def __init__(self, label: Words, narration: Callable[[SeatName], Words]) -> None:
        super().__init__(label)
        self._narration = narration

    def narrate(self, battle: Battle) -> Words:
        return self._narration(battle.mover.named)
