"""What a people gains from the squares that it holds."""

from dataclasses import dataclass, field

from domain.games.dede.content.dice import STARTING_DIE, Die
from domain.games.dede.content.rights import Right


@dataclass
class Powers:
    """What a people's squares give it. Each kind of square adds its own part, in `SquareRule.grant`."""

    dice: list[Die] = field(default_factory=lambda: [STARTING_DIE])
    move_bonus: int = 0
    combat_bonus: int = 0
    spiders: int = 0
    """Taken off every enemy's moves."""
    mushrooms: int = 0
    """Taken off every enemy's strength."""
    dice_in_combat: int = 0
    dragon_moves: int = 0
    """Like `dice_in_combat`, this is 0 when no square raises it, and the usual one is then allowed."""
    ally: int | None = None
    rights: set[Right] = field(default_factory=set)
