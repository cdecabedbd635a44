"""Every card of the game, by kind."""

from domain.games.battle.cards import Card, General, Playable
from domain.games.battle.pool.artefacts import ITEMS, PLACES, WEAPONS
from domain.games.battle.pool.clans import CLANS, LEADERS, TOKENS, UNITS
from domain.games.battle.pool.spells import ENCHANTMENTS, INSTANTS, RITUALS

__all__ = ["CARDS", "CLANS", "GENERALS", "POOL"]

POOL: dict[str, Playable] = {
    card.kind: card for card in (*UNITS, *WEAPONS, *PLACES, *ITEMS, *ENCHANTMENTS, *RITUALS, *INSTANTS)
}
"""The designs that reserves are dealt from. Their copies total 332."""

GENERALS: dict[str, General] = {general.kind: general for general in LEADERS}
CARDS: dict[str, Card] = {**GENERALS, **POOL, **{token.kind: token for token in TOKENS}}
