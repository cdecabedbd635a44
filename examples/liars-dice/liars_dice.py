"""Liar's Dice: bid on the dice under all the cups, seeing only your own. The last seat with dice wins."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import product
from random import Random
from typing import Literal

from ludolog import kit

FACES = range(1, 7)


class Rules(kit.Options):
    """Each seat starts with `dice` dice. With `wild`, a 1 counts as any face."""

    dice: Literal[1, 2, 3, 4, 5] = 5
    wild: bool = False


class Player(kit.Side):
    cup = kit.Zone(kit.Seen.OWNER, [str(face) for face in FACES])
    out_on_turn = kit.Counter()

    def shake(self, dice: int) -> None:
        for die in self.cup.all:
            self.cup.remove(die)
        self.cup.add(*(str(self.table.roll(6, self.seat, secret=True)) for _ in range(dice)))

    def opponents(self, game: "Cups") -> list["Player"]:
        """Those who still have dice, from the next to play round to the last who did."""
        return [player for player in game.others(self) if player.cup]


class Cups(kit.Facade[Player]):
    side = Player
    options: Rules
    quantity = kit.Counter()  # Of the standing bid. Both are 0 until a round's first bid.
    face = kit.Counter(most=6)

    @property
    def dice(self) -> int:
        return sum(len(player.cup) for player in self.sides)

    def showing(self, face: int, player: Player) -> int:
        ones = player.cup.count("1") if self.options.wild and face != 1 else 0
        return player.cup.count(str(face)) + ones


class BidMade(kit.Fact):
    seat: kit.Public[int]
    quantity: kit.Public[int]
    face: kit.Public[int]

    def text(self) -> str:
        return f"Seat {self.seat} bids {kit.counted(self.quantity, 'die', 'dice')} showing {self.face}."


class CupsLifted(kit.Fact):
    cups: kit.Public[list[list[str]]]
    found: kit.Public[int]
    loser: kit.Public[int]

    def text(self) -> str:
        cups = kit.listed(" ".join(cup) for cup in self.cups if cup)
        return f"The cups hold {cups}. That makes {self.found}, so seat {self.loser} loses a die."


class Bid(kit.Action[Cups]):
    """Claim that at least this many of all the dice show this face."""

    takes = (kit.number("QUANTITY"), kit.one_of("FACE", FACES))
    public = True

    def candidates(self, game: Cups) -> Iterable[tuple[int, int]]:
        return product(range(1, game.dice + 1), FACES)

    def check(self, game: Cups, quantity: int, face: int) -> kit.Refusal | None:
        if not 1 <= quantity <= game.dice:
            return kit.Refusal(f"a bid is for 1 to {game.dice} dice, as many as are on the table")
        if (quantity, face) <= (game.quantity, game.face):
            return kit.Refusal(f"bid more dice than {game.quantity}, or as many of a face above {game.face}")
        return None

    def perform(self, game: Cups, quantity: int, face: int) -> None:
        game.quantity, game.face = quantity, face
        game.tell(BidMade(game.mover.seat, quantity, face))
        game.table.begin_turn(game.mover.opponents(game)[0].seat)
        game.then(Bidding())

    def label(self, game: Cups, quantity: int, face: int) -> str:
        return f"Bid {kit.counted(quantity, 'die', 'dice')} showing {face}"


class Challenge(kit.Action[Cups]):
    """Call the standing bid a lie. Whoever is wrong loses a die."""

    def check(self, game: Cups) -> kit.Refusal | None:
        return None if game.quantity else kit.Refusal("there is no bid to challenge")

    def perform(self, game: Cups) -> None:
        cups = [player.cup.reveal() for player in game.sides]
        found = sum(game.showing(game.face, player) for player in game.sides)
        loser = game.mover if found >= game.quantity else game.mover.opponents(game)[-1]
        game.tell(CupsLifted(cups, found, loser.seat))
        loser.cup.remove(loser.cup.all[0])
        if not loser.cup:
            loser.out_on_turn = game.table.turn
        game.then(NextRound(loser.seat))


class Bidding(kit.Decision[Cups]):
    phase = "bidding"
    actions = (Bid(), Challenge())


class NextRound(kit.Step[Cups]):
    loser: int

    def run(self, game: Cups) -> None:
        game.quantity = game.face = 0
        dice = [len(player.cup) for player in game.sides]
        if max(dice) == game.dice:
            merits = [(len(player.cup), player.out_on_turn) for player in game.sides]
            game.table.finish(dice, "last_with_dice", merits)
            return
        for player in game.sides:
            player.shake(dice[player.seat])
        loser = game.sides[self.loser]
        game.table.begin_turn((loser if loser.cup else loser.opponents(game)[0]).seat)
        game.then(Bidding())


class LiarsDice(kit.Game[Cups]):
    id = "liars_dice"
    name = "Liar's Dice"
    min_seats, max_seats = 2, 6
    facade = Cups
    options = Rules
    start_phases = (Bidding.phase,)
    dimensions = {"face_bid": kit.Dimension("face", [BidMade])}

    def deal(self, game: Cups, seat_options: Sequence[kit.Options]) -> None:
        for player in game.sides:
            player.shake(game.options.dice)
        game.table.begin_turn(0)
        game.then(Bidding())

    def scores(self, game: Cups) -> Sequence[int]:
        return [len(player.cup) for player in game.sides]

    def conserved(self, pieces: Iterable[tuple[int | None, str]]) -> Iterable[Hashable]:
        """Nothing: dice change their faces, and leave the table."""
        return ()

    def resume(self, game: Cups, position: kit.Position, seat_options: Sequence[kit.Options]) -> None:
        for player in game.sides:
            if position.omits("cup", player.seat):
                player.shake(game.options.dice)
            if len(player.cup) > game.options.dice:
                raise kit.impossible(f"a cup holds at most {kit.counted(game.options.dice, 'die', 'dice')}")
        if not (game.active.cup and game.active.opponents(game)):
            raise kit.impossible("the seat to act and at least one other must have dice")
        if game.quantity > game.dice or bool(game.quantity) != bool(game.face):
            raise kit.impossible(f"a standing bid has both a face and a quantity from 1 to {game.dice}")
        game.then(Bidding())

    def bot(self, game: Cups, moves: Sequence[kit.Move], random: Random) -> kit.Move:
        """Make one of the lowest bids that it expects to be true, or else challenge."""

        def is_likely(quantity: int, face: int) -> bool:
            odds = (2 if game.options.wild and face != 1 else 1) / 6
            return quantity <= game.showing(face, game.mover) + odds * (game.dice - len(game.mover.cup))

        likely = [move for move in moves if move.action == "bid" and is_likely(*move.values)]
        return random.choice(likely[:3]) if likely else moves[-1]  # Moves are in the order of `actions`.

    def configurations(self) -> Sequence[kit.Configuration]:
        return [*super().configurations(), kit.Configuration(3, {"dice": 2, "wild": True})]
