"""Setting a unit in motion: a dragon's roll, a creature's move, and a birth."""

from collections.abc import Iterable, Iterator, Sequence

from domain.games.dede.hand import SpreadWings
from domain.games.dede.modifiers import DIE, allowance, counts_as, creature_figures, dice_of, lacks_die, roll
from domain.games.dede.realm import DRAGONS, Die, Realm, Unit
from domain.games.dede.routes import steps_to_move
from domain.games.dede.travelling import BIRTHPLACES, set_out, unborn
from domain.table import Action, Decision, Json, Pass, Refusal, one_of, optional


def immobile(unit: Unit) -> Refusal | None:
    if unit.is_held:
        return Refusal(f"{unit} is held in the {unit.square.kind}")
    if unit.piece.has("frozen") or unit.piece.has("bitten"):
        return Refusal(f"{unit} is {'frozen' if unit.piece.has('frozen') else 'bitten'}, and cannot move")
    return Refusal("a pawn on the door never walks away") if unit.square.kind == "door" else None


def cannot_move(realm: Realm, unit: Unit, die: Die | None) -> Refusal | None:
    """A dragon moves with a die and a creature without. Either must have somewhere to stop, at its best roll."""
    if unit.is_dragon != (die is not None):
        return Refusal("a dragon rolls a die to move, and a creature does not")
    if refusal := immobile(unit) or (die and lacks_die(realm, unit.people, die)):
        return refusal
    best = counts_as(realm, unit.people, die, "move", die.faces) if die else creature_figures(realm, unit)[0]
    needed = steps_to_move(realm, unit)
    if needed is None or (needed > 1 and needed > allowance(realm, unit, best)):
        return Refusal(f"{unit} has no square within reach on which it may stop")
    return None


def move(realm: Realm, unit: Unit, die: Die | None) -> None:
    rolled = roll(realm, unit.people, die, "move") if die else creature_figures(realm, unit)[0]
    steps = allowance(realm, unit, rolled)
    realm.wings = realm.speed = 0
    realm.has_acted = 1
    set_out(realm, unit.mark(moved=True) if unit.tag else unit, steps)


def different_dice(realm: Realm) -> Iterable[Die]:
    return dict.fromkeys(dice_of(realm, realm.active))


class Birth(Action[Realm]):
    """This one needs no egg, and costs no move."""

    takes = (one_of("KIND", DRAGONS), one_of("BRANCH", list(BIRTHPLACES)), DIE)
    public = True

    def candidates(self, realm: Realm) -> Iterator[tuple[str, str, Die]]:
        for kind in realm.active.reserve.kinds():
            if self.forbidden(realm, kind) is None:
                yield from ((kind, branch, die) for die in different_dice(realm) for branch in BIRTHPLACES)

    def forbidden(self, realm: Realm, kind: str) -> Refusal | None:
        people = realm.active
        if kind not in people.reserve:
            return Refusal(f"you have no {kind} in the reserve")
        if "chief" in people.eliminated:
            return Refusal("your Chief has been eliminated, so there are no more births")
        return Refusal("the Chief is born first") if people.chief_unborn and kind != "chief" else None

    def check(self, realm: Realm, kind: str, branch: str, die: Die) -> Refusal | None:
        return self.forbidden(realm, kind) or cannot_move(realm, unborn(realm, kind, branch), die)

    def perform(self, realm: Realm, kind: str, branch: str, die: Die) -> None:
        move(realm, unborn(realm, kind, branch), die)

    def label(self, realm: Realm, kind: str, branch: str, die: Die) -> str:
        return f"Hatch {'the Chief' if kind == 'chief' else 'a pawn'} on {branch}, with the {die.name}"


def any_is_legal(realm: Realm, *actions: Action[Realm]) -> bool:
    return any(action.check(realm, *each) is None for action in actions for each in action.candidates(realm))


class Hatching(Decision[Realm]):
    phase = "hatching"
    actions = (Birth(), Pass(), SpreadWings())

    def seats(self, realm: Realm) -> Sequence[int]:
        return (realm.active.seat,) if any_is_legal(realm, self.actions[0]) else ()


class Replay(Action[Realm]):
    takes = (optional(DIE),)
    public = True

    def candidates(self, realm: Realm) -> Iterable[tuple[Die, ...]]:
        return [(), *((die,) for die in different_dice(realm))]

    def check(self, realm: Realm, die: Die | None = None) -> Refusal | None:
        return cannot_move(realm, realm[realm.table.decision(Replaying).tag], die)

    def perform(self, realm: Realm, die: Die | None = None) -> None:
        unit = realm[realm.table.decision(Replaying).tag]
        move(realm, unit.mark(replayed=(*unit.piece.words("replayed"), unit.square.key)), die)

    def label(self, realm: Realm, die: Die | None = None) -> str:
        return f"Move again{f' with the {die.name}' if die else ''}"


class Replaying(Decision[Realm]):
    phase = "replay"
    actions = (Replay(), Pass(), SpreadWings())
    tag: str

    def seats(self, realm: Realm) -> Sequence[int]:
        return (realm.active.seat,) if any_is_legal(realm, self.actions[0]) else ()

    def pending(self, realm: Realm) -> Json:
        return {"unit": self.tag}
