"""The guide and the glossary. docs/games/duel-guide.md is printed from them."""

from domain.games.duel.editions import Edition
from domain.games.duel.effects import damage
from domain.table import Term, Words, joined, say


def guide(edition: Edition) -> tuple[Term, ...]:
    start: list[Words] = [
        say("Each player shuffles a deck of 40 cards and draws 7. Chance decides who goes first.")
    ]
    if price := edition.price_of_going_first:
        start.append(say("To make up for that head start, they take {damage}.", damage=damage(price)))
    return _GOAL, Term("start", "The start", joined(start)), *_PLAY


_GOAL = Term(
    "goal",
    "How to win",
    "Your deck is your life. You lose the moment that it is empty, so empty your opponent's first. "
    "Each point of damage to a player discards the top card of their deck.",
)
_PLAY = (
    Term(
        "turn",
        "A turn",
        "First you draw a card. Then your creatures deal their damage to your opponent, except on your "
        "first turn. Then you take two actions, the same or different: play a lesson, play a creature, "
        "cast a spell, or draw a card. Nobody plays during the other's turn.",
    ),
    Term(
        "playing",
        "Playing cards",
        "Lessons are free, and stay in play. A creature or a spell needs as many lessons in play as its "
        "cost, at least one of them of its own type. Lessons are not used up by this, unless the card "
        "asks you to discard some. A creature stays in play and deals damage on each of your later "
        "turns. A spell does what it says, and is discarded.",
    ),
    Term(
        "advice",
        "A first plan",
        "Play lessons early, until you can afford your hand. A creature that survives soon deals more "
        "than a spell does. Remember that each card you draw also shortens your own deck.",
    ),
)

GLOSSARY = (
    Term(
        "lesson",
        "Lesson",
        "A card that stays in play and lets you play others. There are four types: Care of Magical "
        "Creatures, Charms, Potions and Transfiguration.",
    ),
    Term(
        "creature",
        "Creature",
        "A card that stays in play, and deals its damage to your opponent on each of your later turns, "
        "even if you have since lost lessons.",
    ),
    Term(
        "spell",
        "Spell",
        "A card that does what it says, in the printed order, and is then discarded. One that needs a "
        "target cannot be cast without one.",
    ),
    Term("cost", "Cost", "How many lessons you must have in play. At least one must be of the card's type."),
    Term(
        "damage",
        "Damage",
        "Each point to a player discards the top card of their deck. On a creature, it stays and adds up.",
    ),
    Term(
        "health", "Health", "A creature is discarded once its damage reaches its health. Any surplus is lost."
    ),
    Term("menagerie", "Menagerie", "A ready-made deck of creatures, backed by charms."),
    Term("cauldron", "Cauldron", "A ready-made deck of potions and charms, with no creatures."),
    Term(
        "changeling", "Changeling", "A ready-made deck of creatures, and spells that remove opposing cards."
    ),
    Term("apothecary", "Apothecary", "A ready-made deck of creatures and potions."),
    Term(
        "sacrifice_lessons",
        "Sacrifice",
        "An extra cost: you discard so many of your lessons in play, of the card's type.",
        "ability",
    ),
    Term(
        "healing",
        "Healing",
        "A healing spell shuffles cards from your discard back into your deck. Healing cards themselves "
        "never leave the discard.",
        "ability",
    ),
    Term("wizard", "Wizard", "Your portrait. It has no ability, and is never a target.", "zone"),
    Term("deck", "Deck", "Your face-down pile. Your score is the number of cards in it.", "zone"),
    Term("hand", "Hand", "The cards that you may play. Only you see them, and there is no limit.", "zone"),
    Term("lessons", "Lessons", "Your lessons in play.", "zone"),
    Term("creatures", "Creatures", "Your creatures in play.", "zone"),
    Term("discard", "Discard", "Your used and lost cards, face up.", "zone"),
    Term("resolving", "Being cast", "Where a spell lies until all its effects are done.", "zone"),
    Term(
        "actions_left",
        "Actions left",
        "You have two in each turn. Those that you do not use are lost.",
        "counter",
    ),
    Term("actions", "Actions", "You play cards or draw, one action at a time.", "phase"),
    Term(
        "picking",
        "Picking",
        "A spell takes cards back from your discard, and you choose them one at a time. Where it says "
        '"up to", you may stop early.',
        "phase",
    ),
    Term("deck_empty", "Empty deck", "A player's deck ran out, and the other wins at once.", "ending"),
)
