"""What a game's classes declare: the names that they are stored under, and the decision that an action answers."""

from random import Random

from ludolog import kit
from ludolog.testing import dealt


class Player(kit.Side):
    points = kit.Counter()


class Stall(kit.Facade[Player]):
    side = Player


class Sold(kit.Fact):
    fact_name = "bought"
    price: kit.Public[int]

    def text(self):
        return f"Sold for {self.price}."


class SoldAgain(Sold):
    pass


class Buy(kit.Action[Stall]):
    decision: "Haggling"

    def perform(self, game):
        game.tell(Sold(self.decision.price))
        game.then(self.decision.but(price=self.decision.price + 1))

    def label(self, game):
        return f"Buy for {self.decision.price}"


class Shrug(kit.Action[Stall]):
    """Has an attribute of its own under the same name."""

    decision: str = "none taken"

    def perform(self, game):
        game.table.finish([0], self.decision)


class Haggling(kit.Decision[Stall]):
    step_name = "offering"
    phase = "haggling"
    actions = (Buy(), Shrug())
    price: int


class Market(kit.Game[Stall]):
    id, name = "market", "Market"
    min_seats = max_seats = 1
    facade = Stall

    def deal(self, game, seat_options):
        game.then(Haggling(3))

    def scores(self, game):
        return [0]


def test_a_fact_and_a_step_are_stored_under_the_names_that_they_state():
    game = dealt(Market).play("buy")

    assert game.facts("bought") == [{"price": 3}]
    assert game.last.table.flow.steps == ({"step": "offering", "price": 4},)


def test_a_subclass_does_not_inherit_a_stated_name():
    assert SoldAgain.fact_name == "sold_again"


def test_each_table_hands_an_action_its_own_decision():
    first, second = dealt(Market), dealt(Market).play("buy")

    moves = [game.referee.legal_moves(game.last.table, 0)[0] for game in (first, second)]

    assert [move.label for move in moves] == ["Buy for 3", "Buy for 4"]


def test_an_attribute_that_an_action_already_has_is_left_alone():
    assert dealt(Market).play("shrug").outcome.reason == "none taken"


def test_a_bot_is_not_handed_the_decision(monkeypatch):
    offered = []
    monkeypatch.setattr(Market, "bot", lambda self, game, moves, random: offered.extend(moves) or moves[0])
    game = dealt(Market)

    assert game.referee.bot_move(game.last.table, 0, Random(0)) == "buy"
    assert not hasattr(offered[0].kind, "decision")
