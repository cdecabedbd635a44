"""Dédé le Dragon: a race along a dragon, fought with dice that must be won. docs/games/dede.md has the rules."""

from domain.games.dede.game import DedeLeDragon

__all__ = ["DedeLeDragon"]
