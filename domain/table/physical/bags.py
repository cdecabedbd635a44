"""The copies that nobody has named yet. Any hidden piece is one of them."""

from collections import Counter
from collections.abc import Mapping

from domain.shared.messages import KindName, SeatName, plural, say
from domain.shared.refusal import Refusal
from domain.table.pieces import Piece
from domain.table.state import Place

Zones = Mapping[Place, tuple[Piece, ...]]
_SHARED = "shared"


class NoCopyLeft(Refusal):
    """`owner` is the seat whose own cards they are, if they are any seat's."""

    def __init__(self, kind: str, owner: int | None, copies: int) -> None:
        card = KindName(kind)
        if copies:
            words = plural(
                "there is only {count} copy of {card}, and it is accounted for",
                "there are only {count} copies of {card}, and all are accounted for",
                copies,
                card=card,
            )
        elif owner is None:
            words = say("this game is played without {card}", card=card)
        else:
            words = say("{seat} has no {card} among their cards", seat=SeatName(owner), card=card)
        super().__init__(words)
        self.kind, self.owner, self.copies = kind, owner, copies


class Bags:
    """One for each seat if seats have their own cards, and otherwise one for all."""

    def __init__(self, stock: Mapping[str, Mapping[str, int]] | None, *, own_cards: bool) -> None:
        self.stock = {bag: dict(copies) for bag, copies in (stock or {}).items()}
        self._own_cards = own_cards

    def owner_at(self, place: Place) -> int | None:
        return place[1] if self._own_cards else None

    def add(self, place: Place, kind: str, copies: int) -> None:
        bag = self.stock.setdefault(self._key(place), {})
        bag[kind] = bag.get(kind, 0) + copies

    def unnamed(self, place: Place, zones: Zones) -> dict[str, int]:
        """In the bag that this zone's hidden pieces come from."""
        owner, stock = self.owner_at(place), self.stock.get(self._key(place), {})
        named = Counter(p.kind for at, pieces in zones.items() if self.owner_at(at) == owner for p in pieces)
        return {kind: copies - named[kind] for kind, copies in stock.items()}

    def no_copy_left(self, place: Place, kind: str) -> NoCopyLeft:
        return NoCopyLeft(kind, self.owner_at(place), self.stock.get(self._key(place), {}).get(kind, 0))

    def _key(self, place: Place) -> str:
        return _SHARED if (owner := self.owner_at(place)) is None else str(owner)
