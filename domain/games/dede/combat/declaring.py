"""A combat's course: the attacker declares dice and a card, then the defender, then both roll."""

from collections.abc import Iterable, Mapping, Sequence

from domain.games.dede.combat.outcome import decide_combat
from domain.games.dede.combat.strength import roll_strength
from domain.games.dede.content.cards import Card
from domain.games.dede.content.dice import DICE, Die
from domain.games.dede.decisions.card_windows import UNAIMED, PlayCard
from domain.games.dede.dice import DIE, dice_of, lacks_die
from domain.games.dede.realm import Realm, Unit
from domain.table import Action, Decision, Json, Refusal, Step, counted, listed


class StartCombat(Step[Realm]):
    """`origin` is where the attacker's move began; empty for one just born."""

    step_name = "engage"

    attacker: str
    defender: str
    square: str
    origin: str

    def run(self, realm: Realm) -> None:
        # On a crowded Crossroads a beaten attacker may still be on the square, but is no longer attacking.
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
        chosen, most = self.decision.dice, self.decision.most_dice(realm)
        if len(chosen) >= most:
            return Refusal(
                f"you may fight with {counted(most, 'die', 'dice')}" if most else "a creature rolls no dice"
            )
        if chosen.count(str(die)) >= max(dice_of(realm, realm.mover).count(die), 1):
            return Refusal("each die counts once in a combat")
        return lacks_die(realm, realm.mover, die)

    def perform(self, realm: Realm, die: Die) -> None:
        realm.then(self.decision.but(dice=(*self.decision.dice, str(die))))

    def label(self, realm: Realm, die: Die) -> str:
        return f"Choose the {die.name}"


class _PlayInCombat(PlayCard):
    decision: "Declaring"

    def targets(self, realm: Realm, card: Card) -> Mapping[str, str]:
        return UNAIMED if card.boosts == "combat" and not self.decision.boost else {}

    def resolve(self, realm: Realm, card: Card, target: str) -> None:
        realm.then(self.decision.but(boost=card.amount))


class Fight(Action[Realm]):
    """End this side's declaration."""

    decision: "Declaring"

    def perform(self, realm: Realm) -> None:
        self.decision.run(realm)

    def label(self, realm: Realm) -> str:
        dice = self.decision.declared(realm)
        return f"Fight with {listed(DICE[die].name for die in dice)}" if dice else "Fight"


class Declaring(Decision[Realm]):
    """The attacker's declaration while `attack_boost` is None, and then the defender's."""

    phase = "combat"
    actions = (AddDie(), _PlayInCombat(), Fight())
    attacker: str
    defender: str
    origin: str
    dice: tuple[str, ...] = ()
    boost: int = 0
    attack_dice: tuple[str, ...] = ()
    attack_boost: int | None = None

    def unit(self, realm: Realm) -> Unit:
        return realm[self.attacker if self.attack_boost is None else self.defender]

    def most_dice(self, realm: Realm) -> int:
        """How many dice the declaring unit may roll."""
        unit = self.unit(realm)
        return (realm.powers(unit.people).dice_in_combat or 1) if unit.is_dragon else 0

    def declared(self, realm: Realm) -> tuple[str, ...]:
        """The dice chosen, or if none was, the best that are allowed."""
        return self.dice or tuple(map(str, dice_of(realm, self.unit(realm).people)[: self.most_dice(realm)]))

    def seats(self, realm: Realm) -> Sequence[int]:
        people, chosen = self.unit(realm).people, len(self.dice)
        # With a single die there is nothing to choose.
        may_add_a_die = chosen < self.most_dice(realm) and len(dice_of(realm, people)) > max(chosen, 1)
        may_play_a_card = people.hand and not self.boost
        return (people.seat,) if may_add_a_die or may_play_a_card else ()

    def pending(self, realm: Realm) -> Json:
        return {
            "attacker": self.attacker,
            "defender": self.defender,
            "dice": self.dice,
            "boost": self.boost,
            "attack_dice": self.attack_dice,
            "attack_boost": self.attack_boost,
        }

    def run(self, realm: Realm) -> None:
        if self.attack_boost is None:
            realm.then(self.but(dice=(), boost=0, attack_dice=self.declared(realm), attack_boost=self.boost))
            return
        attacker, defender = realm[self.attacker], realm[self.defender]
        attack_dice = [DICE[die] for die in self.attack_dice]
        defence_dice = [DICE[die] for die in self.declared(realm)]
        attack = roll_strength(realm, attacker, attack_dice, self.attack_boost)
        defence = roll_strength(realm, defender, defence_dice, self.boost, defending=True)
        decide_combat(realm, attacker, defender, attack=attack, defence=defence, origin=self.origin)
