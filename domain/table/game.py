"""What a game tells the table about itself."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from random import Random
from types import ModuleType
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from domain.shared.canonical import Json
from domain.shared.messages import Words, plural, say, translated
from domain.shared.refusal import Code, Refusal, invalid
from domain.table.actions import Move
from domain.table.estimator import Estimator
from domain.table.explaining.explainer import Explainer
from domain.table.facade import Facade
from domain.table.facts import SHARED_FACTS, Fact
from domain.table.faults import GameFault
from domain.table.options import Options
from domain.table.position import Position
from domain.table.shapes import JsonShapes
from domain.table.state import Seen
from domain.table.steps import Decision, Step
from domain.table.tabletop import Tabletop
from domain.table.zones import Counter, Zone

F = TypeVar("F", bound=Facade[Any])
T = TypeVar("T")
Part = TypeVar("Part", Zone, Counter)

_MOST_COPIES_BROUGHT = 60


class PieceKind(NamedTuple):
    kind: str
    name: Words
    text: Words
    traits: Json


class Deck(NamedTuple):
    """A ready-made deck."""

    name: str
    cards: Sequence[str]


class Square(NamedTuple):
    """`exits` are the keys of the squares one step away."""

    key: str
    kind: str
    x: float
    y: float
    exits: Sequence[str]
    traits: Json


class Dimension(NamedTuple):
    """Something to compare win rates by. Its keys are the values of one field in some of the game's facts.

    A fact applies to the seat in its field `seat`, or to every seat if it has no such field.
    """

    field: str
    facts: Sequence[type[Fact]]
    if_none: str = "none"
    is_deck: bool = False
    """Whether it is what a seat plays with, from the deal on. Statistics then set its keys against each other."""


class Configuration(NamedTuple):
    """One way to set a game up, for the conformance suite."""

    seats: int
    options: Json | None = None


class Game(ABC, Generic[F]):
    """A game's definition. An instance stands for one version of its rules, and holds no state of play."""

    id: ClassVar[str]
    name: ClassVar[str]
    min_seats: ClassVar[int]
    max_seats: ClassVar[int]
    latest_version: ClassVar[int] = 1
    """Raise this with any change of behaviour, and keep the old branch behind `rules_version`."""
    facade: type[F]
    options: ClassVar[type[Options]] = Options
    seat_options: ClassVar[type[Options]] = Options
    modules: ClassVar[tuple[ModuleType, ...]] = ()
    """Where the game's steps and facts are defined, besides the module of the game itself."""
    start_phases: ClassVar[tuple[str, ...]] = ()
    """The phases that a set-up position may name; the first is the default."""
    dimensions: ClassVar[Mapping[str, Dimension]] = {}
    """For statistics, by name. Every game also has `turn_order`."""
    explainer: ClassVar[type[Explainer[Any]] | None] = None
    """The game's guide, glossary and figures, and where its translations are."""
    json_shapes: ClassVar[JsonShapes] = JsonShapes()
    """For the JSON Schemas of `pending`, `figures` and `traits`."""
    tabletop: ClassVar[Tabletop] = Tabletop()
    estimator: ClassVar[Estimator | None] = None
    """For the strong bot. Without one it plays each line to the end of the game, which is slow and noisy."""
    steps_are_public: ClassVar[bool] = False
    """Whether no step ever holds a secret, which makes sampling quicker. The conformance suite checks it."""
    spelled_out: ClassVar[Mapping[str, Mapping[str, str]]] = {}
    """By field of `pending` or of a fact: the text that clients are given, for each key that is stored."""

    def __init__(self, rules_version: int | None = None) -> None:
        self.rules_version = rules_version or self.latest_version
        self.shared_zones = _declared(self.facade, Zone, self.rules_version)
        self.seat_zones = _declared(self.facade.side, Zone, self.rules_version)
        self.shared_counters = _declared(self.facade, Counter, self.rules_version)
        self.seat_counters = _declared(self.facade.side, Counter, self.rules_version)
        self.zones = self.shared_zones | self.seat_zones
        self.counters = self.shared_counters | self.seat_counters
        self.sights = {name: zone.seen for name, zone in self.zones.items()}
        self.piles = frozenset(name for name, seen in self.sights.items() if seen is Seen.NOBODY)
        self.steps: dict[str, type[Step[Any]]] = self._defined(Step, "step_name", ignoring=(Decision,))
        self.facts: dict[str, type[Fact]] = {fact.fact_name: fact for fact in SHARED_FACTS}
        self.facts |= self._defined(Fact, "fact_name")
        self.action_names = sorted(
            {a.name for step in self.steps.values() for a in getattr(step, "actions", ())}
        )

    @abstractmethod
    def deal(self, game: F, seat_options: Sequence[Any], /) -> None:
        """Fill the empty table, and schedule the first steps."""

    def resume(self, game: F, position: Position, seat_options: Sequence[Any], /) -> None:
        """Complete a position that is already laid out, and schedule the steps of `position.phase`.

        The turn of `position.to_act` has begun. Raise `impossible(cause)` for a table that cannot be played.
        """
        raise NotImplementedError

    @abstractmethod
    def scores(self, game: F, /) -> Sequence[int]:
        """Each seat's score as the table stands, from what is public."""

    def check_seat_count(self, seats: int) -> None:
        if not self.min_seats <= seats <= self.max_seats:
            span = plural("{count} seat", "{count} seats", self.max_seats)
            if self.min_seats < self.max_seats:
                span = say("{fewest} to {most}", fewest=self.min_seats, most=span)
            raise invalid(
                say("{game} is for {span}, not {seats}", game=translated(self.name), span=span, seats=seats)
            )

    def check_seat(self, options: Any, others: Sequence[Any], /) -> Refusal | None:
        """Why a seat with these options cannot join those already taken, if it cannot."""
        return None

    def bot(self, game: F, moves: Sequence[Move], random: Random, /) -> Move:
        """Choose a move for `game.mover`. Hidden pieces are `UNSEEN` on this table, and it has no steps."""
        return random.choice(moves)

    def secret_stock(self, options: Any, /) -> Mapping[str, int]:
        """The most copies of each kind that a seat's options may have hidden in its zones; empty if they hide none.

        By default a seat with any option of its own may have brought anything.
        """
        if not options.model_dump(exclude_defaults=True):
            return {}
        hidden = (zone for zone in self.seat_zones.values() if zone.seen is not Seen.EVERYONE)
        return dict.fromkeys(sorted({kind for zone in hidden for kind in zone.holds}), _MOST_COPIES_BROUGHT)

    def cards(self) -> Mapping[str, object]:
        """By kind, the dataclasses that the rules read as they run. `ludolog arena --set` changes their numbers."""
        return {}

    def catalogue(self) -> Sequence[PieceKind]:
        kinds = sorted({kind for zone in self.zones.values() for kind in zone.holds})
        return [PieceKind(kind, kind.replace("_", " ").title(), "", {}) for kind in kinds]

    def decks(self) -> Sequence[Deck]:
        return ()

    def board(self) -> Sequence[Square]:
        return ()

    def configurations(self) -> Sequence[Configuration]:
        return [Configuration(seats) for seats in range(self.min_seats, self.max_seats + 1)]

    def conserved(self, pieces: Iterable[tuple[int | None, str]], /) -> Iterable[Hashable]:
        """What must stay the same all game, given each piece as (seat, kind). Leave out tokens."""
        return (kind for _, kind in pieces)

    def _defined(self, base: type[T], naming: str, ignoring: tuple[type, ...] = ()) -> dict[str, type[T]]:
        own = [sys.modules[cls.__module__] for cls in type(self).__mro__ if issubclass(cls, Game)]
        found: dict[str, type[T]] = {}
        for module in (*own, *self.modules):
            for value in vars(module).values():
                if isinstance(value, type) and issubclass(value, base) and value not in (base, *ignoring):
                    name = getattr(value, naming)
                    if found.setdefault(name, value) is not value:
                        raise GameFault(f"two classes of {self.name} are both stored as {name}")
        return found


def under_rules(game: Game[F], rules_version: int | None) -> Game[F]:
    """The same game under that version of its rules, if one is given."""
    if rules_version is None or rules_version == game.rules_version:
        return game
    if not 1 <= rules_version <= game.latest_version:
        raise no_such_version(game, rules_version)
    return type(game)(rules_version)


def no_such_version(game: Game[Any], rules_version: int) -> Refusal:
    problem = say(
        "unknown rules version {version} of {game}; the newest installed is {newest}",
        version=rules_version,
        game=game.id,
        newest=game.latest_version,
    )
    return Refusal(problem, Code.NOT_FOUND)


def as_shown(game: Game[Any], stored: Json) -> Json:
    """`pending` or a fact's data, with any key that the game spells out for clients."""
    for field, texts in game.spelled_out.items():
        if isinstance(key := stored.get(field), str) and key in texts:
            stored = {**stored, field: texts[key]}
    return stored


def _declared(owner: type, kind: type[Part], version: int) -> dict[str, Part]:
    attributes: Mapping[str, object] = {k: v for cls in reversed(owner.__mro__) for k, v in vars(cls).items()}
    return {
        name: value
        for name, value in attributes.items()
        if isinstance(value, kind) and value.since <= version
    }
