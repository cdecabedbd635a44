"""Wizard Duel: two seats play lessons, creatures and spells until one deck is empty."""

from domain.games.duel.game import WizardDuel

__all__ = ["WizardDuel"]
