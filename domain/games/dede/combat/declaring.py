"""A combat's course: the attacker declares dice and a card, then the defender, then both roll."""

from collections.abc import Iterable, Sequence

from domain.games.dede.combat.outcome import decide_combat
from domain.games.dede.combat.strength import best_dice, modifiers, most_dice, roll_strength
from domain.games.dede.combat.sums import strength_sum
from domain.games.dede.content.cards import Card
from domain.games.dede.content.dice import DICE, Die
from domain.games.dede.decisions.card_windows import UNAIMED, PlayCard
from domain.games.dede.dice import DIE, dice_of, lacks_die
from domain.games.dede.realm import Realm, Unit
from domain.table import Action, Decision, Json, Refusal, SeatName, Step, Words, plural, say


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
        if attacker and "attacking" in attacker.marks and realm.still_on(self.defender, self.square):
            realm.then(Declaring(self.attacker, self.defender, self.origin))


class AddDie(Action[Realm]):
    takes = (DIE,)
    public = True
    decision: "Declaring"

    def candidates(self, realm: Realm) -> Iterable[tuple[Die]]:
        return ((die,) for die in dice_of(realm, realm.mover))

    def check(self, realm: Realm, die: Die) -> Refusal | None:
        chosen, most = self.decision.dice, most_dice(realm, self.decision.unit(realm))
        if not most:
            return Refusal("a creature rolls no dice")
        if len(chosen) >= most:
            return Refusal(plural("you may fight with {count} die", "you may fight with {count} dice", most))
        if chosen.count(str(die)) >= max(dice_of(realm, realm.mover).count(die), 1):
            return Refusal("each die counts once in a combat")
        return lacks_die(realm, realm.mover, die)

    def perform(self, realm: Realm, die: Die) -> None:
        realm.then(self.decision.but(dice=(*self.decision.dice, str(die))))

    def label(self, realm: Realm, die: Die) -> Words:
        return say("Choose the {die}", die=die.named)

    def narrate(self, realm: Realm, die: Die) -> Words:
        return say("{seat} chooses the {die} for the combat.", seat=SeatName(realm.mover.seat), die=die.named)


class _PlayInCombat(PlayCard):
    decision: "Declaring"

    def targets(self, realm: Realm, card: Card) -> Sequence[str]:
        return UNAIMED if card.boosts == "combat" and not self.decision.boost else ()

    def resolve(self, realm: Realm, card: Card, target: str) -> None:
        realm.then(self.decision.but(boost=card.amount))


class Fight(Action[Realm]):
    """End this side's declaration."""

    decision: "Declaring"

    def perform(self, realm: Realm) -> None:
        self.decision.run(realm)

    def label(self, realm: Realm) -> Words:
        return say("Fight with {strength}", strength=self.decision.strength(realm))

    def narrate(self, realm: Realm) -> Words:
        seat, strength = SeatName(realm.mover.seat), self.decision.strength(realm)
        if self.decision.is_defending:
            return say("{seat} defends with {strength}.", seat=seat, strength=strength)
        return say("{seat} attacks with {strength}.", seat=seat, strength=strength)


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

    @property
    def is_defending(self) -> bool:
        return self.attack_boost is not None

    def unit(self, realm: Realm) -> Unit:
        return realm[self.defender if self.is_defending else self.attacker]

    def declared(self, realm: Realm) -> tuple[str, ...]:
        """The dice chosen, or if none was, the best that are allowed."""
        return self.dice or tuple(map(str, best_dice(realm, self.unit(realm))))

    def strength(self, realm: Realm) -> Words:
        """Of the declaring unit, as things stand."""
        added = modifiers(realm, self.unit(realm), defending=self.is_defending)
        return strength_sum((DICE[die] for die in self.declared(realm)), added, self.boost)

    def seats(self, realm: Realm) -> Sequence[int]:
        unit, chosen = self.unit(realm), len(self.dice)
        people = unit.people
        # With a single die there is nothing to choose.
        may_add_a_die = chosen < most_dice(realm, unit) and len(dice_of(realm, people)) > max(chosen, 1)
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

    def prompt(self, realm: Realm) -> Words:
        attacker, defender = realm[self.attacker], realm[self.defender]
        if self.attack_boost is None:
            added = modifiers(realm, defender, defending=True)
            return say(
                "{attacker} attacks {defender}, which has {strength} and wins a tie. Get ready, then fight.",
                attacker=attacker.named,
                defender=defender.named,
                strength=strength_sum(best_dice(realm, defender), added),
            )
        dice = (DICE[die] for die in self.attack_dice)
        return say(
            "{attacker} attacks {defender} with {strength}. You win a tie. Get ready, then fight.",
            attacker=attacker.named,
            defender=defender.named,
            strength=strength_sum(dice, modifiers(realm, attacker), self.attack_boost),
        )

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
