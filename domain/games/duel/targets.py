"""What a spell may be aimed at: `opponent`, an opposing creature's tag or an opposing lesson's kind."""

from domain.games.duel.cards import Spell
from domain.games.duel.effects import Aim, DiscardLesson, Effect, RecoverCreature
from domain.games.duel.facts import OPPONENT, aimed_at
from domain.games.duel.pool import CREATURES
from domain.games.duel.sides import Duel
from domain.table import (
    Refusal,
    either,
    say,
)


def targets(duel: Duel, effect: Effect) -> list[str]:
    """The legal targets of an aimed effect."""
    if isinstance(effect, DiscardLesson):
        return [kind for kind in duel.opponent.lessons.kinds() if effect.lesson_type in (None, kind)]
    tags = list(duel.opponent.creatures_by_tag)
    return [OPPONENT, *tags] if effect.aim is Aim.OPPONENT_OR_CREATURE else tags


def wrong_target(duel: Duel, spell: Spell, target: str | None) -> Refusal | None:
    effect = spell.aimed_effect
    if effect is None:
        return None if target is None else Refusal(say("{spell} takes no target", spell=spell.named))
    if target in duel.opponent.creatures_by_tag and not isinstance(effect, DiscardLesson):
        return None
    legal = targets(duel, effect)
    if target in legal:
        return None
    if not legal:
        return Refusal(
            say(
                "{spell} needs a target, {wanted}, and there is none in play",
                spell=spell.named,
                wanted=effect.wanted,
            )
        )
    choices = either(map(aimed_at, legal))
    return Refusal(
        say(
            "{spell} needs a target, {wanted}: choose {choices}",
            spell=spell.named,
            wanted=effect.wanted,
            choices=choices,
        )
    )


def nothing_to_recover(duel: Duel, spell: Spell) -> Refusal | None:
    """Recovering a creature is compulsory, unlike "up to" some lessons, so there must be one."""
    if RecoverCreature in map(type, spell.effects) and not any(
        card.kind in CREATURES for card in duel.active.discard
    ):
        return Refusal(say("{spell} needs a creature in your discard, and there is none", spell=spell.named))
    return None
