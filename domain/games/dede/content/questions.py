"""Frozen: version 1 of the rules stores this English in `pending`, and clients are given it under every version."""

QUESTIONS = {
    "alliance": "choose an opponent's seat to be your ally",
    "balance": "choose an opponent's seat and what to even out: gold, cards, or a dragon if you have lost more",
    "chance_hop": "choose an empty chance square to jump to",
    "extinction": "choose the seat of an opponent who has an exit bonus",
    "eye": "choose what the Eye gives: gold, a card or power",
    "magic_square": "choose what the square is while you stay: chance, treasure or happiness",
    "sacrifice": "choose one of your dragons to eliminate: by its tag on the board, or by its kind in the reserve",
    "scapegoat": "choose any other unit on the board to die instead",
    "snake": "choose an enemy unit to bite: not on nature, the Crossroads or the door",
    "storm": "choose a storm: lightning, gust or headwind",
    "storm_square": (
        "choose a square: not in the tail, nor the Crossroads, door, storm, bridge, prison, a sleep or a trap"
    ),
    "summons": "choose one of your dragons on the board that may stop there",
    "swap": "choose two dragons of two different opponents, each of which could stand on the other's square",
    "teleport": "choose one of the teleports on offer",
    "trial": "choose one of the door's trials for the enemy pawn",
}
"""By the key that later versions store. Players are shown a prompt instead."""
