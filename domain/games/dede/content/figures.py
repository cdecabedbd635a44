"""The game's numbers, apart from those on the board and on the cards."""

# The rulebook's own.
STARTING_GOLD = 2
CHIEF_BONUS = 5
CERBERUS = 25
MEGA_CHANCE_CARDS = 3
CROSSROADS_ROOM = 4
BIG_TRAP_ROOM = 3

# Ours, where the rulebook's tables are lost.
CREATURE_FIGURES = ((10, 20), (12, 24), (14, 28), (16, 32), (18, 36), (20, 40))
"""Move and strength, by how many of its species a player controls. The first pair is the rulebook's."""
CHIMERA_FIGURES = (15, 30)
PRECISION_FLOORS = {3: 2, 4: 3, 6: 4, 8: 5, 10: 6, 12: 7, 20: 11, 30: 16}
EXIT_BONUSES = (2, 3, 4, 5)
EYE_BONUS = 3
PASSES_TO_RELEASE = 3
FAILURES_TO_PASS = 3
ROUNDS_PER_DRAGON = 50
SHOP_PRICES = {"speed": 1, "card": 3, "birth": 5, "recovery": 10}
SHOP_SPEED = 3
