"""Battle of the Generals: two armies on three lines a side. docs/games/battle.md has the rules."""

from domain.games.battle.game import BattleOfTheGenerals

__all__ = ["BattleOfTheGenerals"]
