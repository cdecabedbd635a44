"""What it takes to play a card: holding it, having the lessons, and paying any extra cost."""

from domain.games.duel.cards import Card, CostedCard
from domain.games.duel.facts import LessonsSacrificed
from domain.games.duel.sides import Duel, Duelist
from domain.table import Refusal, counted


def not_playable_as(card_type: type[Card], side: Duelist, card: Card) -> Refusal | None:
    if not isinstance(card, card_type):
        return Refusal(f"{card.name} is a {card.type}, not a {card_type.type}")
    if card.kind not in side.hand:
        return Refusal(f"you have no {card.name} in your hand")
    return None


def missing_lessons(side: Duelist, card: CostedCard) -> Refusal | None:
    if len(side.lessons) < card.cost:
        lacking = f"you have {len(side.lessons)}"
    elif card.lesson_type not in side.lessons:
        lacking = "you have none of that type"
    else:
        return None
    needed = f"{counted(card.cost, 'lesson')} in play, at least one of them {card.lesson_type.subject}"
    return Refusal(f"{card.name} needs {needed}; {lacking}")


def unpayable_cost(side: Duelist, card: CostedCard) -> Refusal | None:
    if card.sacrifice and (held := side.lessons.count(card.lesson_type)) < card.sacrifice:
        price = counted(card.sacrifice, f"{card.lesson_type.subject} lesson")
        return Refusal(f"to play {card.name} you must sacrifice {price}; you have {held} in play")
    return None


def pay_extra_cost(duel: Duel, card: CostedCard) -> None:
    if card.sacrifice:
        for _ in range(card.sacrifice):
            duel.active.lessons.move(card.lesson_type, to=duel.active.discard)
        duel.tell(LessonsSacrificed(duel.active.seat, card.lesson_type.value, card.sacrifice))
