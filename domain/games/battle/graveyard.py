"""How a card reaches the graveyard without dying: discarded from a hand, or destroyed in play."""

from domain.games.battle import facts
from domain.games.battle.armies import Army, Battle
from domain.table import Piece, Pieces


def discard(battle: Battle, army: Army, kind: str) -> None:
    battle.tell(facts.CardDiscarded(army.seat, army.hand.move(kind, army.graveyard).kind))


def to_the_graveyard(battle: Battle, army: Army, zone: Pieces, piece: Piece) -> None:
    """For a card that does not die: an item, a place or an enchantment."""
    zone.move(piece, army.graveyard)
    battle.tell(facts.CardDestroyed(army.seat, piece.kind, piece.tag))
