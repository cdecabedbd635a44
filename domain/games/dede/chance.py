"""Drawing chance cards, and what each does."""

from collections.abc import Callable, Mapping

from domain.games.dede import facts
from domain.games.dede.board import OF_KIND
from domain.games.dede.cards import CARDS, Card
from domain.games.dede.ending import Reckon, recoverable
from domain.games.dede.fates import about, add_gold, kill, place, recover
from domain.games.dede.hand import UNAIMED, PlayCard
from domain.games.dede.moving import Hatching, immobile
from domain.games.dede.realm import CROSSROADS, People, Realm, Unit
from domain.games.dede.teleporting import teleport
from domain.games.dede.travelling import set_out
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
        card = CARDS[realm.deck.all[0].kind]
        if card.secret:
            realm.tell(facts.SecretDrawn(people.seat, *realm.deck.draw(1, people.hand)))
            return
        realm.tell(facts.CardRevealed(people.seat, *realm.deck.draw(1, realm.revealed)))
        realm.revealed.move(card.kind, realm.deck, under=True)
        if card.effect in _ON_THE_PEOPLE:
            _ON_THE_PEOPLE[card.effect](realm, card)
        elif drawer := realm.still_on(self.tag, self.square):
            _ON_THE_DRAWER[card.detail or card.effect](realm, card, drawer)


def _steal(realm: Realm, amount: int, victims: list[People]) -> None:
    add_gold(realm, realm.active, -sum(add_gold(realm, victim, -amount) for victim in victims))


def _freeze(realm: Realm, card: Card, unit: Unit) -> None:
    if unit.people is realm.active:
        unit.mark(drowsy=card.amount)
    else:
        unit.mark(frozen=max(card.amount, unit.piece.number("frozen")))
    realm.tell(facts.UnitHeld(*about(unit), card.kind))


def _move_on(realm: Realm, card: Card, drawer: Unit) -> None:
    if immobile(drawer) is None:
        set_out(realm, drawer, card.amount, optional=True)


_ON_THE_PEOPLE: Mapping[str, Callable[[Realm, Card], object]] = {
    "gold": lambda realm, card: add_gold(realm, realm.active, card.amount),
    "steal": lambda realm, card: _steal(realm, card.amount, realm.rivals(realm.active)),
    "birth": lambda realm, card: realm.then(Hatching()),
}
_ON_THE_DRAWER: Mapping[str, Callable[[Realm, Card, Unit], object]] = {
    "extra_move": _move_on,
    "freeze": _freeze,
    "crossroads": lambda realm, card, drawer: place(realm, drawer, CROSSROADS),
    "prison": lambda realm, card, drawer: place(realm, drawer, OF_KIND["prison"][0]),
    "death": lambda realm, card, drawer: kill(realm, drawer, card.kind),
    "teleport": lambda realm, card, drawer: teleport(realm, drawer),
}


class PlayBetweenMoves(PlayCard):
    def targets(self, realm: Realm, card: Card) -> Mapping[str, str]:
        people = realm.active
        if card.effect == "steal":
            return {str(rival.seat): f"seat {rival.seat}" for rival in realm.rivals(people)}
        if card.effect == "recover":
            return recoverable(people)
        if card.effect in ("send", "freeze"):
            units = (unit for unit in realm.scene.by_tag.values() if _may_target(card, people, unit))
            return {unit.tag: f"seat {unit.people.seat}'s {unit} on {unit.square.key}" for unit in units}
        return UNAIMED if card.detail == "move" and not realm.wings else {}

    def resolve(self, realm: Realm, card: Card, target: str) -> None:
        _SECRETS[card.effect](realm, card, target)
        realm.then(Reckon())


def _may_target(card: Card, people: People, unit: Unit) -> bool:
    if card.detail == "held":
        return unit.people is people and unit.is_held
    past_the_tail = not unit.square.in_tail and unit.square is not CROSSROADS
    return (
        unit.people is not people
        and unit.square.kind != "door"
        and (past_the_tail or card.effect == "freeze")
    )


def _spread_wings(realm: Realm, card: Card, target: str) -> None:
    realm.wings = card.amount


_SECRETS: Mapping[str, Callable[[Realm, Card, str], object]] = {
    "steal": lambda realm, card, seat: _steal(realm, card.amount, [realm.sides[int(seat)]]),
    "recover": lambda realm, card, kind: recover(realm, realm.active, kind),
    "send": lambda realm, card, tag: place(realm, realm[tag], CROSSROADS),
    "freeze": lambda realm, card, tag: _freeze(realm, card, realm[tag]),
    "boost": _spread_wings,
}
