"""Taking a card from a hand that the active ruler has chosen to look into."""

from collections.abc import Iterable, Sequence
from typing import Any

from domain.games.dragons.cards import ELEMENTS
from domain.games.dragons.facts import CardTaken
from domain.games.dragons.kingdom import Kingdom, Ruler
from domain.table import Action, Audience, Decision, Json, Refusal, one_of


def _victim(kingdom: Kingdom) -> Ruler:
    return kingdom.sides[kingdom.table.decision(Picking).victim]


class Pick(Action[Kingdom]):
    """Whoever looks must take a card. Only the two of them learn which."""

    takes = (one_of("ELEMENT", list(ELEMENTS)),)

    def candidates(self, kingdom: Kingdom) -> Iterable[tuple[str]]:
        return ((element,) for element in _victim(kingdom).hand.kinds())

    def check(self, kingdom: Kingdom, element: str) -> Refusal | None:
        victim = _victim(kingdom)
        return None if element in victim.hand else Refusal(f"seat {victim.seat} holds no {element}")

    def perform(self, kingdom: Kingdom, element: str) -> None:
        victim = _victim(kingdom)
        victim.hand.move(element, kingdom.active.hand)
        victim.hand.hide()
        kingdom.tell(CardTaken(kingdom.active.seat, victim.seat, element))

    def label(self, kingdom: Kingdom, element: str) -> str:
        return f"Take {element} from seat {_victim(kingdom).seat}"

    def audiences(self, kingdom: Kingdom, mover: int, arguments: Sequence[Any]) -> Sequence[Audience]:
        return [(mover, _victim(kingdom).seat)]


class Picking(Decision[Kingdom]):
    phase = "picking"
    actions = (Pick(),)
    victim: int

    def pending(self, kingdom: Kingdom) -> Json:
        return {"victim": self.victim}
