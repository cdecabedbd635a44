"""The Creator's 30 commands, by the face of the die."""

from enum import IntEnum

from domain.table import Words, say


class Command(IntEnum):
    text: str
    kind: str
    """Of the piece that marks it in a people's `commands`."""

    def __new__(cls, face: int, text: str = "") -> "Command":
        command = int.__new__(cls, face)
        command._value_, command.text, command.kind = face, text, f"command_{face}"
        return command

    @property
    def title(self) -> Words:
        return say("Command {number}", number=self.value)

    LOSE = 1, "You are out of the game."
    CHIEF_TO_RESERVE = 2, "Your Chief goes back to the reserve."
    SACRIFICE = 3, "Eliminate one of your dragons."
    PAY_GOLD = 4, "Pay 5 gold, or pay all that you have and the unit dies."
    NO_GOLD_DEFENCE = 5, "Your gold no longer adds to your defence."
    WEAK_CHIEF = 6, "Your Chief loses its bonuses."
    NO_MULTI_EGG = 7, "Multicoloured eggs no longer give you births."
    NO_MEGA_CHANCE = 8, "A Mega chance is a plain Chance for you."
    HANDSHAKE = 9, "Shake every opponent's hand, and wish them luck."
    TAKE_GOLD = 10, "Take 1 gold."
    MUSHROOM_PROOF = 11, "Mushrooms no longer weaken you."
    SNAKE_PROOF = 12, "Snakes can no longer bite you."
    SPIDER_PROOF = 13, "Spiders no longer slow you."
    GREEN_DICE = 14, "Your green dice count double."
    HAPPY_DEATH = 15, "Death squares are Happiness squares for you."
    CHANCE_HOP = 16, "After drawing on a Chance square, you may jump to an empty one."
    RICH_NATURE = 17, "A stop on Nature pays you 5 gold."
    TRIPLE_CHANCE = 18, "A Chance square draws you three cards."
    FORKS_AND_SHORTCUTS = 19, "You control forks and shortcuts."
    DOUBLE_MOVE = 20, "Your dice count double in moves."
    CHIMERA_PROOF = 21, "You are protected from the Chimera."
    DOUBLE_COMBAT = 22, "Your dice count double in combat."
    CREATURE_PROOF = 23, "You are protected from all creatures."
    SUMMONS = 24, "You may bring a pawn to the door, and another dragon to the Call."
    RICH_TREASURE = 25, "A Treasure pays you 5 gold."
    SCAPEGOAT = 26, "When you stop on Death, another unit of your choice dies."
    DOUBLE_CREATURES = 27, "Your creatures' figures count double."
    SAFE_ON_DICE = 28, "You are invulnerable on die squares."
    INDESTRUCTIBLE = 29, "You are invulnerable everywhere but on the Creator's square."
    WIN = 30, "You win."


_ACT_ONCE = (
    Command.LOSE,
    Command.CHIEF_TO_RESERVE,
    Command.SACRIFICE,
    Command.PAY_GOLD,
    Command.HANDSHAKE,
    Command.TAKE_GOLD,
    Command.SUMMONS,
    Command.WIN,
)
LASTING_COMMANDS = {command.kind: command for command in Command if command not in _ACT_ONCE}
"""Those that bind a people for the rest of the game, by kind."""
