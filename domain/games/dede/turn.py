"""A turn: the Eye's income, a trial at the door, every creature, and then the dragons."""

from collections.abc import Iterable, Sequence

from domain.games.dede.chance import PlayBetweenMoves
from domain.games.dede.door import AtTheDoor
from domain.games.dede.ending import Reckon, finish
from domain.games.dede.facts import TurnPassed
from domain.games.dede.fates import place
from domain.games.dede.figures import PASSES_TO_RELEASE, ROUNDS_PER_DRAGON
from domain.games.dede.modifiers import DIE
from domain.games.dede.moving import Birth, any_is_legal, cannot_move, different_dice, move
from domain.games.dede.realm import CROSSROADS, Die, Realm, Unit
from domain.games.dede.shop import Buy
from domain.games.dede.squares.perils import EyeIncome
from domain.table import Action, Decision, Refusal, Step, word

PHASES = ("start", "creatures", "dragons")


def play_from(realm: Realm, phase: str) -> None:
    realm.must_move, realm.has_acted = 1, 0
    parts: tuple[list[Step[Realm]], ...] = (
        [Waking(), EyeIncome(realm.active.seat), AtTheDoor(), Reckon()],
        [MovingCreatures()],
        [CountMoves(), MovingDragons(), Resting()],
    )
    realm.then(*(step for part in parts[PHASES.index(phase) :] for step in part))


def _not_ready(realm: Realm, tag: str, *, dragon: bool) -> Refusal | None:
    unit = realm.find(tag)
    if unit is None or unit.people is not realm.active or unit.is_dragon != dragon:
        return Refusal(
            f"that is not the tag of one of your {'dragons' if dragon else 'creatures'} on the board"
        )
    return Refusal(f"{unit} has moved, or only just come, in this turn") if unit.piece.has("moved") else None


def _unmoved(realm: Realm, *, dragons: bool) -> list[Unit]:
    return [
        unit
        for unit in realm.units(realm.active)
        if unit.is_dragon == dragons and not unit.piece.has("moved")
    ]


def _no_move_left(realm: Realm) -> Refusal | None:
    return None if realm.moves_left else Refusal("you have made all of this turn's dragon moves")


def _spend_a_move(realm: Realm) -> None:
    realm.moves_left -= 1
    realm.must_move = 0
    realm.then(Reckon())


class Advance(Action[Realm]):
    """Move a creature. It rolls no die."""

    takes = (word("TAG"),)
    public = True

    def candidates(self, realm: Realm) -> Iterable[tuple[str]]:
        return ((unit.tag,) for unit in _unmoved(realm, dragons=False))

    def check(self, realm: Realm, tag: str) -> Refusal | None:
        return _not_ready(realm, tag, dragon=False) or cannot_move(realm, realm[tag], None)

    def perform(self, realm: Realm, tag: str) -> None:
        move(realm, realm[tag], None)
        realm.then(Reckon())

    def label(self, realm: Realm, tag: str) -> str:
        return f"Move {realm[tag]} from {realm[tag].square.key}"


class Roll(Action[Realm]):
    """The die and the dragon are chosen before the roll."""

    takes = (word("TAG"), DIE)
    public = True

    def candidates(self, realm: Realm) -> Iterable[tuple[str, Die]]:
        dice = different_dice(realm) if realm.moves_left else ()
        return ((unit.tag, die) for unit in _unmoved(realm, dragons=True) for die in dice)

    def check(self, realm: Realm, tag: str, die: Die) -> Refusal | None:
        return (
            _no_move_left(realm) or _not_ready(realm, tag, dragon=True) or cannot_move(realm, realm[tag], die)
        )

    def perform(self, realm: Realm, tag: str, die: Die) -> None:
        move(realm, realm[tag], die)
        _spend_a_move(realm)

    def label(self, realm: Realm, tag: str, die: Die) -> str:
        return f"Roll the {die.name} for {realm[tag]} on {realm[tag].square.key}"


class BirthFromAnEgg(Birth):
    name = "birth"

    def forbidden(self, realm: Realm, kind: str) -> Refusal | None:
        if refusal := _no_move_left(realm) or super().forbidden(realm, kind):
            return refusal
        if kind != "chief" and not realm.has_right(realm.active, "egg"):
            return Refusal("a pawn is born only while you hold an egg of your colour, or a multicoloured one")
        return None

    def perform(self, realm: Realm, kind: str, branch: str, die: Die) -> None:
        super().perform(realm, kind, branch, die)
        _spend_a_move(realm)


_DRAGON_MOVES = (Roll(), BirthFromAnEgg())


class EndTurn(Action[Realm]):
    def check(self, realm: Realm) -> Refusal | None:
        if realm.must_move and any_is_legal(realm, *_DRAGON_MOVES):
            return Refusal("one dragon move or birth is compulsory, if any is possible")
        return None

    def perform(self, realm: Realm) -> None:
        realm.table.cancel(MovingDragons)


class Waking(Step[Realm]):
    def run(self, realm: Realm) -> None:
        realm.active.eye_bonus = 0
        for unit in realm.units(realm.active):
            if unit.piece.has("moved") or unit.piece.has("replayed"):
                unit.mark(moved=False, replayed=())


class MovingCreatures(Decision[Realm]):
    """Every creature that has somewhere to stop must move, in any order."""

    phase = "creatures"
    actions = (Advance(), PlayBetweenMoves(), Buy())
    repeats = True

    def seats(self, realm: Realm) -> Sequence[int]:
        return (realm.active.seat,) if any_is_legal(realm, self.actions[0]) else ()


class CountMoves(Step[Realm]):
    def run(self, realm: Realm) -> None:
        realm.moves_left = realm.powers(realm.active).dragon_moves or 1


class MovingDragons(Decision[Realm]):
    """After a first move, the turn ends by itself once everyone can see that nothing is left to do."""

    phase = "dragons"
    actions = (*_DRAGON_MOVES, PlayBetweenMoves(), Buy(), EndTurn())
    repeats = True

    def seats(self, realm: Realm) -> Sequence[int]:
        people = realm.active
        is_open = not realm.has_acted or people.hand or any_is_legal(realm, *_DRAGON_MOVES, Buy())
        return (people.seat,) if is_open and not people.out else ()


class Resting(Step[Realm]):
    def run(self, realm: Realm) -> None:
        people = realm.active
        if not people.out:
            self._count_passes(realm)
        for unit in realm.units(people):
            frozen, bitten = (max(unit.piece.number(mark) - 1, 0) for mark in ("frozen", "bitten"))
            if any(map(unit.piece.has, ("frozen", "bitten", "drowsy"))):
                unit.mark(
                    frozen=max(frozen, unit.piece.number("drowsy")),
                    drowsy=0,
                    bitten=bitten,
                    bitten_from=unit.piece.word("bitten_from") if bitten else "",
                )
        for zone in (realm.lent_dice, realm.purchases):
            for marker in zone.all:
                zone.remove(marker)
        realm.wings = realm.speed = realm.moves_left = 0
        self._pass_the_turn(realm)

    def _count_passes(self, realm: Realm) -> None:
        people = realm.active
        people.passes = 0 if realm.has_acted else people.passes + 1
        if people.passes:
            realm.tell(TurnPassed(people.seat))
        if people.passes == PASSES_TO_RELEASE:
            people.passes = 0
            for tag in [unit.tag for unit in realm.units(people) if unit.is_held]:
                place(realm, realm[tag], CROSSROADS)

    def _pass_the_turn(self, realm: Realm) -> None:
        following, seats = realm.rivals(realm.active)[0], len(realm.sides)
        if (following.seat - realm.first_seat) % seats < (realm.active.seat - realm.first_seat) % seats:
            if realm.round >= ROUNDS_PER_DRAGON * realm.options.dragons:
                finish(realm, "round_cap")
                return
            realm.round += 1
        realm.table.begin_turn(following.seat)
        play_from(realm, "start")
