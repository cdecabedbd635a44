"""Game of Dragons: gather elements, raise dragons and recruit heroes. docs/games/dragons.md has the rules."""

from domain.games.dragons.game import GameOfDragons

__all__ = ["GameOfDragons"]
