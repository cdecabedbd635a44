"""The table as the rules see it: peoples, their units on the board, and what holding squares gives them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeVar

from domain.games.dede.board import COLOURS, SQUARES, Square
from domain.games.dede.cards import CARDS, SECRET_CARDS
from domain.games.dede.commands import Command
from domain.games.dede.figures import EXIT_BONUSES, FAILURES_TO_PASS, PASSES_TO_RELEASE, SHOP_PRICES
from domain.table import Counter, Facade, Mark, Piece, Seen, Side, Zone, derived

if TYPE_CHECKING:
    from domain.games.dede.behaviour import Behaviour

T = TypeVar("T")

DRAGONS = ("chief", "pawn")
CREATURES = ("unicorn", "pegasus", "centaur", "chimera")
BONUS_KINDS = {f"exit_bonus_{size}": size for size in EXIT_BONUSES}
LASTING_COMMANDS = {
    command.kind: command for command in Command if command not in (1, 2, 3, 4, 9, 10, 24, 30)
}
CROSSROADS = SQUARES["crossroads"]

WHILE_IT_STAYS: Mapping[str, type] = {
    "came_from": str,
    "placed": bool,  # It was put there, and did not stop there by a move.
    "attacking": bool,  # It does not hold the square until it has won.
    "captive": bool,
    "arrival": int,  # Its place in the queue on the Crossroads.
    "acts_as": str,
    "ally": str,
    "storm": str,
    "storm_square": str,
}
"""The marks that come off when a unit leaves its square."""
_MARKS = {
    "square": str,
    "home": str,
    "moved": bool,
    "replayed": tuple,
    "frozen": int,  # This and `bitten` count the ends of its owner's turns that they last.
    "bitten": int,
    "drowsy": int,  # It becomes `frozen` when this turn ends.
    "bitten_from": str,
    **WHILE_IT_STAYS,
}


class Die(NamedTuple):
    faces: int
    green: bool = False

    def __str__(self) -> str:
        return f"d{self.faces}{'_green' * self.green}"

    @property
    def name(self) -> str:
        return f"{'green ' * self.green}D{self.faces}"


STARTING_DIE = Die(3)


class People(Side):
    colour = Zone(Seen.EVERYONE, COLOURS)
    board = Zone(Seen.EVERYONE, DRAGONS + CREATURES, marks=_MARKS)
    reserve = Zone(Seen.EVERYONE, DRAGONS)
    exited = Zone(Seen.EVERYONE, ["pawn"])
    eliminated = Zone(Seen.EVERYONE, DRAGONS)
    hand = Zone(Seen.OWNER, SECRET_CARDS)
    commands = Zone(Seen.EVERYONE, LASTING_COMMANDS)
    bonuses = Zone(Seen.EVERYONE, BONUS_KINDS)
    traps = Zone(Seen.EVERYONE, ["armed_trap"], marks={"square": str})
    gold = Counter()
    exits = Counter(most=11)
    out = Counter(most=1)
    chief_unborn = Counter(most=1)
    nest_exits = Counter(most=len(EXIT_BONUSES))
    eye_bonus = Counter(most=99)
    door_failures = Counter(most=FAILURES_TO_PASS)
    passes = Counter(most=PASSES_TO_RELEASE - 1)
    extinctions = Counter(most=7)

    def obeys(self, command: Command) -> bool:
        return bool(self.commands) and command.kind in self.commands


class Unit:
    """A unit as it now stands. Look it up again after any change. One that is being born has no tag."""

    __slots__ = ("kind", "people", "piece", "square", "tag")

    def __init__(self, people: People, piece: Piece, square: Square | None = None) -> None:
        self.people = people
        self.piece = piece
        self.kind, self.tag = piece.kind, piece.tag
        self.square = square or SQUARES[piece.word("square")]

    def __str__(self) -> str:
        return f"{self.kind} {self.tag}".strip()

    @property
    def is_dragon(self) -> bool:
        return self.kind in DRAGONS

    @property
    def is_held(self) -> bool:
        return self.square.kind == "prison" or self.piece.has("captive")

    def mark(self, **marks: Mark) -> "Unit":
        return Unit(self.people, self.people.board.mark(self.piece, **marks))


@dataclass
class Powers:
    """What a people's squares give it. Each kind of square adds its own part, in `Behaviour.hold`."""

    dice: list[Die] = field(default_factory=lambda: [STARTING_DIE])
    move_bonus: int = 0
    combat_bonus: int = 0
    slowing: int = 0
    """Taken off every enemy's moves."""
    weakening: int = 0
    """Taken off every enemy's strength."""
    dice_in_combat: int = 0
    dragon_moves: int = 0
    ally: int | None = None
    rights: set[str] = field(default_factory=set)


class Scene:
    """Every unit on the board, for as long as no zone changes."""

    def __init__(self, peoples: list[People]) -> None:
        self.by_seat = [[Unit(people, piece) for piece in people.board] for people in peoples]
        self.by_tag = {unit.tag: unit for units in self.by_seat for unit in units}
        self.by_square: dict[str, list[Unit]] = {}
        for unit in self.by_tag.values():
            self.by_square.setdefault(unit.square.key, []).append(unit)
        self.powers: dict[tuple[int, str], Powers] = {}
        self.answers: dict[object, Any] = {}
        self.nearest_stops: dict[tuple[str, str, str], int | None] = {}


class Realm(Facade[People]):
    side = People
    behaviours: ClassVar[Mapping[str, "Behaviour"]]
    """By kind of square. The game supplies them, since they stand on all of the other rules."""

    deck = Zone(Seen.NOBODY, CARDS)
    revealed = Zone(Seen.EVERYONE, CARDS)
    """A card passes through here on its way under the deck."""
    lent_dice = Zone(Seen.EVERYONE, ["lent_die"], marks={"square": str})
    """The dice whose squares the active people has left in this turn."""
    lost_creatures = Zone(Seen.EVERYONE, ["lost_creature"], marks={"square": str})
    purchases = Zone(Seen.EVERYONE, SHOP_PRICES)
    round = Counter(least=1, most=600)
    first_seat = Counter(most=7)
    moves_left = Counter(most=9)
    must_move = Counter(most=1)
    has_acted = Counter(most=1)
    wings = Counter(most=99)
    speed = Counter(most=99)

    @derived
    def scene(self) -> Scene:
        return Scene(self.sides)

    def remembered(self, question: Callable[["Realm"], T]) -> T:
        """The answer to a decision's question, which every one of its candidates asks again."""
        answers = self.scene.answers
        if question not in answers:
            answers[question] = question(self)
        answer: T = answers[question]
        return answer

    def trap_owner(self, square: Square) -> People | None:
        return next(
            (each for each in self.sides if any(trap.word("square") == square.key for trap in each.traps)),
            None,
        )

    def find(self, tag: str) -> Unit | None:
        return self.scene.by_tag.get(tag)

    def __getitem__(self, tag: str) -> Unit:
        return self.scene.by_tag[tag]

    def still_on(self, tag: str, square: str) -> Unit | None:
        unit = self.find(tag)
        return unit if unit and unit.square.key == square else None

    def units(self, people: People) -> list[Unit]:
        return self.scene.by_seat[people.seat]

    def at(self, square: Square) -> list[Unit]:
        return self.scene.by_square.get(square.key, [])

    def chief_of(self, people: People) -> Unit | None:
        return next((unit for unit in self.units(people) if unit.kind == "chief"), None)

    def rivals(self, people: People) -> list[People]:
        """The other peoples that are still in the game."""
        return [other for other in self.others(people) if not other.out]

    def behaviour(self, square: Square) -> "Behaviour":
        return self.behaviours[square.kind]

    def powers(self, people: People, without: str = "") -> Powers:
        """`without` is the tag of a unit that is about to leave its square."""
        known = self.scene.powers
        if (powers := known.get((people.seat, without))) is None:
            powers = known[people.seat, without] = Powers()
            for unit in self.units(people):
                if unit.tag != without and not unit.piece.has("attacking"):
                    self.behaviours[unit.square.kind].hold(powers, unit)
        return powers

    def has_right(self, people: People, right: str) -> bool:
        return right in self.powers(people).rights

    def rival_with(self, right: str, people: People) -> People | None:
        return next((rival for rival in self.rivals(people) if self.has_right(rival, right)), None)
