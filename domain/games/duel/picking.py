"""Taking cards back from the discard, one move at a time, while a spell resolves."""

from collections.abc import Iterable, Sequence

from domain.games.duel.cards import Card, Creature, Lesson, Spell
from domain.games.duel.effects import Effect, Heal, RecoverCreature, RecoverLessons
from domain.games.duel.facts import CardPicked, DeckShuffled
from domain.games.duel.pool import CARDS, SPELLS
from domain.games.duel.sides import Duel
from domain.table import Action, Decision, Json, Pieces, Refusal, SeatName, Words, one_of, plural, say

_RECOVERS: dict[type[Effect], type[Card]] = {RecoverLessons: Lesson, RecoverCreature: Creature}


class Pick(Action[Duel]):
    """Take one card from your discard: to your deck when healing, otherwise to your hand."""

    takes = (one_of("KIND", CARDS),)
    public = True
    decision: "Picking"

    def candidates(self, duel: Duel) -> Iterable[tuple[Card]]:
        return [(CARDS[kind],) for kind in duel.active.discard.kinds()]

    def check(self, duel: Duel, card: Card) -> Refusal | None:
        return self.decision.forbids(duel, card)

    def perform(self, duel: Duel, card: Card) -> None:
        destination = self.decision.destination(duel)
        duel.active.discard.move(card.kind, to=destination)
        duel.tell(CardPicked(duel.active.seat, card.kind, destination.zone.name))
        duel.then(self.decision.but(left=self.decision.left - 1))

    def label(self, duel: Duel, card: Card) -> Words:
        if isinstance(self.decision.effect, Heal):
            return say("Return {card} to your deck", card=card.named)
        return say("Return {card} to your hand", card=card.named)

    def narrate(self, duel: Duel, card: Card) -> Words:
        return say("{seat} picks {card}.", seat=SeatName(duel.active.seat), card=card.named)


class Stop(Action[Duel]):
    """Settle for fewer cards than "up to" allows."""

    decision: "Picking"

    def check(self, duel: Duel) -> Refusal | None:
        if isinstance(self.decision.effect, RecoverCreature):
            return Refusal(say("{spell} must return a creature: pick one", spell=self.decision.spell.named))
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

    @property
    def spell(self) -> Spell:
        return SPELLS[self.kind]

    @property
    def effect(self) -> Effect:
        return self.spell.effects[self.index]

    def destination(self, duel: Duel) -> Pieces:
        return duel.active.deck if isinstance(self.effect, Heal) else duel.active.hand

    def forbids(self, duel: Duel, card: Card) -> Refusal | None:
        spell, copies = self.spell, duel.active.discard.count(card.kind)
        wanted = _RECOVERS.get(type(self.effect), Card)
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
        allowed = (self.forbids(duel, CARDS[kind]) is None for kind in duel.active.discard.kinds())
        return (duel.active.seat,) if self.left and any(allowed) else ()

    def pending(self, duel: Duel) -> Json:
        return {"spell": self.kind, "effect": self.effect.id, "left": self.left}

    def prompt(self, duel: Duel) -> Words:
        spell = self.spell.named
        if isinstance(self.effect, RecoverCreature):
            return say("{spell}: pick a creature from your discard, to return to your hand.", spell=spell)
        if isinstance(self.effect, Heal):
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
        if isinstance(self.effect, Heal):
            duel.active.deck.shuffle()
            duel.tell(DeckShuffled(duel.active.seat))
