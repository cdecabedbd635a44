"""Taking cards from the deck and from the hero piles, which are shuffled anew only when they run out."""

from domain.games.dragons.facts import CardsDrawn, DeckReshuffled, DraftFed, DraftTaken, HeroRevealed
from domain.games.dragons.kingdom import HEROES_REVEALED, Kingdom, Ruler
from domain.games.dragons.roster import Tier
from domain.table import Pieces


def restock(kingdom: Kingdom) -> None:
    """A card is needed from the deck: if it is empty, the discard becomes the new one."""
    if not kingdom.deck and kingdom.discard:
        kingdom.discard.move_all(kingdom.deck)
        kingdom.deck.shuffle()
        kingdom.tell(DeckReshuffled(len(kingdom.deck)))


def draw(kingdom: Kingdom, ruler: Ruler, count: int) -> None:
    if cards := _take_from_deck(kingdom, count, ruler.hand):
        kingdom.tell(CardsDrawn(ruler.seat, len(cards), cards))


def feed_draft(kingdom: Kingdom, count: int) -> None:
    for element in _take_from_deck(kingdom, count, kingdom.draft):
        kingdom.tell(DraftFed(kingdom.active.seat, element))


def take_from_draft(kingdom: Kingdom, cards: list[str]) -> None:
    for element in cards:
        kingdom.draft.move(element, kingdom.active.hand)
    kingdom.tell(DraftTaken(kingdom.active.seat, cards))


def restock_heroes(kingdom: Kingdom, tier: Tier) -> None:
    """If a hero pile has run out, the renewed cards under it become the new one."""
    _, pile, renewed = kingdom.tier(tier)
    if renewed and not pile:
        renewed.move_all(pile)
        pile.shuffle()


def reveal_heroes(kingdom: Kingdom, tier: Tier) -> None:
    revealed, pile, renewed = kingdom.tier(tier)
    while len(revealed) < HEROES_REVEALED and (pile or renewed):
        restock_heroes(kingdom, tier)
        kingdom.tell(HeroRevealed(tier, *pile.draw(1, revealed)))


def _take_from_deck(kingdom: Kingdom, count: int, to: Pieces) -> list[str]:
    """Move up to `count` cards, and return them. With deck and discard both empty, that is none."""
    cards = []
    for _ in range(count):
        restock(kingdom)
        cards += kingdom.deck.draw(1, to)
    return cards
