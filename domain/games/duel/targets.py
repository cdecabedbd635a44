"""What a spell may be aimed at: `opponent`, an opposing creature's tag or an opposing lesson's kind."""

from domain.games.duel.cards import Spell
from domain.games.duel.effects import Aim, DiscardLesson, Effect, RecoverCreature
from domain.games.duel.pool import CREATURES, LESSONS
from domain.games.duel.sides import Duel
from domain.table import Refusal, listed

OPPONENT = "opponent"


def targets(duel: Duel, effect: Effect) -> list[str]:
    """The legal targets of an aimed effect."""
    if isinstance(effect, DiscardLesson):
        return [kind for kind in duel.opponent.lessons.kinds() if effect.lesson_type in (None, kind)]
    tags = list(duel.opponent.creatures_by_tag)
    return [OPPONENT, *tags] if effect.aim is Aim.OPPONENT_OR_CREATURE else tags


def wrong_target(duel: Duel, spell: Spell, target: str | None) -> Refusal | None:
    effect = spell.aimed_effect
    if effect is None:
        return None if target is None else Refusal(f"{spell.name} takes no target")
    if target in duel.opponent.creatures_by_tag and not isinstance(effect, DiscardLesson):
        return None
    legal = targets(duel, effect)
    if target in legal:
        return None
    if not legal:
        return Refusal(f"{spell.name} needs a target, {_wanted(effect)}, and there is none in play")
    return Refusal(f"{spell.name} needs a target, {_wanted(effect)}: choose {listed(legal, 'or')}")


def nothing_to_recover(duel: Duel, spell: Spell) -> Refusal | None:
    """Recovering a creature is compulsory, unlike "up to" some lessons, so there must be one."""
    recovers = any(isinstance(effect, RecoverCreature) for effect in spell.effects)
    if recovers and not any(card.kind in CREATURES for card in duel.active.discard):
        return Refusal(f"{spell.name} needs a creature in your discard, and there is none")
    return None


def described(duel: Duel, target: str) -> str:
    """A legal target in English."""
    if target == OPPONENT:
        return "your opponent"
    if target in LESSONS:
        return f"a {LESSONS[target].name} lesson"
    return f"{CREATURES[duel.opponent.creature(target).kind].name} ({target})"


def _wanted(effect: Effect) -> str:
    if isinstance(effect, DiscardLesson) and effect.lesson_type:
        return f"an opposing {effect.lesson_type.subject} lesson"
    return effect.aim.value if effect.aim else "nothing"
