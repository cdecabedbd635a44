"""Games that keep secrets in their steps, where no zone hides them."""

from domain.table import Action, Counter, Decision, Facade, Fact, Game, Public, Seen, Side, Zone, one_of

NUMBERS = range(1, 9)
CARDS = tuple("abcdef")


class Player(Side):
    hand = Zone(Seen.OWNER, CARDS)
    face_down = Zone(Seen.OWNER, CARDS)
    points = Counter()


class Board(Facade[Player]):
    side = Player
    pile = Zone(Seen.NOBODY, CARDS)
    played = Zone(Seen.EVERYONE, CARDS)


class Hinted(Fact):
    hint: Public[str]

    def text(self):
        return f"It is {self.hint}."


class Hide(Action[Board]):
    takes = (one_of("NUMBER", NUMBERS),)

    def candidates(self, game):
        return [(number,) for number in NUMBERS]

    def perform(self, game, number):
        game.then(Guessing(number))


class Guess(Hide):
    public = True
    decision: "Guessing"

    def perform(self, game, number):
        if number == self.decision.secret or self.decision.left == 1:
            found = int(number == self.decision.secret)
            game.table.finish([1 - found, found], "guessed")
        else:
            game.tell(Hinted("higher" if self.decision.secret > number else "lower"))
            game.then(self.decision.but(left=self.decision.left - 1))


class Hiding(Decision[Board]):
    phase = "hiding"
    actions = (Hide(),)


class Guessing(Decision[Board]):
    phase = "guessing"
    actions = (Guess(),)
    secret: int
    left: int = 3

    def seats(self, game):
        return [1]


class HiddenNumber(Game[Board]):
    """Seat 0 chooses a number, and seat 1 has three guesses."""

    id = "hidden_number"
    name = "Hidden Number"
    min_seats = max_seats = 2
    facade = Board

    def deal(self, game, seat_options):
        game.table.begin_turn(0)
        game.then(Hiding())

    def scores(self, game):
        return [player.points for player in game.sides]


class RolledNumber(HiddenNumber):
    """The number is rolled in the deal, which also gives each seat cards of no use."""

    id = "rolled_number"

    def deal(self, game, seat_options):
        deal_cards(game)
        game.then(Guessing(game.table.roll(len(NUMBERS), 0, secret=True)))


class Lay(Action[Board]):
    takes = (one_of("CARD", CARDS),)

    def candidates(self, game):
        return [(kind,) for kind in game.mover.hand.kinds()]

    def perform(self, game, card):
        game.mover.hand.move(card, game.mover.face_down)
        game.then(Calling(card))


class Call(Action[Board]):
    takes = (one_of("CARD", CARDS),)
    public = True
    decision: "Calling"

    def candidates(self, game):
        return [(card,) for card in CARDS]

    def perform(self, game, card):
        game.active.face_down.move(self.decision.card, game.played)
        game.mover.points += card == self.decision.card
        if game.mover.hand:
            game.table.begin_turn(game.mover.seat)
            game.then(Laying())
        else:
            game.table.finish([player.points for player in game.sides], "played_out")


class Laying(Decision[Board]):
    phase = "laying"
    actions = (Lay(),)


class Calling(Decision[Board]):
    phase = "calling"
    actions = (Call(),)
    card: str

    def seats(self, game):
        return [game.after(game.active).seat]


class NamedCard(HiddenNumber):
    """A card is laid face down for the other seat to name. The step and the zone both hold it."""

    id = "named_card"

    def deal(self, game, seat_options):
        deal_cards(game)
        game.then(Laying())


def deal_cards(game):
    game.pile.add(*CARDS)
    game.pile.shuffle()
    for player in game.sides:
        game.pile.draw(2, player.hand)
    game.table.begin_turn(0)


class Flip(Action[Board]):
    def perform(self, game):
        (card,) = game.pile.draw(1, game.played)
        game.then(Guessing(1 + CARDS.index(card)))


class Flipping(Decision[Board]):
    phase = "flipping"
    actions = (Flip(),)


class FlippedNumber(HiddenNumber):
    """The number is that of a card which both seats saw, so its step holds no secret after all."""

    id = "flipped_number"

    def deal(self, game, seat_options):
        game.pile.add(*CARDS)
        game.pile.shuffle()
        game.table.begin_turn(0)
        game.then(Flipping())
