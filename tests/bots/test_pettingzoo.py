"""Every game as a PettingZoo environment."""

from random import Random

import pytest
from pettingzoo.test import api_test, seed_test

from domain.table.bots.spelling import Speller, spelled
from liars_dice import LiarsDice
from ludolog.bots import new_game
from ludolog.pettingzoo import env

# PettingZoo gives this advice to every environment with a mask, apart from those on a list of its own.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")


@pytest.mark.parametrize("game", ["duel", "battle", "dragons", "dede", LiarsDice])
def test_pettingzoos_own_checks_pass(game):
    api_test(env(game), num_cycles=100)
    seed_test(lambda: env(game), num_cycles=30)


def test_a_seed_gives_the_usual_deal_and_the_winner_is_rewarded():
    table, random, rewards = env("duel"), Random(0), {}
    table.reset(seed=4)
    assert table.unwrapped.game_state == new_game("duel", seed=4)

    for agent in table.agent_iter():
        seen, rewards[agent], is_over, _, _ = table.last()
        table.step(None if is_over else random.choice(list(seen["action_mask"].nonzero()[0])))

    (winner,) = table.unwrapped.game_state.outcome.winners
    assert rewards == {f"seat_{winner}": 1, f"seat_{1 - winner}": -1}


def test_an_observation_holds_only_what_its_seat_sees():
    table = env("duel")
    table.reset(seed=0)
    seen = dict(zip(table.unwrapped.observation_labels, table.observe("seat_0")["observation"], strict=True))

    assert sum(n for label, n in seen.items() if label.startswith("count hand 0")) == seen["size hand 0"] > 0
    assert not any(n for label, n in seen.items() if label.startswith(("count hand 1", "count deck")))


def test_a_forbidden_action_is_named_and_changes_nothing():
    table = env("duel")
    table.reset(seed=0)
    before, words = table.unwrapped.game_state, table.unwrapped.action_words

    with pytest.raises(ValueError, match="draw_card"):
        table.step(words.index("pick"))
    table.step(words.index("draw_card"))

    assert table.unwrapped.game_state == before.play(before.to_act[0], "draw_card")


@pytest.mark.parametrize("wanted", ["cast", "cast é", "cast éa", "cast é a", "cast bolt"])
def test_a_move_can_be_spelled_though_it_begins_another_or_has_undeclared_words(wanted):
    moves, indexes = ["cast", "cast é", "cast éa", "cast é a", "cast bolt"], {"cast": 300, "bolt": 301}
    speller, made = Speller(moves, indexes), None

    while made is None:
        made = speller.add(spelled(wanted, indexes)[len(speller.so_far)])

    assert made == wanted
