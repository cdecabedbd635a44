"""Taking a card from a large hand, in two moves: `look` into it, then `pick`. It costs nothing.

The plain rules allow it once, right after the draw. The Thief and Dark Alley reach smaller hands, later too.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from domain.games.dragons import facts
from domain.games.dragons.kingdom import Kingdom
from domain.games.dragons.names import named, tally
from domain.games.dragons.paying.paid_action import PlainAction
from domain.games.dragons.paying.power import ELEMENT, SEAT, Power, Target
from domain.games.dragons.paying.prices import Payment
from domain.table import Action, Audience, Decision, Json, Pieces, Refusal, SeatName, Words, say

OVERSIZED_HAND = 13


class LookIntoHand(Power):
    takes = (SEAT,)

    def __init__(self, least: int) -> None:
        self.least = least
        self.text = say("Look into a hand of {least} cards or more, and take one.", least=least)

    def targets(self, kingdom: Kingdom) -> Iterable[Target]:
        return ((rival.seat,) for rival in kingdom.others(kingdom.active))

    def check(self, kingdom: Kingdom, seat: int) -> Refusal | None:
        if (size := len(kingdom.sides[seat].hand)) < self.least:
            return Refusal(
                say(
                    "that needs a hand of {least} cards or more; {seat} holds {size}",
                    least=self.least,
                    seat=SeatName(seat),
                    size=size,
                )
            )
        return None

    def perform(self, kingdom: Kingdom, paid: Payment, seat: int) -> None:
        kingdom.sides[seat].hand.show_to(kingdom.active.seat)
        kingdom.tell(facts.HandLookedInto(kingdom.active.seat, seat))
        kingdom.then(Picking(seat))

    def describe(self, seat: int) -> Words:
        return say("take a card from {seat}'s hand", seat=SeatName(seat))


class LookAfterTheDraw(LookIntoHand):
    def check(self, kingdom: Kingdom, seat: int) -> Refusal | None:
        if not kingdom.just_drew:
            return Refusal(say("you may take from an oversized hand only once, right after your draw"))
        return super().check(kingdom, seat)


LOOK = PlainAction("look", LookAfterTheDraw(OVERSIZED_HAND))


class Pick(Action[Kingdom]):
    """Whoever looks must take a card. Only the taker and the victim learn which."""

    takes = (ELEMENT,)
    decision: "Picking"

    def candidates(self, kingdom: Kingdom) -> Iterable[tuple[str]]:
        return ((element,) for element in self.decision.hand(kingdom).kinds())

    def check(self, kingdom: Kingdom, element: str) -> Refusal | None:
        if element not in self.decision.hand(kingdom):
            return Refusal(
                say("{seat} holds no {element}", seat=SeatName(self.decision.victim), element=named(element))
            )
        return None

    def perform(self, kingdom: Kingdom, element: str) -> None:
        hand = self.decision.hand(kingdom)
        hand.move(element, to=kingdom.active.hand)
        hand.hide()
        kingdom.tell(facts.CardTaken(kingdom.active.seat, self.decision.victim, element))

    def label(self, kingdom: Kingdom, element: str) -> Words:
        return say("Take {card} from {victim}", card=tally([element]), victim=SeatName(self.decision.victim))

    def narrate(self, kingdom: Kingdom, element: str | None = None) -> Words:
        return say(
            "{seat} picks {card} from {victim}'s hand.",
            seat=SeatName(kingdom.active.seat),
            card=tally([element]) if element else say("a card"),
            victim=SeatName(self.decision.victim),
        )

    def audiences(self, kingdom: Kingdom, mover: int, arguments: Sequence[Any]) -> Sequence[Audience]:
        return [(mover, self.decision.victim)]


class Picking(Decision[Kingdom]):
    phase = "picking"
    actions = (Pick(),)
    victim: int

    def hand(self, kingdom: Kingdom) -> Pieces:
        return kingdom.sides[self.victim].hand

    def pending(self, kingdom: Kingdom) -> Json:
        return {"victim": self.victim}

    def prompt(self, kingdom: Kingdom) -> Words:
        return say("You see {victim}'s hand. Choose the card that you take.", victim=SeatName(self.victim))
