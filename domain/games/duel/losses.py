"""How cards leave a deck or the table, and how that ends the game."""

from domain.games.duel.facts import CardsDrawn, CreatureDamaged, CreatureDiscarded, DamageTaken, DeckEmptied
from domain.games.duel.sides import Duel, Duelist
from domain.table import Piece


def draw(duel: Duel, side: Duelist, count: int) -> None:
    cards = side.deck.draw(count, to=side.hand)
    duel.tell(CardsDrawn(side.seat, len(cards), cards))
    _lose_if_deck_is_empty(duel, side)


def damage_deck(duel: Duel, side: Duelist, amount: int) -> None:
    """Each point of damage discards the top card, face up."""
    cards = side.deck.draw(amount, to=side.discard)
    duel.tell(DamageTaken(side.seat, amount, cards))
    _lose_if_deck_is_empty(duel, side)


def damage_creature(duel: Duel, side: Duelist, creature: Piece, amount: int) -> None:
    """Damage stays on a creature until it reaches its health. Any surplus is lost."""
    duel.tell(CreatureDamaged(side.seat, creature.kind, creature.tag, amount))
    if amount >= duel.health_left(creature):
        discard_creature(duel, side, creature)
    else:
        side.creatures.mark(creature, damage=creature.number("damage") + amount)


def discard_creature(duel: Duel, side: Duelist, creature: Piece) -> None:
    side.creatures.move(creature, to=side.discard)
    duel.tell(CreatureDiscarded(side.seat, creature.kind, creature.tag))


def _lose_if_deck_is_empty(duel: Duel, side: Duelist) -> None:
    if not side.deck:
        # No further step will run, yet the spell that ended the game still reaches the discard.
        duel.active.resolving.move_all(to=duel.active.discard)
        duel.tell(DeckEmptied(side.seat))
        duel.table.finish(duel.scores, "deck_empty")
