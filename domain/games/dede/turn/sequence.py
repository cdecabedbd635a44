"""A turn: the Eye's income, a trial at the door, every creature, and then the dragons."""

from collections.abc import Sequence

from domain.games.dede.board import CROSSROADS
from domain.games.dede.cards.playing import PlayBetweenMoves
from domain.games.dede.content.figures import PASSES_TO_RELEASE, ROUNDS_PER_DRAGON
from domain.games.dede.decisions.legality import any_is_legal
from domain.games.dede.ending import CheckForEnd, finish
from domain.games.dede.facts import TurnPassed
from domain.games.dede.realm import People, Realm, Unit
from domain.games.dede.squares.door import AtTheDoor
from domain.games.dede.squares.nests import EyeIncome
from domain.games.dede.turn.actions import Advance, BirthFromAnEgg, Roll
from domain.games.dede.turn.shop import Buy
from domain.games.dede.units.placing import place
from domain.table import Action, Decision, Refusal, SeatName, Step, Words, plural, say

PHASES = ("start", "creatures", "dragons")
_DRAGON_MOVES = (Roll(), BirthFromAnEgg())


def play_from(realm: Realm, phase: str) -> None:
    """Schedule the active people's turn, from one of the `PHASES` to its end."""
    realm.must_move, realm.has_acted = 1, 0
    parts: tuple[list[Step[Realm]], ...] = (
        [BeginTurn(), EyeIncome(realm.active.seat), AtTheDoor(), CheckForEnd()],
        [MovingCreatures()],
        [CountMoves(), MovingDragons(), FinishTurn()],
    )
    realm.then(*(step for part in parts[PHASES.index(phase) :] for step in part))


class BeginTurn(Step[Realm]):
    """The Eye's bonus ends, and every unit may move again."""

    step_name = "waking"

    def run(self, realm: Realm) -> None:
        realm.active.eye_bonus = 0
        for unit in realm.units(realm.active):
            if "moved" in unit.marks or "replayed" in unit.marks:
                unit.mark(moved=False, replayed=())


class MovingCreatures(Decision[Realm]):
    """Every creature that has somewhere to stop must move, in any order."""

    phase = "creatures"
    actions = (Advance(), PlayBetweenMoves(), Buy())
    repeats = True

    def seats(self, realm: Realm) -> Sequence[int]:
        return (realm.active.seat,) if any_is_legal(realm, self.actions[0]) else ()

    def prompt(self, realm: Realm) -> Words:
        return say("Choose a creature to move. Each must move, before any dragon does.")


class CountMoves(Step[Realm]):
    """The number of dragon moves is fixed once the creatures have moved."""

    def run(self, realm: Realm) -> None:
        realm.moves_left = realm.powers(realm.active).dragon_moves or 1


class EndTurn(Action[Realm]):
    def check(self, realm: Realm) -> Refusal | None:
        if realm.must_move and any_is_legal(realm, *_DRAGON_MOVES):
            return Refusal("one dragon move or birth is compulsory, if any is possible")
        return None

    def perform(self, realm: Realm) -> None:
        realm.table.cancel(MovingDragons)

    def label(self, realm: Realm) -> Words:
        return say("End your turn")

    def narrate(self, realm: Realm) -> Words:
        return say("{seat} ends their turn.", seat=SeatName(realm.mover.seat))


class MovingDragons(Decision[Realm]):
    """After a first move, the turn ends by itself once everyone can see that nothing is left to do."""

    phase = "dragons"
    actions = (*_DRAGON_MOVES, PlayBetweenMoves(), Buy(), EndTurn())
    repeats = True

    def seats(self, realm: Realm) -> Sequence[int]:
        people = realm.active
        is_open = not realm.has_acted or people.hand or any_is_legal(realm, *_DRAGON_MOVES, Buy())
        return (people.seat,) if is_open and not people.out else ()

    def prompt(self, realm: Realm) -> Words:
        if not any_is_legal(realm, *_DRAGON_MOVES):
            return say("No dragon can move now. End your turn when you are ready.")
        if not realm.must_move:
            return plural(
                "You may move or hatch {count} more dragon, or end your turn.",
                "You may move or hatch {count} more dragons, or end your turn.",
                realm.moves_left,
            )
        if not any_is_legal(realm, Roll()):
            return say("Hatch a dragon: choose a branch of the tail, and a die.")
        if any_is_legal(realm, BirthFromAnEgg()):
            return say("Choose a dragon to move and its die, or hatch a dragon.")
        return say("Choose a dragon to move, and its die.")


class FinishTurn(Step[Realm]):
    """What lasted for this turn ends, and the next people begins."""

    step_name = "resting"

    def run(self, realm: Realm) -> None:
        if not realm.active.out:
            _count_passes(realm)
        for unit in realm.units(realm.active):
            _count_down_immobility(unit)
        played = [realm.played] if realm.edition.plays_a_dragon_once else []
        for zone in (realm.lent_dice, realm.purchases, *played):
            for marker in zone.all:
                zone.remove(marker)
        realm.wings = realm.speed = realm.moves_left = 0
        _begin_the_next_turn(realm)


def _count_passes(realm: Realm) -> None:
    people = realm.active
    people.passes = 0 if realm.has_acted else people.passes + 1
    if people.passes:
        realm.tell(TurnPassed(people.seat))
    if people.passes == PASSES_TO_RELEASE:
        people.passes = 0
        for tag in [unit.tag for unit in realm.units(people) if unit.is_held]:
            place(realm, realm[tag], CROSSROADS)


def _count_down_immobility(unit: Unit) -> None:
    """A frozen or bitten unit has one turn less to wait, and one that drew Nap is now frozen."""
    piece = unit.piece
    if any(map(piece.has, ("frozen", "bitten", "drowsy"))):
        frozen, bitten = (max(piece.number(mark) - 1, 0) for mark in ("frozen", "bitten"))
        unit.mark(
            frozen=max(frozen, piece.number("drowsy")),
            drowsy=0,
            bitten=bitten,
            bitten_from=piece.word("bitten_from") if bitten else "",
        )


def _begin_the_next_turn(realm: Realm) -> None:
    following = realm.rivals(realm.active)[0]
    if _place_in_the_round(realm, following) < _place_in_the_round(realm, realm.active):
        if realm.round >= ROUNDS_PER_DRAGON * realm.options.dragons:
            finish(realm, "round_cap")
            return
        realm.round += 1
    realm.table.begin_turn(following.seat)
    play_from(realm, "start")


def _place_in_the_round(realm: Realm, people: People) -> int:
    return (people.seat - realm.first_seat) % len(realm.sides)
