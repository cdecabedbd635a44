"""What a game is made to say, with an explainer and without, and that none of it can leak."""

import pytest

from liars_dice import LiarsDice
from ludolog.kit import (
    Action,
    Configuration,
    Decision,
    Explainer,
    Facade,
    Game,
    Refusal,
    Seen,
    Side,
    Zone,
    one_of,
    say,
)
from ludolog.testing import SPECTATOR, Nonconformance, Viewer, check_playout, dealt

COINS = ("gold", "lead")


class Holder(Side):
    purse = Zone(Seen.OWNER, COINS)


class Purses(Facade[Holder]):
    side = Holder


class Steal(Action[Purses]):
    """Its candidates come from the other seat's hidden purse, and fail for a public reason."""

    takes = (one_of("COIN", COINS),)

    def candidates(self, game):
        return [(kind,) for kind in game.after(game.mover).purse.kinds()]

    def check(self, game, coin):
        return Refusal(f"it is too early to steal {coin}")

    def perform(self, game, coin):
        raise AssertionError("it is never legal")


class Spend(Action[Purses]):
    takes = (one_of("COIN", COINS),)

    def candidates(self, game):
        return [(coin,) for coin in COINS]

    def check(self, game, coin):
        return None if coin in game.mover.purse else Refusal(f"you hold no {coin} {{in}} your purse")

    def perform(self, game, coin):
        game.table.finish([0, 0], "spent")


class Spending(Decision[Purses]):
    phase = "spending"
    actions = (Steal(), Spend())

    def prompt(self, game):
        return say("Spend a coin.")


class SpendingWithASecret(Spending):
    trap: str


class Plain(Game[Purses]):
    id = name = "plain"
    min_seats = max_seats = 2
    facade = Purses
    first_step = Spending()

    def deal(self, game, seat_options):
        for side, coin in zip(game.sides, COINS, strict=True):
            side.purse.add(coin)
        game.then(self.first_step)

    def scores(self, game):
        return [side.purse.count("gold") for side in game.sides]


class WithASecretStep(Plain):
    first_step = SpendingWithASecret("lead")


class Explained(Plain):
    explainer = Explainer


def test_blocked_moves_come_only_from_what_the_seat_can_see():
    assert dealt(Plain).blocked() == {"spend lead": "you hold no lead {in} your purse"}


def test_no_move_is_shown_as_blocked_in_a_step_whose_fields_were_never_meant_to_be_seen():
    assert dealt(WithASecretStep).blocked() == {}


def test_a_method_that_happens_to_be_called_prompt_is_used_only_by_a_game_with_an_explainer():
    assert (dealt(Plain).prompt(), dealt(Plain).prompt(language="fr")) == (
        "Choose a move.",
        "Choisissez un coup.",
    )
    assert dealt(Explained).prompt() == "Spend a coin."


def test_a_move_is_narrated_without_the_arguments_that_the_reader_may_not_know():
    game = dealt(Plain).play("spend gold")

    assert game.narration(Viewer(0)) == "Seat 0: Spend gold"
    assert game.narration(Viewer(1)) == game.narration(SPECTATOR) == "Seat 0: Spend"


def test_plain_english_is_given_in_any_language():
    game = dealt(LiarsDice)
    game.play(game.moves()[0])

    (bid,) = [text for text in game.texts(language="fr") if "bids" in text]
    assert bid in game.texts()
    assert game.labels(language="fr") == game.labels()


class Trapped(Explained):
    def deal(self, game, seat_options):
        game.sides[0].purse.add("gold")
        game.then(SpendingWithASecret(COINS[game.table.chance.secretly_below(2)]))

    def scores(self, game):
        return [0, 0]


def tell_the_trap(self, game, *_):
    return say("Beware of {trap}.", trap=game.table.decision(SpendingWithASecret).trap)


def refuse_with_the_trap(self, game, coin):
    return None if coin in game.mover.purse else Refusal(tell_the_trap(self, game))


@pytest.mark.parametrize(
    ("part", "method", "fault", "where"),
    [(Spending, "prompt", tell_the_trap, "prompt"), (Spend, "check", refuse_with_the_trap, "blocked moves")],
)
def test_the_suite_catches_words_that_tell_a_steps_secret(monkeypatch, part, method, fault, where):
    monkeypatch.setattr(Spending, "actions", (Spend(),))
    check_playout(Trapped(), Configuration(2), seed=0)
    monkeypatch.setattr(part, method, fault)

    with pytest.raises(Nonconformance, match=f"leaks to seat 0 in the {where}"):
        check_playout(Trapped(), Configuration(2), seed=0)
