"""The game's numbers, apart from those on the board, the cards, the door's trials and the shop's wares."""

from typing import NamedTuple

from domain.games.dede.board import COLOURS


class CreatureFigures(NamedTuple):
    """What a creature has in place of dice."""

    move: int
    strength: int


# The rulebook's own.
FEWEST_DRAGONS = 3
MOST_DRAGONS = 12
STARTING_GOLD = 2
CHIEF_BONUS = 5
"""Added to its moves and to its strength."""
TREASURE_GOLD = 1
MEGA_CHANCE_CARDS = 3
CREATOR_DEMAND = 5
"""The gold that command 4 takes."""
CREATOR_GIFT = 1
"""The gold that command 10 gives."""
RICH_GOLD = 5
"""What nature pays under command 17, and a treasure under command 25."""
CROSSROADS_ROOM = 4
"""How many units share a crowded Crossroads without a combat."""
TRAP_ROOM = 1
BIG_TRAP_ROOM = 3

# Ours, where the rulebook is silent or its tables are lost.
FEWEST_PEOPLES = 2
MOST_PEOPLES = len(COLOURS)
DEFAULT_DRAGONS = 4
CREATURE_FIGURES = {
    1: CreatureFigures(10, 20),
    2: CreatureFigures(12, 24),
    3: CreatureFigures(14, 28),
    4: CreatureFigures(16, 32),
    5: CreatureFigures(18, 36),
    6: CreatureFigures(20, 40),
}
"""By how many of its species a people controls. The figures for one are the rulebook's."""
CHIMERA_FIGURES = CreatureFigures(15, 30)
PRECISION_FLOORS = {3: 2, 4: 3, 6: 4, 8: 5, 10: 6, 12: 7, 20: 11, 30: 16}
"""The least that a roll counts for, by the die's faces."""
DEATH_CONTROL_FACES = 6
"""Of the die that an enemy rolls on passing over Death, against Death control 4."""
EXIT_BONUSES = (2, 3, 4, 5)
"""Earned in this order, by the exits made while the Chief is on its own nest."""
EYE_GOLD = 1
EYE_BONUS = 3
PASSES_TO_RELEASE = 3
"""After this many passes in a row, a people's prisoner and captives are freed."""
FAILURES_AFTER_CERBERUS = 3
"""A loss to Cerberus brings the count of failures at the door up to at least this."""
ROUNDS_PER_DRAGON = 50
"""The game ends after this many rounds for each dragon that a people starts with."""
