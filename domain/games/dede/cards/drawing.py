"""Drawing chance cards, and what each revealed one does."""

from collections.abc import Callable, Mapping

from domain.games.dede.board import CROSSROADS, PRISON
from domain.games.dede.cards.effects import freeze, steal
from domain.games.dede.content.cards import REVEALED_CARDS, Card, Destination, Effect
from domain.games.dede.facts import CardRevealed, SecretDrawn
from domain.games.dede.gold import add_gold
from domain.games.dede.movement.births import Hatching
from domain.games.dede.movement.moving import immobile
from domain.games.dede.movement.teleporting import teleport
from domain.games.dede.movement.travelling import set_out
from domain.games.dede.realm import Realm, Unit
from domain.games.dede.units.losses import kill
from domain.games.dede.units.placing import place
from domain.table import Step


def draw_cards(realm: Realm, drawer: Unit | None, count: int = 1) -> None:
    """Each card resolves before the next. Once the drawer has left its square it is no longer a target."""
    realm.then(*[DrawCard(drawer.tag, drawer.square.key) if drawer else DrawCard()] * count)


class DrawCard(Step[Realm]):
    tag: str = ""
    square: str = ""

    def run(self, realm: Realm) -> None:
        people = realm.active
        if people.out or not realm.deck:
            return
        if (kind := realm.deck.top_among(REVEALED_CARDS)) is None:
            realm.tell(SecretDrawn(people.seat, *realm.deck.draw(1, people.hand)))
            return
        card = REVEALED_CARDS[kind]
        realm.tell(CardRevealed(people.seat, *realm.deck.draw(1, realm.revealed)))
        realm.revealed.move(card.kind, realm.deck, under=True)
        if card.effect in _ON_THE_PEOPLE:
            _ON_THE_PEOPLE[card.effect](realm, card)
        elif drawer := realm.still_on(self.tag, self.square):
            _ON_THE_DRAWER[card.sends_to or card.effect](realm, card, drawer)


def _move_on(realm: Realm, card: Card, drawer: Unit) -> None:
    if immobile(drawer) is None:
        set_out(realm, drawer, card.amount, optional=True)


_ON_THE_PEOPLE: Mapping[Effect, Callable[[Realm, Card], object]] = {
    "gold": lambda realm, card: add_gold(realm, realm.active, card.amount),
    "steal": lambda realm, card: steal(realm, card.amount, realm.rivals(realm.active)),
    "birth": lambda realm, card: realm.then(Hatching()),
}
_ON_THE_DRAWER: Mapping[Effect | Destination, Callable[[Realm, Card, Unit], object]] = {
    "extra_move": _move_on,
    "freeze": freeze,
    "crossroads": lambda realm, card, drawer: place(realm, drawer, CROSSROADS),
    "prison": lambda realm, card, drawer: place(realm, drawer, PRISON),
    "death": lambda realm, card, drawer: kill(realm, drawer, card.kind),
    "teleport": lambda realm, card, drawer: teleport(realm, drawer),
}
