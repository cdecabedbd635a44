"""Taking cards back from the discard, one move at a time, while a spell resolves."""

from collections.abc import Iterable, Sequence

from domain.games.duel.cards import Card, Creature, Lesson, Spell
from domain.games.duel.effects import Effect, Heal, RecoverCreature, RecoverLessons
from domain.games.duel.facts import CardPicked, DeckShuffled
from domain.games.duel.pool import CARDS
from domain.games.duel.sides import Duel
from domain.table import (
    Action,
    Decision,
    Json,
    KindName,
    Pieces,
    Refusal,
    SeatName,
    Words,
    one_of,
    plural,
    say,
)

_RECOVERS: dict[type[Effect], type[Card]] = {RecoverLessons: Lesson, RecoverCreature: Creature}


class Pick(Action[Duel]):
    """Take one card from your discard: to your deck when healing, otherwise to your hand."""

    takes = (one_of("KIND", list(CARDS)),)
    public = True
    decision: "Picking"

    def candidates(self, duel: Duel) -> Iterable[tuple[str]]:
        return [(kind,) for kind in duel.active.discard.kinds()]

    def check(self, duel: Duel, kind: str) -> Refusal | None:
        return self.decision.forbids(duel, duel.cards[kind])

    def perform(self, duel: Duel, kind: str) -> None:
        destination = self.decision.destination(duel)
        duel.active.discard.move(kind, to=destination)
        duel.tell(CardPicked(duel.active.seat, kind, destination.zone.name))
        duel.then(self.decision.but(left=self.decision.left - 1))

    def label(self, duel: Duel, kind: str) -> Words:
        if isinstance(self.decision.effect(duel), Heal):
            return say("Return {card} to your deck", card=KindName(kind))
        return say("Return {card} to your hand", card=KindName(kind))

    def narrate(self, duel: Duel, kind: str) -> Words:
        return say("{seat} picks {card}.", seat=SeatName(duel.active.seat), card=KindName(kind))


class Stop(Action[Duel]):
    """Settle for fewer cards than "up to" allows."""

    decision: "Picking"

    def check(self, duel: Duel) -> Refusal | None:
        if isinstance(self.decision.effect(duel), RecoverCreature):
            return Refusal(
                say("{spell} must return a creature: pick one", spell=KindName(self.decision.kind))
            )
        return None

    def perform(self, duel: Duel) -> None:
        duel.then(self.decision.but(left=0))

    def label(self, duel: Duel) -> Words:
        return say("Stop picking")

    def narrate(self, duel: Duel) -> Words:
        return say("{seat} stops picking.", seat=SeatName(duel.active.seat))


class Picking(Decision[Duel]):
    """Effect number `index` of the spell `kind` may take `left` more cards."""

    phase = "picking"
    actions = (Pick(), Stop())

    kind: str
    index: int
    left: int

    def spell(self, duel: Duel) -> Spell:
        return duel.edition.spells[self.kind]

    def effect(self, duel: Duel) -> Effect:
        return self.spell(duel).effects[self.index]

    def destination(self, duel: Duel) -> Pieces:
        return duel.active.deck if isinstance(self.effect(duel), Heal) else duel.active.hand

    def forbids(self, duel: Duel, card: Card) -> Refusal | None:
        spell, copies = self.spell(duel), duel.active.discard.count(card.kind)
        wanted = _RECOVERS.get(type(self.effect(duel)), Card)
        if not copies:
            return Refusal(say("you have no {card} in your discard", card=card.named))
        if not isinstance(card, wanted):
            return Refusal(
                say(
                    "{spell} returns only {wanted}, and {card} is {type}",
                    spell=spell.named,
                    wanted=wanted.a_type,
                    card=card.named,
                    type=card.a_type,
                )
            )
        if card.healing:
            return Refusal(
                say("{card} is a healing card, and those never leave the discard", card=card.named)
            )
        if card.kind == spell.lesson_type and copies <= spell.sacrifice:
            return Refusal(
                say("a lesson sacrificed as the cost of {spell} cannot be picked", spell=spell.named)
            )
        return None

    def seats(self, duel: Duel) -> Sequence[int]:
        allowed = (self.forbids(duel, duel.cards[kind]) is None for kind in duel.active.discard.kinds())
        return (duel.active.seat,) if self.left and any(allowed) else ()

    def pending(self, duel: Duel) -> Json:
        return {"spell": self.kind, "effect": self.effect(duel).id, "left": self.left}

    def prompt(self, duel: Duel) -> Words:
        spell = KindName(self.kind)
        if isinstance(self.effect(duel), RecoverCreature):
            return say("{spell}: pick a creature from your discard, to return to your hand.", spell=spell)
        if isinstance(self.effect(duel), Heal):
            return plural(
                "{spell}: you may pick {count} more card from your discard, to shuffle into your deck.",
                "{spell}: you may pick {count} more cards from your discard, to shuffle into your deck.",
                self.left,
                spell=spell,
            )
        return plural(
            "{spell}: you may pick {count} more lesson from your discard, to return to your hand.",
            "{spell}: you may pick {count} more lessons from your discard, to return to your hand.",
            self.left,
            spell=spell,
        )

    def run(self, duel: Duel) -> None:
        if isinstance(self.effect(duel), Heal):
            duel.active.deck.shuffle()
            duel.tell(DeckShuffled(duel.active.seat))
