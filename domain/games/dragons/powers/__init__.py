"""The few effects that the plain rules, the heroes and the terrains are all made of."""

from domain.games.dragons.powers.dragons import Raise, Slay, Steal, raises, steals
from domain.games.dragons.powers.elements import (
    Draw,
    DrawMore,
    Exchange,
    FeedDraft,
    Look,
    LookAfterTheDraw,
    Peek,
    Storm,
    TakeDraft,
)
from domain.games.dragons.powers.heroes import Assassinate, Recruit, Renew, SwapWizard, tier_of
from domain.games.dragons.powers.power import Power, Target, pay

__all__ = [
    "Assassinate",
    "Draw",
    "DrawMore",
    "Exchange",
    "FeedDraft",
    "Look",
    "LookAfterTheDraw",
    "Peek",
    "Power",
    "Raise",
    "Recruit",
    "Renew",
    "Slay",
    "Steal",
    "Storm",
    "SwapWizard",
    "TakeDraft",
    "Target",
    "pay",
    "raises",
    "steals",
    "tier_of",
]
