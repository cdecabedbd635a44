"""A game with a bug in each place where a game's code runs. Every exception carries `MARKER`."""

from domain.table import Action, Counter, Decision, Facade, Fact, Game, Side

MARKER = "the-ace-is-third-from-the-top"


class Player(Side):
    smudges = Counter()


class Bench(Facade[Player]):
    side = Player


class Babbled(Fact):
    def text(self):
        raise RuntimeError(f"{MARKER} in a fact")


class Wait(Action[Bench]):
    def perform(self, game):
        game.then(Tinkering())


class Explode(Action[Bench]):
    def perform(self, game):
        raise RuntimeError(f"{MARKER} in a move")


class Babble(Action[Bench]):
    def perform(self, game):
        game.tell(Babbled())
        game.then(Tinkering())


class Smudge(Action[Bench]):
    """Once played, its label can no longer be worded."""

    def perform(self, game):
        game.mover.smudges += 1
        game.then(Tinkering())

    def label(self, game):
        if game.mover.smudges:
            raise RuntimeError(f"{MARKER} in a label")
        return "Smudge"


class Tinkering(Decision[Bench]):
    phase = "tinkering"
    actions = (Wait(), Explode(), Babble(), Smudge())

    def seats(self, game):
        return [0]


class Faulty(Game[Bench]):
    id = "faulty"
    name = "Faulty"
    min_seats = max_seats = 2
    facade = Bench

    def deal(self, game, seat_options):
        game.table.begin_turn(0)
        game.then(Tinkering())

    def scores(self, game):
        return [0, 0]
