"""How to play. docs/games/battle-guide.md is printed from this and from the glossary."""

from domain.table import Term

GUIDE = (
    Term("goal", "How to win", "Bring the enemy general from 20 life to 0, before yours falls."),
    Term(
        "field",
        "The battlefield",
        "Each side has three lines of 7 squares: the front, the back line, where its general stands, and "
        "the plain. The two fronts face each other. You start with 7 cards, drawn from a reserve of 60.",
    ),
    Term(
        "turn",
        "A turn",
        "First you draw a card, and your gold is refilled: 3 in your first turn, then 1 more each turn, up "
        "to 10. Next, deploy: pay gold to play cards. Units arrive on the plain, or on any line in your "
        "first turn, and wait a turn before they move or attack. Then move: each unit may change lines "
        "once, for free. Then attack. Last, heal units that have Heal, dismiss enchantments if you wish, "
        "and discard down to 7 cards.",
    ),
    Term(
        "combat",
        "Combat",
        "Choose a target, add attackers, and fight. Each attacker deals its strength as damage, while the "
        "target strikes back at one attacker within its own range. A general never strikes back. Wounds "
        "stay, and a unit with no life left dies. In a turn, each unit attacks once, and each target is "
        "attacked once.",
    ),
    Term(
        "reach",
        "Reaching a target",
        "Most units have a range of 1: from your front, they reach the nearest enemy line that holds a "
        "unit or the general. Ranged gives a range of 2, and Artillery 3, to shoot from further back or "
        "deeper into the enemy's lines.",
    ),
    Term(
        "instants",
        "Your opponent's turn",
        "With gold that you have not spent, you may cast instants when a combat is declared, and as the "
        "turn ends.",
    ),
    Term(
        "advice",
        "A first plan",
        "Deploy on the front in your first turn, and keep units there: they shield your general. Clear the "
        "enemy's front, then attack their general.",
    ),
)
