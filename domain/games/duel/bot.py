"""A greedy player. It values each legal move in cards of deck won or saved, and makes the best."""

from collections.abc import Callable, Sequence
from random import Random

from domain.games.duel import effects
from domain.games.duel.cards import CostedCard, Lesson
from domain.games.duel.effects import Effect
from domain.games.duel.facts import OPPONENT
from domain.games.duel.sides import Duel
from domain.table import Move

_DECISIVE = 1000.0
_ENOUGH_LESSONS = 8
_SMALL_HAND = 3
_SAFE_DECK = 12
"""With fewer cards left, drawing more costs too much life."""


def choose(duel: Duel, moves: Sequence[Move], random: Random) -> Move:
    """Chance only breaks ties."""
    return max(moves, key=lambda move: (_MOVE_VALUES[move.action](duel, *move.values), random.random()))


def _turns_left(duel: Duel) -> float:
    """A guess, supposing that each seat loses two cards a turn besides creature damage."""
    return min(6, *(len(side.deck) / (2 + duel.after(side).creature_damage) for side in duel.sides))


def _lesson(duel: Duel, lesson: str) -> float:
    lessons = duel.active.lessons
    waiting = [held for kind in duel.active.hand.kinds() if isinstance(held := duel.cards[kind], CostedCard)]
    of_its_type = sum(held.lesson_type == lesson for held in waiting)
    if of_its_type and lesson not in lessons:
        return 5 + of_its_type
    if any(held.cost > len(lessons) for held in waiting):
        return 4 + of_its_type / 10
    return 1 if len(lessons) < _ENOUGH_LESSONS else 0.1


def _extra_cost(duel: Duel, card: CostedCard) -> float:
    return card.sacrifice * (1 if len(duel.active.lessons) > 5 else 2.5)


def _creature(duel: Duel, kind: str) -> float:
    card = duel.edition.creatures[kind]
    return card.damage * _turns_left(duel) - _extra_cost(duel, card)


def _spell(duel: Duel, kind: str, target: str = OPPONENT) -> float:
    card = duel.edition.spells[kind]
    values = (_EFFECT_VALUES[type(e)](duel, e, target if e.aim else OPPONENT) for e in card.effects)
    return sum(values) - _extra_cost(duel, card)


def _cards_drawn(duel: Duel, count: int) -> float:
    left = len(duel.active.deck) - count
    if left <= 0:
        return -_DECISIVE
    return count * (0.5 if left >= _SAFE_DECK and len(duel.active.hand) <= _SMALL_HAND else -0.5)


def _picked(duel: Duel, kind: str) -> float:
    card = duel.cards[kind]
    return 1 + (card.cost if isinstance(card, CostedCard) else 0)


def _kill(duel: Duel, tag: str) -> float:
    return duel.edition.creatures[duel.opponent.creature(tag).kind].damage * _turns_left(duel)


def _damage(duel: Duel, effect: Effect, target: str) -> float:
    if target == OPPONENT:
        return _DECISIVE * 2 if effect.amount >= len(duel.opponent.deck) else effect.amount
    return _kill(duel, target) if effect.amount >= duel.health_left(duel.opponent.creature(target)) else 0.2


def _heal(duel: Duel, effect: Effect, target: str) -> float:
    """A healing card works once, so it waits until it can work in full."""
    healable = sum(not duel.cards[card.kind].healing for card in duel.active.discard)
    return effect.amount if healable >= effect.amount else -1


def _heal_creatures(duel: Duel, effect: Effect, target: str) -> float:
    return sum(creature.number("damage") for creature in duel.active.creatures) / 2 - 0.1


def _recover_lessons(duel: Duel, effect: Effect, target: str) -> float:
    return (
        min(effect.amount, sum(isinstance(duel.cards[card.kind], Lesson) for card in duel.active.discard))
        - 0.5
    )


_EFFECT_VALUES: dict[type[Effect], Callable[[Duel, Effect, str], float]] = {
    effects.DamageOpponent: _damage,
    effects.DamageCreature: _damage,
    effects.DamageAny: _damage,
    effects.Draw: lambda duel, effect, _: _cards_drawn(duel, effect.amount),
    effects.Heal: _heal,
    effects.HealCreatures: _heal_creatures,
    effects.DiscardLesson: lambda duel, _, kind: 2 + 2 / duel.opponent.lessons.count(kind),
    effects.DiscardCreature: lambda duel, _, tag: _kill(duel, tag),
    effects.RecoverLessons: _recover_lessons,
    effects.RecoverCreature: lambda *_: 3,
}

_MOVE_VALUES: dict[str, Callable[..., float]] = {
    "play_lesson": _lesson,
    "play_creature": _creature,
    "play_spell": _spell,
    "draw_card": lambda duel: _cards_drawn(duel, 1),
    "end_turn": lambda _: 0,
    "pick": _picked,
    "stop": lambda _: 0,
}
