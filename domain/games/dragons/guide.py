"""How a turn goes and how to win. docs/games/dragons-guide.md is printed from this and the glossary."""

from domain.games.dragons.actions.steal_dragon import THEFT_CARDS
from domain.games.dragons.actions.take_from_hand import OVERSIZED_HAND
from domain.games.dragons.setup import OPENING_HAND
from domain.games.dragons.terrains import REFILL
from domain.games.dragons.turn import EMPTY_PILES_TO_END
from domain.table import Term, say

GUIDE = (
    Term(
        "goal",
        "How to win",
        say(
            "Collect dragons: a small one scores 1 to 10 points, and a large one five times as much. "
            "The game is over when a turn ends with at least {piles} of the lair's piles empty. "
            "The highest score wins.",
            piles=EMPTY_PILES_TO_END,
        ),
    ),
    Term(
        "start",
        "The start",
        say(
            "The dragons wait in the lair, in 20 piles. Each player holds 1 gold and {cards} more elements, "
            "in secret. One card starts the draft, two gold heroes and two silver heroes are revealed, and "
            "one terrain changes the rules for everyone.",
            cards=OPENING_HAND,
        ),
    ),
    Term(
        "drawing",
        "First, draw",
        say(
            "Draw a card from the deck, or take every card of one element from the draft. Straight after "
            "that, you may look into an opponent's hand of {cards} cards or more, and take one.",
            cards=OVERSIZED_HAND,
        ),
    ),
    Term(
        "acting",
        "Then act",
        say(
            "Act in any order, as often as you can pay. Raise a small dragon for 3 cards of its element, or "
            "a large one for 3 small ones of its type. Steal an opponent's small dragon for {cards} cards of "
            "its element. Pay 1 gem to renew the revealed heroes of one tier. Once a turn, recruit a silver "
            "hero for 1 gold, or a gold hero for 2. Each of your heroes, and each effect of the terrain, "
            "works once a turn.",
            cards=THEFT_CARDS,
        ),
    ),
    Term(
        "ending_the_turn",
        "End your turn",
        say(
            "If your hand is empty, you draw {cards} cards. Then you explore: the top card of the deck joins "
            "the draft.",
            cards=REFILL,
        ),
    ),
    Term(
        "jokers",
        "Jokers",
        "Magic stands in for any element but a gem. In a recipe, the small magic dragon stands in for any "
        "small dragon but the gem one.",
    ),
    Term(
        "advice",
        "A first plan",
        "Recruit early a hero who makes dragons cheaper. Empty your hand when you can, to draw afresh. "
        "Turn small dragons into large ones, which score more and are harder to steal.",
    ),
)
