"""The optional rule by which gold buys things on one's own turn."""

from collections.abc import Iterator

from domain.games.dede.cards.drawing import draw_cards
from domain.games.dede.content.names import a_dragon, coins
from domain.games.dede.content.wares import SHOP_SPEED, WARES
from domain.games.dede.decisions.legality import any_is_legal
from domain.games.dede.ending import CheckForEnd
from domain.games.dede.facts import BoonChosen
from domain.games.dede.gold import add_gold
from domain.games.dede.movement.births import Birth, Hatching
from domain.games.dede.realm import DRAGONS, Realm
from domain.games.dede.units.losses import recover
from domain.table import Action, Refusal, SeatName, Words, one_of, optional, say


class Buy(Action[Realm]):
    takes = (one_of("WARE", list(WARES)), optional(one_of("KIND", DRAGONS)))
    public = True

    def candidates(self, realm: Realm) -> Iterator[tuple[str, ...]]:
        if realm.options.gold_shop:
            yield from ((ware,) for ware in WARES if ware != "recovery")
            yield from (("recovery", kind) for kind in realm.active.eliminated.kinds())

    def check(self, realm: Realm, ware: str, kind: str = "") -> Refusal | None:
        people, price = realm.active, WARES[ware].price
        if not realm.options.gold_shop:
            return Refusal("this match is not played with the gold shop")
        if ware in realm.purchases:
            return Refusal("each ware can be bought once a turn, and you have bought this one")
        if people.gold < price:
            return Refusal(
                say(
                    "{ware} costs {price}; you have {gold}",
                    ware=WARES[ware].wording,
                    price=coins(price),
                    gold=people.gold,
                )
            )
        if (ware == "recovery") != bool(kind) or (kind and kind not in people.eliminated):
            return Refusal("a recovery, and no other ware, names the kind of one of your eliminated dragons")
        if ware == "birth" and not any_is_legal(realm, Birth()):
            return Refusal("no birth is possible")
        return None

    def perform(self, realm: Realm, ware: str, kind: str = "") -> None:
        people = realm.active
        realm.purchases.add(ware)
        realm.tell(BoonChosen(people.seat, "shop", ware))
        add_gold(realm, people, -WARES[ware].price)
        match ware:
            case "speed":
                realm.speed = SHOP_SPEED
            case "card":
                draw_cards(realm, realm.chief_of(people))
            case "birth":
                realm.then(Hatching())
            case "recovery":
                recover(realm, people, kind)
        realm.then(CheckForEnd())

    def label(self, realm: Realm, ware: str, kind: str = "") -> Words:
        price = coins(WARES[ware].price)
        if kind:
            return say("Buy back {dragon} for {price}", dragon=a_dragon(kind), price=price)
        return say("Buy {ware} for {price}", ware=WARES[ware].wording, price=price)

    def narrate(self, realm: Realm, ware: str, kind: str = "") -> Words:
        return say(
            "{seat} spends {price} in the shop.",
            seat=SeatName(realm.mover.seat),
            price=coins(WARES[ware].price),
        )
