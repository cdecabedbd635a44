"""Games whose ids, facts and fields are named and typed so as to trip a schema up."""

from enum import Enum
from typing import Annotated, Any, Literal

from msgspec import Struct, field

from domain.table import Action, Decision, Facade, Fact, Game, Public, SeenBy, Side


class Told(Fact):
    def text(self):
        return "Something happens."


class Summary(Told):
    """For the game `match`, its type would be MatchSummary."""

    name: Public[str] = "a name"
    id: Public[int] = 1
    __typename__: Public[int] = 2
    life_lost: Public[int] = 3
    lifeLost: Public[int] = 4  # noqa: N815
    dégâts: Public[int] = 5
    点数: Public[int] = 6
    is_type_of: Public[int] = 7
    renamed: Public[int] = field(default=8, name="2nd try")


class Colour(Enum):
    RED = "red"


class Point(Struct):
    x: int


class Typed(Told, omit_defaults=True):
    ratio: Public[float] = 0.5
    flag: Public[bool] = True
    colour: Public[Colour] = Colour.RED
    side: Public[Literal["left", "right"]] = "left"
    grid: Public[tuple[tuple[int | None, ...], ...]] = ((1, None),)
    pair: Public[tuple[int, str]] = (1, "a")
    either: Public[int | str] = "a"
    point: Public[Point | None] = None
    anything: Public[Any] = None
    counts: Public[dict[str, int]] = {}
    for_nobody: int = 9
    for_one: Annotated[int, SeenBy("seat")] = 10
    seat: Public[int] = -1


class Nameless(Told):
    fact_name = "★"


Nameless.__doc__ = "No UTF-8 can hold this: \ud800"


class CardsDrawn(Told):
    """For the game `duel_`, its type would be the shipped duel's."""


class Go(Action):
    def perform(self, game):
        class Stray(Told):
            pass

        for fact in (Summary(), Typed(seat=0, for_nobody=1, for_one=2), Nameless(), CardsDrawn(), Stray()):
            game.tell(fact)
        game.table.finish([0], "gone")


class Going(Decision):
    phase = "going"
    actions = (Go(),)


class Table(Facade):
    side = Side


class Unruly(Game):
    id = name = "match"
    min_seats = max_seats = 1
    facade = Table
    json_shapes = "a name that the game happens to use"

    def deal(self, game, seat_options):
        game.table.begin_turn(0)
        game.then(Going())

    def scores(self, game):
        return [0]


class Digits(Unruly):
    id = "7_wonders"


class Twin(Unruly):
    id = "duel_"


class Hidden(Unruly):
    id = "__duel"
