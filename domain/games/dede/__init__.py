"""Dédé le Dragon: a race along a dragon, fought with dice that must be won. See docs/games/dede.md."""

from domain.games.dede.game import DedeLeDragon

__all__ = ["DedeLeDragon"]
