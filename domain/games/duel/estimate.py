"""How the strong bot judges a duel. `python -m bench.fitting duel` fits the weights."""

from collections import defaultdict
from math import log

from domain.games.duel import effects
from domain.games.duel.cards import CostedCard, Creature, Spell
from domain.games.duel.pool import LESSONS
from domain.games.duel.sides import Duel, Duelist
from domain.games.duel.weights import WEIGHTS
from domain.table import Estimator

_USUAL_LOSS = 2.5
"""Cards that a deck loses in a turn to draws and spells."""
_LONGEST_OUTLOOK = 12
_EFFECTS: dict[type[effects.Effect], str] = {
    effects.DamageOpponent: "burn",
    effects.DamageAny: "bolt",
    effects.DamageCreature: "sting",
    effects.DiscardCreature: "removal",
    effects.DiscardLesson: "sabotage",
    effects.Heal: "healing",
}


def _turns_to_live(duel: Duel, side: Duelist) -> float:
    return len(side.deck) / (_USUAL_LOSS + duel.after(side).creature_damage)


def _stage(duel: Duel) -> float:
    return 1 - min(_LONGEST_OUTLOOK, *(_turns_to_live(duel, side) for side in duel.sides)) / _LONGEST_OUTLOOK


def _features(duel: Duel, side: Duelist) -> dict[str, float]:
    rival, lessons = duel.after(side), len(side.lessons)
    spare_lessons = sum(card.kind in LESSONS for card in side.hand)
    return {
        "to_move": side is duel.active,
        "deck": len(side.deck),
        "log_deck": log(len(side.deck)),
        "log_turns_to_live": log(_turns_to_live(duel, side) + 0.5),
        "falls_next_turn": side is duel.active and len(side.deck) <= rival.creature_damage,
        "falls_to_one_spell": side is not duel.active and len(side.deck) <= 4,
        "damage": side.creature_damage,
        "damage_to_come": side.creature_damage * (side is not duel.active),
        "sturdy_damage": sum(
            duel.edition.creatures[c.kind].damage for c in side.creatures if duel.health_left(c) > 3
        ),
        "creatures": len(side.creatures),
        "first_lessons": min(lessons, 3),
        "middle_lessons": min(max(lessons - 3, 0), 3),
        "late_lessons": min(max(lessons - 6, 0), 3),
        "lesson_types": len(side.lessons.kinds()),
        "spare_lessons": min(spare_lessons, 3),
        "hand": len(side.hand),
        "small_hand": max(3 - len(side.hand), 0),
        **_hand(side, spare_lessons),
    }


def _hand(side: Duelist, spare_lessons: int) -> dict[str, float]:
    """What its cards would do, by whether they can be played now, or with the lessons in hand."""
    held: dict[str, float] = defaultdict(float)
    for piece in side.hand:
        card = side.edition.cards[piece.kind]
        if not isinstance(card, CostedCard):
            continue
        has_type = side.lessons.count(card.lesson_type) >= max(card.sacrifice, 1)
        if has_type and card.cost <= len(side.lessons):
            when = "ready"
        elif (has_type or card.lesson_type in side.hand) and card.cost <= len(side.lessons) + min(
            spare_lessons, 2
        ):
            when = "near"
        else:
            when = "far"
        if isinstance(card, Creature):
            held[f"{when}_creature_damage"] += card.damage
        elif isinstance(card, Spell):
            for effect in card.effects:
                held[f"{when}_{_EFFECTS.get(type(effect), 'other')}"] += effect.amount
    return held


ESTIMATOR = Estimator(_features, WEIGHTS, _stage, turns=3, effort=550, calibration=0.83)
