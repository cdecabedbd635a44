"""What it takes to play a card: holding it, having the lessons, and paying any extra cost."""

from domain.games.duel.cards import Card, CostedCard
from domain.games.duel.facts import LessonsSacrificed, lessons
from domain.games.duel.sides import Duel, Duelist
from domain.table import (
    Refusal,
    plural,
    say,
)


def not_playable_as(card_type: type[Card], side: Duelist, card: Card) -> Refusal | None:
    if not isinstance(card, card_type):
        return Refusal(
            say("{card} is {type}, not {wanted}", card=card.named, type=card.a_type, wanted=card_type.a_type)
        )
    if card.kind not in side.kinds_in_hand:
        return Refusal(say("you have no {card} in your hand", card=card.named))
    return None


def missing_lessons(side: Duelist, card: CostedCard) -> Refusal | None:
    if len(side.lessons) < card.cost:
        lacking = say("you have {count}", count=len(side.lessons))
    elif card.lesson_type not in side.lessons:
        lacking = say("you have none of that type")
    else:
        return None
    return Refusal(
        plural(
            "{card} needs {count} lesson in play, at least one of them {lesson}; {lacking}",
            "{card} needs {count} lessons in play, at least one of them {lesson}; {lacking}",
            card.cost,
            card=card.named,
            lesson=card.lesson_type.named,
            lacking=lacking,
        )
    )


def unpayable_cost(side: Duelist, card: CostedCard) -> Refusal | None:
    if card.sacrifice and (held := side.lessons.count(card.lesson_type)) < card.sacrifice:
        price = lessons(card.sacrifice, card.lesson_type)
        return Refusal(
            say(
                "to play {card} you must sacrifice {price}; you have {held} in play",
                card=card.named,
                price=price,
                held=held,
            )
        )
    return None


def pay_extra_cost(duel: Duel, card: CostedCard) -> None:
    if card.sacrifice:
        for _ in range(card.sacrifice):
            duel.active.lessons.move(card.lesson_type, to=duel.active.discard)
        duel.tell(LessonsSacrificed(duel.active.seat, card.lesson_type.value, card.sacrifice))
