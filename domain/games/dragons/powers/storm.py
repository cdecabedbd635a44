"""The Storm Rider's storm, which shuffles together every hand that no Knight protects."""

from itertools import cycle

from domain.games.dragons import facts
from domain.games.dragons.kingdom import Kingdom, Ruler
from domain.games.dragons.paying.power import Power
from domain.games.dragons.paying.prices import Cards, Payment, identical
from domain.table import KindName, Refusal, Words, say


class Storm(Power):
    price: Cards = identical(5, "sand")
    text = say(
        "Pay {price} to shuffle all hands together and deal them out again, starting with you.",
        price=price.text,
    )

    def check(self, kingdom: Kingdom) -> Refusal | None:
        caught = self._caught(kingdom)
        if len(caught) == 1:
            return Refusal(
                say("the {knight} protects your only opponent from the storm", knight=KindName("knight"))
            )
        if sum(len(ruler.hand) for ruler in caught) == len(self.price.kinds) == len(kingdom.active.hand):
            return Refusal(say("once the storm is paid for, no card would be left to deal"))
        return None

    def perform(self, kingdom: Kingdom, paid: Payment) -> None:
        caught = self._caught(kingdom)
        for ruler in kingdom.sides:
            if ruler in caught:
                ruler.hand.move_all(kingdom.storm)
            else:
                kingdom.tell(facts.KnightProtected(ruler.seat))
        kingdom.storm.shuffle()
        for _, ruler in zip(kingdom.storm.all, cycle(caught)):
            kingdom.storm.draw(1, ruler.hand)
        kingdom.tell(facts.HandsRedealt(kingdom.active.seat, [ruler.seat for ruler in caught]))

    def describe(self) -> Words:
        return say("shuffle the hands together")

    def _caught(self, kingdom: Kingdom) -> list[Ruler]:
        return [kingdom.active, *(rival for rival in kingdom.others(kingdom.active) if not rival.has_knight)]
