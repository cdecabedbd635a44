"""Resolving a spell: each effect in printed order, then the card goes to the discard."""

from collections.abc import Callable

from domain.games.duel import effects
from domain.games.duel.cards import Spell
from domain.games.duel.facts import OPPONENT, CreaturesHealed, LessonDiscarded
from domain.games.duel.losses import damage_creature, damage_deck, discard_creature, draw
from domain.games.duel.picking import Picking
from domain.games.duel.sides import Duel
from domain.table import Step


def resolve(duel: Duel, spell: Spell, target: str | None) -> None:
    """Schedule a spell that is already in the `resolving` zone."""
    steps = (
        ResolveEffect(spell.kind, index, target if target and effect.aim else OPPONENT)
        for index, effect in enumerate(spell.effects)
    )
    duel.then(*steps, DiscardSpell())


class ResolveEffect(Step[Duel]):
    """Effect number `index` of the spell `kind`. One that is not aimed can only touch the opponent."""

    kind: str
    index: int
    target: str

    def effect(self, duel: Duel) -> effects.Effect:
        return duel.edition.spells[self.kind].effects[self.index]

    def run(self, duel: Duel) -> None:
        _RULES[type(self.effect(duel))](duel, self)


class DiscardSpell(Step[Duel]):
    def run(self, duel: Duel) -> None:
        duel.active.resolving.move_all(to=duel.active.discard)


def _damage(duel: Duel, step: ResolveEffect) -> None:
    if step.target == OPPONENT:
        damage_deck(duel, duel.opponent, step.effect(duel).amount)
    else:
        damage_creature(duel, duel.opponent, duel.opponent.creature(step.target), step.effect(duel).amount)


def _draw(duel: Duel, step: ResolveEffect) -> None:
    draw(duel, duel.active, step.effect(duel).amount)


def _pick(duel: Duel, step: ResolveEffect) -> None:
    duel.then(Picking(step.kind, step.index, left=step.effect(duel).amount))


def _heal_creatures(duel: Duel, step: ResolveEffect) -> None:
    creatures = duel.active.creatures
    duel.tell(CreaturesHealed(duel.active.seat, sum(creature.number("damage") for creature in creatures)))
    for creature in creatures:
        creatures.mark(creature, damage=0)


def _discard_lesson(duel: Duel, step: ResolveEffect) -> None:
    duel.opponent.lessons.move(step.target, to=duel.opponent.discard)
    duel.tell(LessonDiscarded(duel.opponent.seat, step.target))


def _discard_creature(duel: Duel, step: ResolveEffect) -> None:
    discard_creature(duel, duel.opponent, duel.opponent.creature(step.target))


_RULES: dict[type[effects.Effect], Callable[[Duel, ResolveEffect], None]] = {
    effects.DamageOpponent: _damage,
    effects.DamageCreature: _damage,
    effects.DamageAny: _damage,
    effects.Draw: _draw,
    effects.Heal: _pick,
    effects.HealCreatures: _heal_creatures,
    effects.DiscardLesson: _discard_lesson,
    effects.DiscardCreature: _discard_creature,
    effects.RecoverLessons: _pick,
    effects.RecoverCreature: _pick,
}
