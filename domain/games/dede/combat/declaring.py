"""A combat's course: the attacker declares dice and a card, then the defender, then both roll."""

from collections.abc import Iterable, Mapping, Sequence

from domain.games.dede.board import CROSSROADS, SQUARES
from domain.games.dede.combat.outcome import defeat
from domain.games.dede.combat.strength import strength
from domain.games.dede.content.cards import Card
from domain.games.dede.content.dice import DICE, Die
from domain.games.dede.decisions.card_windows import UNAIMED, PlayCard
from domain.games.dede.dice import DIE, dice_of, lacks_die
from domain.games.dede.facts import CombatFought, UnitSpared
from domain.games.dede.realm import Realm, Unit
from domain.games.dede.units.placing import about, place
from domain.games.dede.units.protection import is_protected
from domain.table import Action, Decision, Json, Refusal, Step, counted, listed


class Engage(Step[Realm]):
    """`origin` is where the attacker's move began; empty for one just born."""

    attacker: str
    defender: str
    square: str
    origin: str

    def run(self, realm: Realm) -> None:
        # A loser may be sent to the very Crossroads that it fought on, and then attacks no further.
        attacker = realm.still_on(self.attacker, self.square)
        if attacker and attacker.piece.has("attacking") and realm.still_on(self.defender, self.square):
            realm.then(Declaring(self.attacker, self.defender, self.origin))


class AddDie(Action[Realm]):
    takes = (DIE,)
    public = True
    decision: "Declaring"

    def candidates(self, realm: Realm) -> Iterable[tuple[Die]]:
        return ((die,) for die in dice_of(realm, realm.mover))

    def check(self, realm: Realm, die: Die) -> Refusal | None:
        chosen, room = self.decision.dice, self.decision.room(realm)
        if len(chosen) >= room:
            return Refusal(
                f"you may fight with {counted(room, 'die', 'dice')}" if room else "a creature rolls no dice"
            )
        if chosen.count(str(die)) >= max(dice_of(realm, realm.mover).count(die), 1):
            return Refusal("each die counts once in a combat")
        return lacks_die(realm, realm.mover, die)

    def perform(self, realm: Realm, die: Die) -> None:
        realm.then(self.decision.but(dice=(*self.decision.dice, str(die))))

    def label(self, realm: Realm, die: Die) -> str:
        return f"Choose the {die.name}"


class _Boost(PlayCard):
    decision: "Declaring"

    def targets(self, realm: Realm, card: Card) -> Mapping[str, str]:
        return UNAIMED if card.boosts == "combat" and not self.decision.boost else {}

    def resolve(self, realm: Realm, card: Card, target: str) -> None:
        realm.then(self.decision.but(boost=card.amount))


class Fight(Action[Realm]):
    """With the dice chosen, or if none was, with the best that are allowed."""

    decision: "Declaring"

    def perform(self, realm: Realm) -> None:
        self.decision.run(realm)

    def label(self, realm: Realm) -> str:
        dice = self.decision.declared(realm)
        return f"Fight with {listed(DICE[die].name for die in dice)}" if dice else "Fight"


class Declaring(Decision[Realm]):
    """The attacker's declaration while `attack_boost` is None, and then the defender's."""

    phase = "combat"
    actions = (AddDie(), _Boost(), Fight())
    attacker: str
    defender: str
    origin: str
    dice: tuple[str, ...] = ()
    boost: int = 0
    attack_dice: tuple[str, ...] = ()
    attack_boost: int | None = None

    def unit(self, realm: Realm) -> Unit:
        return realm[self.attacker if self.attack_boost is None else self.defender]

    def room(self, realm: Realm) -> int:
        unit = self.unit(realm)
        return (realm.powers(unit.people).dice_in_combat or 1) if unit.is_dragon else 0

    def declared(self, realm: Realm) -> tuple[str, ...]:
        return self.dice or tuple(map(str, dice_of(realm, self.unit(realm).people)[: self.room(realm)]))

    def seats(self, realm: Realm) -> Sequence[int]:
        people = self.unit(realm).people
        may_add_a_die = len(self.dice) < self.room(realm) and len(dice_of(realm, people)) > max(
            len(self.dice), 1
        )
        return (people.seat,) if may_add_a_die or (people.hand and not self.boost) else ()

    def pending(self, realm: Realm) -> Json:
        declared = {"dice": self.dice, "boost": self.boost, "attack_dice": self.attack_dice}
        return {
            "attacker": self.attacker,
            "defender": self.defender,
            **declared,
            "attack_boost": self.attack_boost,
        }

    def run(self, realm: Realm) -> None:
        if self.attack_boost is None:
            realm.then(self.but(dice=(), boost=0, attack_dice=self.declared(realm), attack_boost=self.boost))
            return
        attacker, defender = realm[self.attacker], realm[self.defender]
        attack = strength(realm, attacker, [DICE[die] for die in self.attack_dice], self.attack_boost)
        defence = strength(
            realm, defender, [DICE[die] for die in self.declared(realm)], self.boost, defending=True
        )
        realm.tell(CombatFought(attacker.people.seat, attacker.tag, defender.tag, attack, defence))
        if attack > defence:
            defeat(realm, defender)
        elif is_protected(attacker, defender):
            self._retreat(realm, attacker)
        else:
            defeat(realm, attacker)

    def _retreat(self, realm: Realm, attacker: Unit) -> None:
        realm.tell(UnitSpared(*about(attacker), "combat"))
        if not (self.origin and place(realm, attacker, SQUARES[self.origin])):
            if attacker.square is CROSSROADS:
                attacker.mark(attacking=False)
            else:
                place(realm, attacker, CROSSROADS)
