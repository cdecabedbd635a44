"""The guide. docs/games/dede-guide.md is printed from it and the glossary."""

from domain.games.dede.content.dice import STARTING_DIE
from domain.games.dede.content.figures import CHIEF_BONUS, STARTING_GOLD
from domain.games.dede.content.names import coins
from domain.table import Term, say

GUIDE = (
    Term(
        "goal",
        "How to win",
        "Race from the dragon's tail to the door in its jaw. The first to bring all their pawns out wins. "
        "Your Chief stays behind to help.",
    ),
    Term(
        "start",
        "The start",
        say(
            "Your dragons, a Chief and its pawns, wait in your reserve. You have {gold} and a {die}. Your "
            "Chief is born first, on any of the tail's four branches. A pawn can be born only while you hold "
            "an egg of your colour, or a multicoloured one.",
            gold=coins(STARTING_GOLD),
            die=STARTING_DIE.named,
        ),
    ),
    Term(
        "turn",
        "A turn",
        "First take the Eye's income if your Chief is there, and face a trial if your pawn is on the door. "
        "Then move each creature that you control. Last, move or hatch one dragon: choose it and one of your "
        "dice, roll, and go up to that many steps. The tail is one-way; from the Crossroads on, you may go "
        "either way. At a fork, a roll picks the way.",
    ),
    Term(
        "squares",
        "Holding squares",
        "You hold a square while one of your units stands on it. What it gives, such as a better die, a bonus "
        "or a creature, serves all your units until you leave. Other squares act when you stop: Chance draws "
        "a card, Treasure pays gold, and Death kills. Two of your units cannot usually share a square.",
    ),
    Term(
        "combat",
        "Combat",
        say(
            "Stop on an enemy to attack it. Each side rolls one die and adds its bonuses. The defender also "
            "adds their gold, and wins a tie. A beaten dragon returns to the reserve, to be born again. The "
            "Chief has +{bonus} in combat and in moves.",
            bonus=CHIEF_BONUS,
        ),
    ),
    Term(
        "door",
        "The door",
        "A pawn on the door faces a random trial in each later turn: paying gold, rolling a total, holding a "
        "square or beating Cerberus. It exits once it passes one.",
    ),
    Term(
        "advice",
        "A first plan",
        "Put your Chief on an egg, hatch your pawns, then keep a good die while they run.",
    ),
)
