"""The door: facing a trial, and leaving the board."""

from collections.abc import Sequence

from domain.games.dede.board import CROSSROADS, DOOR, Square
from domain.games.dede.combat.strength import modifiers, roll_strength
from domain.games.dede.combat.sums import strength_sum
from domain.games.dede.content.cards import Card
from domain.games.dede.content.dice import DICE, Die
from domain.games.dede.content.figures import EXIT_BONUSES, FAILURES_AFTER_CERBERUS
from domain.games.dede.content.names import coins
from domain.games.dede.content.rights import Right
from domain.games.dede.content.trials import CERBERUS_TRIAL, TRIALS, TRIALS_BY_NAME, Trial
from domain.games.dede.decisions.card_windows import UNAIMED, PlayCard
from domain.games.dede.decisions.choices import Choice
from domain.games.dede.dice import dice_of
from domain.games.dede.facts import PawnExited, TrialEnded, TrialSet
from domain.games.dede.gold import add_gold
from domain.games.dede.realm import People, Realm, SquareRule, Unit
from domain.games.dede.units.placing import place
from domain.table import Action, Decision, Json, KindName, Refusal, SeatName, Step, Words, each_of, say


class Door(SquareRule[Realm]):
    admits_creatures = False

    def bars(self, realm: Realm, unit: Unit, square: Square, others: list[Unit]) -> Words | None:
        if unit.kind != "pawn":
            return say("only a pawn may enter the door")
        return super().bars(realm, unit, square, others)

    def outlook(self, realm: Realm, unit: Unit, square: Square) -> Words | None:
        return say("try to exit in your next turn")


def _pawn_on_the_door(realm: Realm) -> Unit:
    return realm.at(DOOR)[0]


class AtTheDoor(Step[Realm]):
    """A pawn that was on the door when its turn began must face a trial. That costs no move."""

    def run(self, realm: Realm) -> None:
        people = realm.active
        if not any(unit.square.kind == "door" for unit in realm.units(people)):
            return
        realm.must_move, realm.has_acted = 0, 1
        if realm.has_right(people, Right.KEY):
            _conclude(realm, "key", passed=True)
        elif people.door_failures >= realm.edition.failures_to_pass:
            _conclude(realm, "perseverance", passed=True)
        elif keeper := realm.rival_with(Right.DOOR_CONTROL, people):
            realm.then(ChoosingTheTrial(keeper.seat))
        else:
            face = realm.table.roll(
                len(TRIALS),
                people.seat,
                purpose=say("for the trial"),
                meaning=lambda face: TRIALS[face - 1].title,
            )
            _set_trial(realm, TRIALS[face - 1].name)


class ChoosingTheTrial(Choice):
    phase = "door_control"
    question = "trial"

    def options(self, realm: Realm) -> Sequence[str]:
        return list(TRIALS_BY_NAME)

    def prompt(self, realm: Realm) -> Words:
        return say(
            "You hold Door control: choose the trial that {unit} must face.",
            unit=_pawn_on_the_door(realm).named,
        )

    def label(self, realm: Realm, name: str) -> Words:
        trial = TRIALS_BY_NAME[name]
        return say("{trial}: {demand}", trial=trial.title, demand=trial.demand)

    def narrate(self, realm: Realm, name: str) -> Words:
        return say('{seat} sets the trial "{trial}".', seat=self.chooser, trial=TRIALS_BY_NAME[name].title)

    def choose(self, realm: Realm, name: str) -> None:
        _set_trial(realm, name)


def _set_trial(realm: Realm, name: str) -> None:
    realm.tell(TrialSet(realm.active.seat, name))
    realm.then(OnTrial(name))


class Pay(Action[Realm]):
    decision: "OnTrial"

    def check(self, realm: Realm) -> Refusal | None:
        return _cannot_pay(realm, self.decision.terms)

    def perform(self, realm: Realm) -> None:
        add_gold(realm, realm.active, -self.decision.terms.figure)
        _conclude(realm, self.decision.trial, passed=True)

    def label(self, realm: Realm) -> Words:
        return say("Pay {gold}, and exit", gold=coins(self.decision.terms.figure))

    def narrate(self, realm: Realm) -> Words:
        return say(
            "{seat} pays {gold} at the door.",
            seat=SeatName(realm.mover.seat),
            gold=coins(self.decision.terms.figure),
        )


class Attempt(Action[Realm]):
    """Face the trial as things stand. If it asks for gold, this declines to pay, which is a failure."""

    decision: "OnTrial"

    def perform(self, realm: Realm) -> None:
        self.decision.run(realm)

    def label(self, realm: Realm) -> Words:
        if self.decision.terms.test == "pay":
            return say("Do not pay, and fail the trial")
        return say("Face the trial {means}", means=self._means(realm))

    def narrate(self, realm: Realm) -> Words:
        seat = SeatName(realm.mover.seat)
        if self.decision.terms.test == "pay":
            return say("{seat} does not pay.", seat=seat)
        return say("{seat} faces the trial {means}.", seat=seat, means=self._means(realm))

    def _means(self, realm: Realm) -> Words:
        trial, dice = self.decision.terms, _dice_for_a_trial(realm)
        if trial.right:
            kind = KindName(trial.right.value)
            if realm.has_right(realm.active, trial.right):
                return say("with a {kind} square", kind=kind)
            return say("with no {kind} square", kind=kind)
        if trial.test == "make":
            return say(
                "with {dice}, to make {total}", dice=each_of(die.named for die in dice), total=trial.figure
            )
        strength = strength_sum(dice, modifiers(realm, _pawn_on_the_door(realm)), self.decision.boost)
        return say("with {strength}, to beat {total}", strength=strength, total=trial.figure)


class _PlayAtTheDoor(PlayCard):
    """A Skeleton key at any trial, or one combat card against Cerberus."""

    decision: "OnTrial"

    def targets(self, realm: Realm, card: Card) -> Sequence[str]:
        boosts = card.boosts == "combat" and self.decision.terms is CERBERUS_TRIAL and not self.decision.boost
        return UNAIMED if boosts or card.effect == "open_door" else ()

    def resolve(self, realm: Realm, card: Card, target: str) -> None:
        if card.effect == "open_door":
            _conclude(realm, self.decision.trial, passed=True)
        else:
            realm.then(self.decision.but(boost=card.amount))


class OnTrial(Decision[Realm]):
    """Skipped, and the trial attempted, if the seat cannot pay and holds no card."""

    phase = "door"
    actions = (Pay(), Attempt(), _PlayAtTheDoor())
    trial: str
    boost: int = 0

    @property
    def terms(self) -> Trial:
        return TRIALS_BY_NAME[self.trial]

    def seats(self, realm: Realm) -> Sequence[int]:
        return (realm.active.seat,) if realm.active.hand or _cannot_pay(realm, self.terms) is None else ()

    def pending(self, realm: Realm) -> Json:
        return {"trial": self.trial, "boost": self.boost}

    def prompt(self, realm: Realm) -> Words:
        return say(
            'Your trial at the door is "{trial}": you must {demand}.',
            trial=self.terms.title,
            demand=self.terms.demand,
        )

    def run(self, realm: Realm) -> None:
        trial, people = self.terms, realm.active
        match trial.test:
            case "make":
                passed = trial.figure in _roll_for_sums(realm, people)
            case "beat":
                attack = roll_strength(realm, _pawn_on_the_door(realm), _dice_for_a_trial(realm), self.boost)
                passed = attack > trial.figure
            case "hold":
                passed = trial.right in realm.powers(people).rights
            case "pay":
                passed = False
        _conclude(realm, trial.name, passed=passed)


def _cannot_pay(realm: Realm, trial: Trial) -> Refusal | None:
    if trial.test != "pay":
        return Refusal("this trial cannot be paid off")
    if realm.active.gold < trial.figure:
        return Refusal(
            say("the door asks {price}; you have {gold}", price=coins(trial.figure), gold=realm.active.gold)
        )
    return None


def _dice_for_a_trial(realm: Realm) -> list[Die]:
    lent = realm.active.door_failures if realm.edition.failures_lend_dice else 0
    return [*dice_of(realm, realm.active), *[DICE["d6"]] * lent]


def _roll_for_sums(realm: Realm, people: People) -> set[int]:
    """Roll all of a people's dice, unmodified, and return every total that some of them add up to."""
    sums = {0}
    for die in _dice_for_a_trial(realm):
        face = realm.table.roll(die.faces, people.seat, purpose=say("at the door"))
        sums |= {total + face for total in sums}
    return sums


def _conclude(realm: Realm, trial: str, *, passed: bool) -> None:
    people, pawn = realm.active, _pawn_on_the_door(realm)
    realm.tell(TrialEnded(people.seat, trial, passed))
    if passed:
        _exit(realm, pawn)
    elif trial == CERBERUS_TRIAL.name:
        people.door_failures = max(people.door_failures + 1, FAILURES_AFTER_CERBERUS)
        place(realm, pawn, CROSSROADS)
    else:
        people.door_failures += 1


def _exit(realm: Realm, pawn: Unit) -> None:
    people, bonus = pawn.people, 0
    if realm.has_right(people, Right.OWN_NEST) and people.nest_exits < len(EXIT_BONUSES):
        bonus = EXIT_BONUSES[people.nest_exits]
        people.nest_exits += 1
        people.bonuses.add(f"exit_bonus_{bonus}")
    people.board.move(pawn.piece, people.exited)
    people.exits += 1
    people.door_failures = 0
    realm.tell(PawnExited(*pawn.identity, bonus))
