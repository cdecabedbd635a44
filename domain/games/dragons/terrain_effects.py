"""The effects that a terrain may have, by the keys that facts and marks store."""

from domain.table import say

# Frozen: rules version 1 stored this English in `terrain_used`. It is only a key, and is never shown.
LARGER_REFILL = "larger refill"
WIDER_EXPLORATION = "wider exploration"

EFFECT_NAMES = {
    "discount": say("Discount"),
    "exchange": say("Exchange"),
    "pickpocket": say("Pickpocket"),
    "merger": say("Merger"),
    LARGER_REFILL: say("Larger Refill"),
    WIDER_EXPLORATION: say("Wider Exploration"),
}
