"""The optional rule by which gold buys things on one's own turn."""

from collections.abc import Iterable

from domain.games.dede.cards.drawing import draw_cards
from domain.games.dede.content.figures import SHOP_PRICES, SHOP_SPEED
from domain.games.dede.decisions.legality import any_is_legal
from domain.games.dede.ending import Reckon
from domain.games.dede.facts import BoonChosen
from domain.games.dede.gold import add_gold
from domain.games.dede.movement.births import Birth, Hatching
from domain.games.dede.realm import DRAGONS, Realm
from domain.games.dede.units.losses import recover
from domain.table import Action, Refusal, one_of, optional

_WARES = {
    "speed": f"+{SHOP_SPEED} on your next move",
    "card": "a chance card",
    "birth": "a birth with no egg",
}


class Buy(Action[Realm]):
    takes = (one_of("WARE", list(SHOP_PRICES)), optional(one_of("KIND", DRAGONS)))
    public = True

    def candidates(self, realm: Realm) -> Iterable[tuple[str, ...]]:
        if not realm.options.gold_shop:
            return ()
        return [
            *((ware,) for ware in _WARES),
            *(("recovery", kind) for kind in realm.active.eliminated.kinds()),
        ]

    def check(self, realm: Realm, ware: str, kind: str = "") -> Refusal | None:
        people = realm.active
        if not realm.options.gold_shop:
            return Refusal("this match is not played with the option gold_shop")
        if ware in realm.purchases:
            return Refusal(f"each ware can be bought once a turn, and you have bought {ware}")
        if people.gold < SHOP_PRICES[ware]:
            return Refusal(f"{ware} costs {SHOP_PRICES[ware]} gold; you have {people.gold}")
        if (ware == "recovery") != bool(kind) or (kind and kind not in people.eliminated):
            return Refusal("a recovery, and no other ware, names the kind of one of your eliminated dragons")
        return (
            Refusal("no birth is possible") if ware == "birth" and not any_is_legal(realm, Birth()) else None
        )

    def perform(self, realm: Realm, ware: str, kind: str = "") -> None:
        people = realm.active
        realm.purchases.add(ware)
        realm.tell(BoonChosen(people.seat, "shop", ware))
        add_gold(realm, people, -SHOP_PRICES[ware])
        if ware == "speed":
            realm.speed = SHOP_SPEED
        elif ware == "card":
            draw_cards(realm, realm.chief_of(people))
        elif ware == "birth":
            realm.then(Hatching())
        else:
            recover(realm, people, kind)
        realm.then(Reckon())

    def label(self, realm: Realm, ware: str, kind: str = "") -> str:
        return f"Buy {_WARES.get(ware, f'back a {kind}')} for {SHOP_PRICES[ware]} gold"
