"""The effects that a terrain may have, by the keys that facts and marks store."""

from domain.table import say

LARGER_REFILL = "larger_refill"
WIDER_EXPLORATION = "wider_exploration"

SPELLED_OUT = {LARGER_REFILL: "larger refill", WIDER_EXPLORATION: "wider exploration"}
"""Frozen. Version 1 of the rules stores this English, and clients are given it under every version."""

EFFECT_NAMES = {
    "discount": say("Discount"),
    "exchange": say("Exchange"),
    "pickpocket": say("Pickpocket"),
    "merger": say("Merger"),
    SPELLED_OUT[LARGER_REFILL]: say("Larger Refill"),
    SPELLED_OUT[WIDER_EXPLORATION]: say("Wider Exploration"),
}
"""By the keys that clients see."""
