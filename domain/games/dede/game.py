"""Dédé le Dragon as the table knows it."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from random import Random

from domain.games.dede import ending, facts
from domain.games.dede.board import SQUARES
from domain.games.dede.bot.choosing import choose
from domain.games.dede.bot.estimate import ESTIMATOR
from domain.games.dede.cards import drawing
from domain.games.dede.catalogue import piece_kinds
from domain.games.dede.combat import declaring
from domain.games.dede.content.cards import CARDS
from domain.games.dede.content.editions import EDITIONS
from domain.games.dede.content.figures import FEWEST_PEOPLES, MOST_PEOPLES
from domain.games.dede.content.questions import QUESTIONS
from domain.games.dede.explainer import DedeExplainer
from domain.games.dede.movement import arriving, births, teleporting, travelling
from domain.games.dede.options import OPTIONAL_RULES, ColourChoice, HouseRules
from domain.games.dede.realm import DRAGONS, Realm
from domain.games.dede.setup.deal import deal
from domain.games.dede.setup.positions import resume
from domain.games.dede.shapes import SHAPES
from domain.games.dede.squares import (
    creator,
    death,
    diplomacy,
    door,
    fortune,
    magic,
    nests,
    replay,
    snakes,
    storm,
)
from domain.games.dede.squares.by_kind import SQUARE_RULES
from domain.games.dede.turn import sequence
from domain.table import (
    Configuration,
    Dimension,
    Game,
    Move,
    PieceKind,
    Position,
    Refusal,
    Square,
    Tabletop,
    say,
)

# The modules that define steps.
_MOVEMENT = (arriving, births, teleporting, travelling)
_SQUARES = (creator, death, diplomacy, door, fortune, magic, nests, replay, snakes, storm)


class _RealmWithSquares(Realm):
    """Joins the table to the squares' rules, which `Realm` cannot import because they import it."""

    square_rules = SQUARE_RULES


class DedeLeDragon(Game[Realm]):
    id = "dede"
    name = "Dédé le Dragon"
    min_seats = FEWEST_PEOPLES
    max_seats = MOST_PEOPLES
    latest_version = max(EDITIONS)
    spelled_out = {"question": QUESTIONS}
    facade = _RealmWithSquares
    explainer = DedeExplainer
    json_shapes = SHAPES
    estimator = ESTIMATOR
    steps_are_public = True
    tabletop = Tabletop(markers={"square": say("the square"), "gold": say("the gold")})
    options = HouseRules
    seat_options = ColourChoice
    modules = (facts, sequence, ending, declaring, drawing, *_MOVEMENT, *_SQUARES)
    start_phases = sequence.PHASES
    dimensions = {"colour": Dimension("colour", [facts.ColourTaken])}

    def deal(self, realm: Realm, seat_options: Sequence[ColourChoice]) -> None:
        deal(realm, seat_options)

    def resume(self, realm: Realm, position: Position, seat_options: Sequence[ColourChoice]) -> None:
        resume(realm, position, seat_options)

    def check_seat(self, options: ColourChoice, others: Sequence[ColourChoice]) -> Refusal | None:
        is_taken = options.colour is not None and any(other.colour == options.colour for other in others)
        return Refusal(say("the colour {colour} is taken", colour=str(options.colour))) if is_taken else None

    def scores(self, realm: Realm) -> Sequence[int]:
        return [people.exits for people in realm.sides]

    def bot(self, realm: Realm, moves: Sequence[Move], random: Random) -> Move:
        return choose(realm, moves, random)

    def secret_stock(self, choice: ColourChoice) -> Mapping[str, int]:
        return {}

    def cards(self) -> Mapping[str, object]:
        return CARDS

    def catalogue(self) -> Sequence[PieceKind]:
        return [each for each in piece_kinds() if each.kind != "played_dragon" or "played" in self.zones]

    def board(self) -> Sequence[Square]:
        return [Square(s.key, s.kind, s.x, s.y, s.exits, s.traits) for s in SQUARES.values()]

    def configurations(self) -> Sequence[Configuration]:
        """Every seat count with all optional rules off and on, and each rule alone."""
        every_count = range(self.min_seats, self.max_seats + 1)
        together = [
            Configuration(seats, dict.fromkeys(OPTIONAL_RULES, on))
            for seats in every_count
            for on in (False, True)
        ]
        return [*together, *(Configuration(5, {rule: True, "dragons": 6}) for rule in OPTIONAL_RULES)]

    def conserved(self, pieces: Iterable[tuple[int | None, str]]) -> Iterable[Hashable]:
        """Each seat's dragons, and the cards. Creatures and markers come and go."""
        return (
            (seat, kind) if kind in DRAGONS else kind
            for seat, kind in pieces
            if kind in DRAGONS or kind in CARDS
        )
