"""The four things that an action can be spent on, and giving up the rest of a turn."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

from domain.games.duel.cards import CostedCard, Creature, Lesson, Spell
from domain.games.duel.costs import missing_lessons, not_playable_as, pay_extra_cost, unpayable_cost
from domain.games.duel.facts import OPPONENT, CreaturePlayed, LessonPlayed, SpellPlayed, aimed_at
from domain.games.duel.losses import draw
from domain.games.duel.pool import CARDS, LESSONS
from domain.games.duel.sides import Duel, Duelist
from domain.games.duel.spells import resolve
from domain.games.duel.targets import nothing_to_recover, targets, wrong_target
from domain.table import (
    Action,
    KindName,
    Refusal,
    SeatName,
    Words,
    one_of,
    optional,
    say,
    word,
)

C = TypeVar("C", bound=CostedCard)

# Any kind parses, so that playing a card as the wrong type is refused by name and not as a typing error.
_KIND = one_of("KIND", list(CARDS))


class PlayLesson(Action[Duel]):
    """Put a lesson into play, where it stays."""

    takes = (_KIND,)
    public = True

    def candidates(self, duel: Duel) -> Iterable[tuple[str]]:
        return [(kind,) for kind in duel.active.kinds_in_hand if kind in LESSONS]

    def check(self, duel: Duel, kind: str) -> Refusal | None:
        return not_playable_as(Lesson, duel.active, duel.cards[kind])

    def perform(self, duel: Duel, kind: str) -> None:
        side = duel.active
        side.actions_left -= 1
        side.hand.move(kind, to=side.lessons)
        duel.tell(LessonPlayed(side.seat, kind))

    def label(self, duel: Duel, kind: str) -> Words:
        return say("Play a {lesson} lesson", lesson=KindName(kind))

    def narrate(self, duel: Duel, kind: str) -> Words:
        return LessonPlayed(duel.active.seat, kind).text()


class PlayCreature(Action[Duel]):
    """Put a creature into play. It first deals damage on its owner's next turn."""

    takes = (_KIND,)
    public = True

    def candidates(self, duel: Duel) -> Iterable[tuple[str]]:
        return [(card.kind,) for card in _within_reach(duel.active, duel.edition.creatures)]

    def check(self, duel: Duel, kind: str) -> Refusal | None:
        side = duel.active
        if refusal := not_playable_as(Creature, side, duel.cards[kind]):
            return refusal
        card = duel.edition.creatures[kind]
        return missing_lessons(side, card) or unpayable_cost(side, card)

    def perform(self, duel: Duel, kind: str) -> None:
        side = duel.active
        side.actions_left -= 1
        pay_extra_cost(duel, duel.edition.creatures[kind])
        creature = side.hand.move(kind, to=side.creatures)
        duel.tell(CreaturePlayed(side.seat, kind, creature.tag))

    def label(self, duel: Duel, kind: str) -> Words:
        return say("Play {card}", card=KindName(kind))

    def narrate(self, duel: Duel, kind: str) -> Words:
        return say("{seat} plays {card}.", seat=SeatName(duel.active.seat), card=KindName(kind))


class PlaySpell(Action[Duel]):
    """Show a spell, do what it says, then discard it."""

    takes = (_KIND, optional(word("TARGET")))
    public = True

    def candidates(self, duel: Duel) -> Iterator[tuple[str] | tuple[str, str]]:
        for card in _within_reach(duel.active, duel.edition.spells):
            if (effect := card.aimed_effect) is None:
                yield (card.kind,)
            else:
                for target in targets(duel, effect):
                    yield card.kind, target

    def check(self, duel: Duel, kind: str, target: str | None = None) -> Refusal | None:
        side = duel.active
        if refusal := not_playable_as(Spell, side, duel.cards[kind]):
            return refusal
        card = duel.edition.spells[kind]
        return (
            missing_lessons(side, card)
            or unpayable_cost(side, card)
            or wrong_target(duel, card, target)
            or nothing_to_recover(duel, card)
        )

    def perform(self, duel: Duel, kind: str, target: str | None = None) -> None:
        side, card = duel.active, duel.edition.spells[kind]
        side.actions_left -= 1
        pay_extra_cost(duel, card)
        side.hand.move(kind, to=side.resolving)
        duel.tell(SpellPlayed(side.seat, kind, target))
        resolve(duel, card, target)

    def label(self, duel: Duel, kind: str, target: str | None = None) -> Words:
        if target is None:
            return say("Cast {spell}", spell=KindName(kind))
        aim = say("your opponent") if target == OPPONENT else aimed_at(target)
        return say("Cast {spell} at {target}", spell=KindName(kind), target=aim)

    def narrate(self, duel: Duel, kind: str, target: str | None = None) -> Words:
        return SpellPlayed(duel.active.seat, kind, target).text()


class DrawCard(Action[Duel]):
    """Draw another card, even the last one."""

    def perform(self, duel: Duel) -> None:
        side = duel.active
        side.actions_left -= 1
        draw(duel, side, 1)

    def label(self, duel: Duel) -> Words:
        return say("Draw a card") if len(duel.active.deck) > 1 else say("Draw your last card, and lose")

    def narrate(self, duel: Duel) -> Words:
        return say("{seat} spends an action to draw.", seat=SeatName(duel.active.seat))


class EndTurn(Action[Duel]):
    """Unused actions are lost."""

    def perform(self, duel: Duel) -> None:
        duel.active.actions_left = 0

    def label(self, duel: Duel) -> Words:
        return say("End your turn")

    def narrate(self, duel: Duel) -> Words:
        return say("{seat} ends their turn.", seat=SeatName(duel.active.seat))


def _within_reach(side: Duelist, cards: Mapping[str, C]) -> list[C]:
    """Those of `cards` in hand that do not cost too much: listing moves then makes few refusals."""
    lessons = len(side.lessons)
    return [cards[kind] for kind in side.kinds_in_hand if kind in cards and cards[kind].cost <= lessons]
