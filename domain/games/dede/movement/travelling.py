"""A move under way: the unit has its allowance, and its player says where it stops."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from domain.games.dede.board import SQUARES, STEPS_TO_DOOR, Square
from domain.games.dede.content.names import some_steps
from domain.games.dede.facts import ForkTaken, MoveLost
from domain.games.dede.movement.arriving import arrive
from domain.games.dede.movement.outlook import attack_on, with_outlook
from domain.games.dede.movement.routes import Route, came_by, routes, ways_on
from domain.games.dede.realm import Realm, Unit
from domain.games.dede.units.stopping import barred
from domain.table import Action, Decision, Json, Piece, Refusal, SquareName, Words, one_of, say

BIRTHPLACES = {
    square.region: replace(square, key=square.region, kind="nature", exits=(square.key,))
    for square in SQUARES.values()
    if square.in_tail and square.key == f"{square.region}_1"
}
"""By branch of the tail: a square just off the board, so that the branch's first square is step 1."""
_SQUARE = one_of("SQUARE", list(SQUARES))


def unborn(realm: Realm, kind: str, branch: str) -> Unit:
    return Unit(realm.active, Piece(kind), BIRTHPLACES[branch])


def set_out(realm: Realm, unit: Unit, steps: int, *, optional: bool = False) -> None:
    branch = "" if unit.tag else unit.square.key
    realm.then(Travelling(unit.tag or unit.kind, steps, branch, optional=optional))


class _Follow(Action[Realm]):
    takes = (_SQUARE,)
    public = True
    decision: "Travelling"
    rolls: bool
    """Whether it takes the routes that end in a fork's roll, or those that end in a stop."""

    def candidates(self, realm: Realm) -> Iterable[tuple[str]]:
        return ((end,) for end, rolls in self._routes(realm) if rolls == self.rolls)

    def route(self, realm: Realm, key: str) -> Route | None:
        return self._routes(realm).get((key, self.rolls))

    def perform(self, realm: Realm, key: str) -> None:
        self.decision.follow(realm, self._routes(realm)[key, self.rolls])

    def _with_any_risk(self, label: Words, realm: Realm, key: str) -> Words:
        unit, path = self.decision.traveller(realm), self._routes(realm)[key, self.rolls].path
        passed = map(SQUARES.__getitem__, path[:-1])
        if any(realm.rule_of(square).passing_die(realm, unit, square) for square in passed):
            return say("{move} (Death may stop you on the way)", move=label)
        return label

    def _routes(self, realm: Realm) -> dict[tuple[str, bool], Route]:
        return realm.cached(self.decision.routes)


class Stop(_Follow):
    rolls = False

    def check(self, realm: Realm, key: str) -> Refusal | None:
        if self.route(realm, key):
            return None
        unit = self.decision.traveller(realm)
        if key == unit.square.key:
            return Refusal("a move never ends where it began")
        if SQUARES[key].in_tail and _is_behind(SQUARES[key], unit):
            return Refusal("no unit moves backwards in the tail, or back into it")
        reason = barred(realm, unit, SQUARES[key]) or say(
            "no open way of {steps} or fewer leads there, without a U-turn, a halt, a closed shortcut or a fork's roll",
            steps=some_steps(self.decision.steps),
        )
        return Refusal(
            say(
                "{unit} cannot stop on {square}: {reason}",
                unit=unit.named,
                square=SquareName(key),
                reason=reason,
            )
        )

    def label(self, realm: Realm, key: str) -> Words:
        stop = say("Stop on {square}", square=SquareName(key))
        return self._with_any_risk(
            with_outlook(stop, realm, self.decision.traveller(realm), SQUARES[key]), realm, key
        )

    def narrate(self, realm: Realm, key: str) -> Words:
        unit, square = self.decision.traveller(realm), SquareName(key)
        if attack := attack_on(realm, unit, SQUARES[key]):
            return say(
                "{unit} heads for {square} to {attack}.", unit=unit.named, square=square, attack=attack
            )
        return say("{unit} heads for {square}.", unit=unit.named, square=square)


class Cross(_Follow):
    """Go to a fork and roll for the way on. The unit must then go at least one step that way."""

    rolls = True

    def check(self, realm: Realm, key: str) -> Refusal | None:
        if self.route(realm, key):
            return None
        return Refusal(say("{square} is not a fork to roll at, with a step to spare", square=SquareName(key)))

    def label(self, realm: Realm, key: str) -> Words:
        cross = say("Go through {square}, and roll for the way", square=SquareName(key))
        return self._with_any_risk(cross, realm, key)

    def narrate(self, realm: Realm, key: str) -> Words:
        return say(
            "{unit} goes through {square}.", unit=self.decision.traveller(realm).named, square=SquareName(key)
        )


class Stay(Action[Realm]):
    """Decline the extra move that a card offers."""

    name = "pass"
    decision: "Travelling"

    def check(self, realm: Realm) -> Refusal | None:
        return None if self.decision.optional else Refusal("a unit that can stop somewhere must move")

    def perform(self, realm: Realm) -> None:
        pass

    def label(self, realm: Realm) -> Words:
        return say("Stay where you are")

    def narrate(self, realm: Realm) -> Words:
        return say("{unit} stays where it is.", unit=self.decision.traveller(realm).named)


class Travelling(Decision[Realm]):
    """The unit stays on its square until it stops, so its rights are those that it set out with."""

    phase = "moving"
    actions = (Stop(), Cross(), Stay())
    unit: str
    """Its tag; for a birth, its kind."""
    steps: int
    """How many it has left."""
    branch: str = ""
    """For a birth, the branch of the tail."""
    path: tuple[str, ...] = ()
    """The squares entered so far, up to the last fork that was rolled."""
    heading: str = ""
    """The next square, as that fork's roll decided."""
    optional: bool = False

    def traveller(self, realm: Realm) -> Unit:
        return unborn(realm, self.unit, self.branch) if self.branch else realm[self.unit]

    def routes(self, realm: Realm) -> dict[tuple[str, bool], Route]:
        unit = self.traveller(realm)
        found = routes(realm, unit, *_end_of(unit, self.path), self.steps, self.heading)
        return {(route.end, route.rolls): route for route in found}

    def seats(self, realm: Realm) -> Sequence[int]:
        options = list(realm.cached(self.routes).values())
        must_roll_at_once = len(options) == 1 and not options[0].path and not self.optional
        return (realm.active.seat,) if options and not must_roll_at_once else ()

    def pending(self, realm: Realm) -> Json:
        return {"unit": self.unit, "steps": self.steps, "branch": self.branch or None, "path": self.path}

    def prompt(self, realm: Realm) -> Words:
        unit, steps = self.traveller(realm).named, some_steps(self.steps)
        if self.optional:
            return say("{unit} may move on by up to {steps}, or stay.", unit=unit, steps=steps)
        if self.heading:
            return say("Choose where {unit} stops, up to {steps} past the fork.", unit=unit, steps=steps)
        return say("Choose where {unit} stops, up to {steps} away.", unit=unit, steps=steps)

    def run(self, realm: Realm) -> None:
        """With nothing to choose, the unit rolls at its fork, stops on the fork that it crossed, or stays."""
        unit = self.traveller(realm)
        reached, _ = _end_of(unit, self.path)
        if options := list(self.routes(realm).values()):
            self.follow(realm, options[0])
        elif reached.key != unit.square.key and not barred(realm, unit, reached):
            arrive(realm, unit, self.path)
        else:
            realm.tell(MoveLost(*unit.identity))

    def follow(self, realm: Realm, route: Route) -> None:
        unit, path = self.traveller(realm), self.path + route.path
        for index in range(len(self.path), len(path) - 1):
            square = SQUARES[path[index]]
            faces = realm.rule_of(square).passing_die(realm, unit, square)
            if (
                faces
                and realm.table.roll(faces, unit.people.seat, purpose=say("to pass a Death square")) == 1
            ):
                arrive(realm, unit, path[: index + 1])
                return
        if not route.rolls:
            arrive(realm, unit, path)
            return
        _, ways = ways_on(realm, unit, *_end_of(unit, path))
        face = realm.table.roll(
            len(ways),
            unit.people.seat,
            purpose=say("at the fork"),
            meaning=lambda face: SquareName(ways[face - 1]),
        )
        heading = ways[face - 1]
        realm.tell(ForkTaken(*unit.identity, route.end, heading))
        realm.then(self.but(steps=self.steps - len(route.path), path=path, heading=heading, optional=False))


def _end_of(unit: Unit, path: tuple[str, ...]) -> tuple[Square, str]:
    """Where a path has led, and the square that it came by."""
    return (SQUARES[path[-1]], (unit.square.key, *path)[-2]) if path else (unit.square, came_by(unit))


def _is_behind(square: Square, unit: Unit) -> bool:
    """Nothing is behind a dragon that is being born."""
    return bool(unit.tag) and (
        not unit.square.in_tail or STEPS_TO_DOOR[square.key] > STEPS_TO_DOOR[unit.square.key]
    )
