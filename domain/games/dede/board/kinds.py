"""The kinds of square: the English name of each, and what it does."""

from typing import Literal

# fmt: off
SquareKind = Literal[
    "die", "chance", "mega_chance", "creature_control", "nature", "egg", "egg_multi", "death",
    "death_control", "move_bonus", "combat_bonus", "power_dragon", "spider_control", "mushroom_control",
    "snake_control", "happiness", "teleport", "teleport_control", "sleep", "sleep_control", "fork",
    "fork_control", "trap", "magic", "treasure", "healer", "replay", "multi_dice", "multi_pawn",
    "shortcut_control", "dragon_nest", "crossroads", "call", "precision", "prison", "bridge", "vision",
    "peace", "alliance", "door", "door_control", "key", "eye", "storm", "balance", "extinction", "creator",
]
# fmt: on

SQUARE_TEXTS: dict[SquareKind, tuple[str, str]] = {
    "die": ("Die", "While you hold this square, your dragons may roll its die to move and to fight."),
    "chance": ("Chance", "Draw a chance card on arrival."),
    "mega_chance": ("Mega chance", "Draw three chance cards on arrival, one after the other."),
    "creature_control": (
        "Creature control",
        "A dragon here commands a unicorn, pegasus or centaur, which moves each turn until the dragon "
        "leaves.",
    ),
    "nature": ("Nature", "Safe ground in the tail. Units of different colours share it without fighting."),
    "egg": ("Egg", "While you hold an egg of your own colour, your pawns can be born."),
    "egg_multi": ("Multicoloured egg", "Serves as an egg for whichever colour holds it."),
    "death": ("Death", "A unit that stops here dies. A dead dragon returns to the reserve."),
    "death_control": (
        "Death control",
        "Numbers 1 and 2 make Death harmless to you. Number 3 sends your other dying dragons to the "
        "Crossroads. With number 4, an enemy passing an empty Death stops there on a 1 in 6.",
    ),
    "move_bonus": ("Movement bonus", "Adds its value to the moves of all your units."),
    "combat_bonus": ("Combat bonus", "Adds its value to the strength of all your units."),
    "power_dragon": ("Power dragon", "Adds its value to both the moves and the strength of all your units."),
    "spider_control": (
        "Spider control",
        "Takes its value off every enemy move. Spiders add up, but take half a move at most.",
    ),
    "mushroom_control": (
        "Mushroom control",
        "Takes its value off the strength of every enemy unit. Mushrooms add up.",
    ),
    "snake_control": (
        "Snake control",
        "On arrival, you may bite an enemy unit. It cannot move for as many turns as this square's number, "
        "or until you leave.",
    ),
    "happiness": (
        "Happiness",
        "Nobody else may stop here while it is occupied. Holding it passes one of the door's trials.",
    ),
    "teleport": (
        "Teleport",
        "A D10 picks the teleport that the unit jumps to. Rolling this square's own number kills it.",
    ),
    "teleport_control": (
        "Teleport control",
        "Number 1 spares you when you roll your own teleport, number 2 gives the choice of two rolls, and "
        "number 3 lets you pick the destination.",
    ),
    "sleep": ("Sleep", "A unit that enters must end its move here."),
    "sleep_control": ("Sleep control", "Your units pass over Sleep squares without halting."),
    "fork": ("Fork", "A roll decides which way a unit goes on from here."),
    "fork_control": ("Fork control", "You choose your way at forks instead of rolling."),
    "trap": (
        "Trap",
        "Stop here and move off to arm it. The first enemy to enter is held until a unit of its colour comes"
        " to the rescue.",
    ),
    "magic": (
        "Magic",
        "With two players left, it acts as your choice of Chance, Treasure or Happiness while you stay. With "
        "more, you may swap the dragons of two different opponents.",
    ),
    "treasure": ("Treasure", "Gain 1 gold on arrival. Your gold adds to your strength when you defend."),
    "healer": ("Healer", "Shields you from spiders and mushrooms, though not from snakes."),
    "replay": ("Replay", "The unit may move again with a new roll, once a turn from each Replay."),
    "multi_dice": (
        "Several dice",
        "Roll up to this many of your dice together in combat. These squares add up.",
    ),
    "multi_pawn": (
        "Several pawns",
        "Make up to this many dragon moves in a turn. These squares add up, and no dragon moves twice.",
    ),
    "shortcut_control": ("Shortcut control", "Your units may enter the shortcuts."),
    "dragon_nest": (
        "Dragon nest",
        "While a Chief sits on the nest of its colour, its pawns' exits earn lasting bonuses. Any other unit"
        " that stops here is eliminated.",
    ),
    "crossroads": (
        "Crossroads",
        "The tail's four branches meet here. Units share it, and leave by the back or the belly as they "
        "choose.",
    ),
    "call": ("Call", "A dragon here commands the Chimera, which moves 15 and fights at 30."),
    "precision": ("Precision", "In moves and combat, your dice always score more than half their faces."),
    "prison": (
        "Prison",
        "A unit here is locked in until another takes its place, and then goes to the Crossroads.",
    ),
    "bridge": (
        "Bridge",
        "Enemies cannot pass the unit that holds it. They must stop short or attack, and the loser of a "
        "combat here is eliminated.",
    ),
    "vision": (
        "Vision",
        "Look in secret at the top of the chance deck: one card for each gold that you have.",
    ),
    "peace": ("Peace", "You can neither attack nor be attacked while you hold it."),
    "alliance": ("Alliance", "Name an ally on arrival. Neither of you can attack the other until you leave."),
    "door": (
        "Door",
        "The way out. A pawn here faces a trial on each later turn, and exits when it passes one.",
    ),
    "door_control": ("Door control", "You choose the trial that enemy pawns face at the door."),
    "key": ("Key", "Opens the door to your pawns, whoever holds Door control."),
    "eye": (
        "Eye",
        "A Chief here earns, each turn, 1 gold, a card, or +3 to moves and combat. Any other unit that stops"
        " here is eliminated.",
    ),
    "storm": (
        "Storm",
        "Put a storm on another square while you stay: lightning kills, a gust blows back to the Crossroads,"
        " and a headwind halts.",
    ),
    "balance": ("Balance", "You may even out gold, secret cards or eliminated dragons with one opponent."),
    "extinction": (
        "Extinction",
        "Cancel an opponent's largest exit bonus. Each player has one use for every opponent at the start.",
    ),
    "creator": (
        "Creator",
        "Roll your largest die and obey that command, from going out on a 1 to winning the game at once on a 30.",
    ),
}
