"""Taking cards back from the discard, one move at a time, while a spell resolves."""

from collections.abc import Iterable, Sequence

from domain.games.duel.cards import Card, Creature, Lesson, Spell
from domain.games.duel.effects import Effect, Heal, RecoverCreature, RecoverLessons
from domain.games.duel.facts import CardPicked, DeckShuffled
from domain.games.duel.pool import CARDS, SPELLS
from domain.games.duel.sides import Duel
from domain.table import Action, Decision, Json, Pieces, Refusal, one_of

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

    def label(self, duel: Duel, card: Card) -> str:
        return f"Return {card.name} to your {self.decision.destination(duel).zone.name}"


class Stop(Action[Duel]):
    """Settle for fewer cards than "up to" allows."""

    decision: "Picking"

    def check(self, duel: Duel) -> Refusal | None:
        if isinstance(self.decision.effect, RecoverCreature):
            return Refusal(f"{self.decision.spell.name} must return a creature: pick one")
        return None

    def perform(self, duel: Duel) -> None:
        duel.then(self.decision.but(left=0))

    def label(self, duel: Duel) -> str:
        return "Stop picking"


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
            return Refusal(f"you have no {card.name} in your discard")
        if not isinstance(card, wanted):
            return Refusal(f"{spell.name} returns only a {wanted.type}, and {card.name} is a {card.type}")
        if card.healing:
            return Refusal(f"{card.name} is a healing card, and those never leave the discard")
        if card.kind == spell.lesson_type and copies <= spell.sacrifice:
            return Refusal(f"a lesson sacrificed as the cost of {spell.name} cannot be picked")
        return None

    def seats(self, duel: Duel) -> Sequence[int]:
        allowed = (self.forbids(duel, CARDS[kind]) is None for kind in duel.active.discard.kinds())
        return (duel.active.seat,) if self.left and any(allowed) else ()

    def pending(self, duel: Duel) -> Json:
        return {"spell": self.kind, "effect": self.effect.id, "left": self.left}

    def run(self, duel: Duel) -> None:
        if isinstance(self.effect, Heal):
            duel.active.deck.shuffle()
            duel.tell(DeckShuffled(duel.active.seat))
