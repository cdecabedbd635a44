"""The whole table: its shared zones and counters, and who stands where."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, TypeVar

from domain.games.dede.board import OF_KIND, Square
from domain.games.dede.content.cards import CARDS
from domain.games.dede.content.editions import EDITIONS, Edition
from domain.games.dede.content.figures import MOST_DRAGONS, MOST_PEOPLES, ROUNDS_PER_DRAGON
from domain.games.dede.content.rights import Right
from domain.games.dede.content.wares import WARES
from domain.games.dede.options import HouseRules
from domain.games.dede.realm.people import LARGEST_BONUS, People
from domain.games.dede.realm.powers import Powers
from domain.games.dede.realm.square_rule import SquareRule
from domain.games.dede.realm.unit import Unit
from domain.table import Counter, Facade, Seen, Zone, derived

T = TypeVar("T")


class UnitIndex:
    """The units on the board, indexed, and results that depend on them. It is rebuilt when a zone changes."""

    def __init__(self, peoples: list[People]) -> None:
        self.by_seat = [[Unit(people, piece) for piece in people.board.all] for people in peoples]
        self.by_tag: dict[str, Unit] = {}
        self.by_square: dict[str, list[Unit]] = {}
        for units in self.by_seat:
            for unit in units:
                self.by_tag[unit.tag] = unit
                self.by_square.setdefault(unit.square.key, []).append(unit)
        self.powers: dict[tuple[int, str], Powers] = {}
        self.answers: dict[object, Any] = {}
        self.steps_to_move: dict[tuple[str, str, str], int | None] = {}


class Realm(Facade[People]):
    side = People
    options: HouseRules
    square_rules: ClassVar[Mapping[str, SquareRule["Realm"]]]
    """By kind of square. They use every other rule, so only the game can import them: its subclass sets this."""

    deck = Zone(Seen.NOBODY, CARDS)
    revealed = Zone(Seen.EVERYONE, CARDS)
    """A card passes through here on its way under the deck, so that everyone sees it."""
    lent_dice = Zone(Seen.EVERYONE, ["lent_die"], marks={"square": str})
    """The dice whose squares the active people has left in this turn."""
    lost_creatures = Zone(Seen.EVERYONE, ["lost_creature"], marks={"square": str})
    """The control squares whose creatures have been eliminated."""
    played = Zone(Seen.EVERYONE, ["played_dragon"], marks={"dragon": str, "zone": str}, since=2)
    """The active people's dragons that have moved in this turn, and are now in its `reserve` or `eliminated`."""
    purchases = Zone(Seen.EVERYONE, WARES)
    round = Counter(least=1, most=ROUNDS_PER_DRAGON * MOST_DRAGONS)
    first_seat = Counter(most=MOST_PEOPLES - 1)
    moves_left = Counter(most=sum(square.value for square in OF_KIND["multi_pawn"]))
    """Dragon moves left in this turn."""
    must_move = Counter(most=1)
    """Whether a dragon move is still compulsory in this turn."""
    has_acted = Counter(most=1)
    """Whether this turn has had a move or a trial. One that has not is a pass."""
    wings = Counter(most=LARGEST_BONUS)
    """Steps that a card adds to the next move."""
    speed = Counter(most=LARGEST_BONUS)
    """Steps that the shop adds to the next move."""

    @property
    def edition(self) -> Edition:
        return EDITIONS[self.rules_version]

    @derived
    def index(self) -> UnitIndex:
        return UnitIndex(self.sides)

    def cached(self, question: Callable[["Realm"], T]) -> T:
        """Compute this once until a zone changes. Listing moves asks the same question for every candidate."""
        answers = self.index.answers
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
        return self.index.by_tag.get(tag)

    def __getitem__(self, tag: str) -> Unit:
        return self.index.by_tag[tag]

    def still_on(self, tag: str, square: str) -> Unit | None:
        """The unit, unless it has left that square since a step named it."""
        unit = self.find(tag)
        return unit if unit and unit.square.key == square else None

    @property
    def all_units(self) -> Iterable[Unit]:
        return self.index.by_tag.values()

    def units(self, people: People) -> list[Unit]:
        return self.index.by_seat[people.seat]

    def at(self, square: Square) -> list[Unit]:
        return self.index.by_square.get(square.key, [])

    def chief_of(self, people: People) -> Unit | None:
        return next((unit for unit in self.units(people) if unit.kind == "chief"), None)

    def rivals(self, people: People) -> list[People]:
        """The other peoples that are still in the game."""
        return [other for other in self.others(people) if not other.out]

    def rule_of(self, square: Square) -> SquareRule["Realm"]:
        return self.square_rules[square.kind]

    def powers(self, people: People, without: str = "") -> Powers:
        """What its squares give it. `without` is the tag of a unit that is about to leave, and does not count."""
        known = self.index.powers
        if (powers := known.get((people.seat, without))) is None:
            powers = known[people.seat, without] = Powers()
            for unit in self.units(people):
                if unit.tag != without and "attacking" not in unit.marks:
                    self.square_rules[unit.square.kind].grant(powers, unit)
        return powers

    def has_right(self, people: People, right: Right) -> bool:
        return right in self.powers(people).rights

    def rival_with(self, right: Right, people: People) -> People | None:
        return next((rival for rival in self.rivals(people) if self.has_right(rival, right)), None)
