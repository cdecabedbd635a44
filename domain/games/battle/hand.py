"""A seat's hand: drawing into it, and which of its cards can be played."""

from collections.abc import Iterator
from typing import TypeVar

from domain.games.battle import facts
from domain.games.battle.armies import Army, Battle
from domain.games.battle.cards import Playable
from domain.games.battle.pool import POOL
from domain.table import Refusal, one_of, say

CARD = one_of("KIND", POOL)

C = TypeVar("C", bound=Playable)


def in_hand(battle: Battle, *types: type[C]) -> Iterator[C]:
    """The designs of these types that the seat holds and can pay for."""
    army = battle.mover
    return (
        card for kind in army.hand.kinds() if isinstance(card := POOL[kind], types) and card.cost <= army.gold
    )


def not_held(battle: Battle, card: Playable) -> Refusal | None:
    return None if card.kind in battle.mover.hand else Refusal(say("you hold no {card}", card=card.named))


def cannot_play(battle: Battle, card: Playable) -> Refusal | None:
    return not_held(battle, card) or battle.mover.cannot_pay(card.cost, card.named)


def draw(battle: Battle, army: Army, count: int) -> None:
    """Each draw that fails costs the general one life more than the last."""
    if cards := army.reserve.draw(count, army.hand):
        battle.tell(facts.CardsDrawn(army.seat, len(cards), cards))
    for _ in range(count - len(cards)):
        army.failed_draws += 1
        army.life = max(army.life - army.failed_draws, 0)
        battle.tell(facts.DrawFailed(army.seat, army.failed_draws))
        if not army.life:
            break
