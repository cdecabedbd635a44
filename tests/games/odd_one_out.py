"""A very small game for three seats, with a secret choice, dice and a pile: what Duel lacks.

Each round every seat secretly shows a hand sign. The odd one out, or failing that the active seat,
rolls a die or takes a prize from a face-down pile. The first to 12 points wins.
"""

from typing import Annotated

from domain.table import (
    Action,
    Counter,
    Decision,
    Facade,
    Fact,
    Game,
    Public,
    Refusal,
    Seen,
    SeenBy,
    Side,
    Step,
    Zone,
    one_of,
)

SIGNS = ("fist", "palm")
PRIZES = {"copper": 1, "silver": 3, "gold": 6}
TARGET = 12


class Player(Side):
    sign = Zone(Seen.OWNER, SIGNS)
    prizes = Zone(Seen.EVERYONE, PRIZES)
    points = Counter()


class Round(Facade[Player]):
    side = Player
    pile = Zone(Seen.NOBODY, PRIZES)


class SignChosen(Fact):
    seat: Public[int]
    sign: Annotated[str | None, SeenBy("seat")]

    def text(self):
        return f"Seat {self.seat} chooses {self.sign or 'a sign'}."


class SignsShown(Fact):
    signs: Public[list[str]]

    def text(self):
        return f"The signs are {', '.join(self.signs)}."


class Choose(Action[Round]):
    takes = (one_of("SIGN", SIGNS),)

    def candidates(self, game):
        return [(sign,) for sign in SIGNS]

    def perform(self, game, sign):
        game.mover.sign.add(sign)
        game.tell(SignChosen(game.mover.seat, sign))


class Roll(Action[Round]):
    def perform(self, game):
        game.mover.points += game.table.roll(6, game.mover.seat)


class Take(Action[Round]):
    def check(self, game):
        return None if game.pile else Refusal("the pile is empty")

    def perform(self, game):
        (prize,) = game.pile.draw(1, to=game.mover.prizes)
        game.mover.points += PRIZES[prize]


class Choosing(Decision[Round]):
    phase = "choosing"
    actions = (Choose(),)
    repeats = True

    def seats(self, game):
        return [player.seat for player in game.sides if not player.sign]

    def run(self, game):
        signs = [player.sign.reveal()[0] for player in game.sides]
        for player, sign in zip(game.sides, signs, strict=True):
            player.sign.remove(sign)
        game.tell(SignsShown(signs))
        odd = [seat for seat, sign in enumerate(signs) if signs.count(sign) == 1]
        game.then(Scoring(odd[0] if odd else game.active.seat), NextRound())


class Scoring(Decision[Round]):
    phase = "scoring"
    actions = (Roll(), Take())
    seat: int

    def seats(self, game):
        return [self.seat]


class NextRound(Step[Round]):
    def run(self, game):
        points = [player.points for player in game.sides]
        if max(points) >= TARGET:
            game.table.finish(points, "target_reached")
        else:
            game.table.begin_turn(game.after(game.active).seat)
            game.then(Choosing())


class OddOneOut(Game[Round]):
    id = "odd_one_out"
    name = "Odd One Out"
    min_seats = max_seats = 3
    facade = Round
    start_phases = ("choosing", "scoring")

    def deal(self, game, seat_options):
        game.pile.add(*PRIZES, *PRIZES)
        game.pile.shuffle()
        game.table.begin_turn(0)
        game.then(Choosing())

    def resume(self, game, position, seat_options):
        if position.phase == "scoring":
            game.then(Scoring(game.active.seat), NextRound())
        else:
            game.then(Choosing())

    def scores(self, game):
        return [player.points for player in game.sides]

    def conserved(self, pieces):
        return (kind for _, kind in pieces if kind in PRIZES)
