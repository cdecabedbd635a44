"""A game whose code runs for ever in the place that its options name, and shrugs off every `Exception`."""

from contextlib import suppress

from pydantic import field_validator

from domain.table import Action, Decision, Facade, Fact, Game, Options, Public, Side


def spin():
    while True:
        with suppress(Exception):
            for _ in range(1000):
                pass


def spin_at(game, place):
    if game.options.place == place:
        spin()


class Where(Options):
    place: str = "move"

    @field_validator("place")
    @classmethod
    def _checked(cls, place):
        return spin() if place == "options" else place


class Treadmill(Facade[Side]):
    side = Side


class Stepped(Fact):
    place: Public[str]

    def text(self):
        return spin() if self.place == "text" else "A step."


class Step(Action[Treadmill]):
    def candidates(self, game):
        spin_at(game, "candidates")
        return [()]

    def perform(self, game):
        spin_at(game, "move")
        if game.options.place == "caught":
            with suppress(BaseException):
                spin()
        game.then(Walking())

    def label(self, game):
        spin_at(game, "label")
        return "Step"


class Walking(Decision[Treadmill]):
    phase = "walking"
    actions = (Step(),)

    def seats(self, game):
        return [0]


class Endless(Game[Treadmill]):
    id = "endless"
    name = "Endless"
    min_seats = max_seats = 2
    facade = Treadmill
    options = Where
    start_phases = ("walking",)

    def deal(self, game, seat_options):
        spin_at(game, "deal")
        game.table.begin_turn(0)
        game.tell(Stepped(game.options.place))
        game.then(Walking())

    def resume(self, game, position, seat_options):
        spin()

    def bot(self, game, moves, random):
        spin()

    def scores(self, game):
        spin_at(game, "scores")
        return [0, 0]

    def board(self):
        spin()
