"""The suite must be able to fail: each of these games has one fault."""

import random

import pytest

from domain.table import Configuration, Refusal
from domain.table.testing import Nonconformance, check_playout
from tests.games import odd_one_out as rules

PERFORM_CHOOSE, PERFORM_TAKE = rules.Choose.perform, rules.Take.perform


def announce_the_sign(self, game, sign):
    PERFORM_CHOOSE(self, game, sign)
    game.tell(rules.SignsShown([sign]))


def lose_the_prize(self, game):
    PERFORM_TAKE(self, game)
    game.mover.prizes.remove(game.mover.prizes.kinds()[0])


def roll_unfairly(self, game):
    game.mover.points += random.randint(1, 1000)


@pytest.mark.parametrize(
    ("part", "method", "fault", "complaint"),
    [
        (rules.Choose, "perform", announce_the_sign, "leaks to .* in the facts"),
        (rules.Take, "label", lambda self, game: f"Take {game.pile.kinds()[0]}", "leaks to .* legal moves"),
        (rules.Scoring, "pending", lambda self, game: {"left": game.pile.kinds()}, "leaks to .* phase"),
        (rules.Take, "perform", lose_the_prize, "vanished"),
        (rules.Roll, "perform", roll_unfairly, "two results"),
        (rules.Choose, "check", lambda self, game, sign: Refusal("no"), "no legal move"),
    ],
)
def test_a_fault_is_caught_and_named(monkeypatch, part, method, fault, complaint):
    monkeypatch.setattr(part, method, fault)

    with pytest.raises(Nonconformance, match=complaint):
        for seed in range(4):
            check_playout(rules.OddOneOut(), Configuration(3), seed)


def test_the_same_game_without_a_fault_passes():
    for seed in range(4):
        assert check_playout(rules.OddOneOut(), Configuration(3), seed)[-1].table.flow.outcome
