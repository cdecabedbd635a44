"""`ludolog arena`, and `simulate` with chosen bots."""

import json

import pytest
from click.testing import CliRunner

from application.bots.adjusting import Adjustment, adjusted
from application.matches.simulation import Experiment
from domain.games.duel.pool import CREATURES
from domain.match.commands import Create
from ludolog._runtime.games import installed_games, rules_of
from ludolog.cli import main
from ludolog.kit import Configuration
from ludolog.testing import check_playout
from tests.support.server import run_ludolog


def arena(arguments):
    return CliRunner().invoke(main, ["arena", *arguments.split(), "--jobs", "1"], catch_exceptions=False)


def report(arguments):
    return json.loads(arena(f"{arguments} --json").stdout)


def wins(results):
    return [(bot["name"], bot["played"], bot["won"]) for bot in results["bots"]]


def test_the_better_bot_wins_and_the_result_is_the_same_on_two_processes():
    arguments = "duel --bot basic --bot tests.bots.mine:first --matches 11"
    alone = report(arguments)
    shared = json.loads(run_ludolog("arena", *arguments.split(), "--json", "--jobs", "2").stdout)

    better, worse = alone["bots"]
    assert better["played"] == worse["played"] == better["won"] + worse["won"] == 12
    assert better["low"] < better["won"] / 12 <= better["high"] and better["won"] > worse["won"]
    assert (wins(alone), alone["dimensions"]) == (wins(shared), shared["dimensions"])


def test_each_deal_is_played_from_every_seat():
    assert wins(report("duel --bot basic --bot BASIC --matches 6")) == [("basic", 6, 3)] * 2


def test_bots_go_round_a_larger_table():
    played = [
        bot["played"]
        for bot in report("liars_dice:LiarsDice --seats 3 --bot basic --bot random --matches 3")["bots"]
    ]

    assert played == [6, 3]


def test_what_a_bot_prints_stays_out_of_the_report():
    done = arena("duel --bot tests.bots.mine:chatty --matches 1 --json")

    assert json.loads(done.stdout)["matches"] == 1 and "thinking" in done.stderr


def test_a_changed_card_is_compared_on_the_same_deals_and_then_put_back():
    results = report("duel --matches 20 --set surly_hound.damage=30")

    assert results["original"]["dimensions"] == report("duel --matches 20")["dimensions"]
    assert results["dimensions"]["deck"] != results["original"]["dimensions"]["deck"]
    assert results["changes"] == [{"kind": "surly_hound", "figure": "damage", "value": 30, "was": 1}]
    assert results["other_winners"] > 0 and CREATURES["surly_hound"].damage == 1
    assert "surly_hound (changed)" in arena("duel --matches 4 --set surly_hound.damage=2").stdout


@pytest.mark.parametrize(
    ("game", "change"),
    [
        ("duel", "dazzling_flash.amount_2=3"),
        ("battle", "knighthood.strength=5"),
        ("dragons", "small_sand.points=4"),
        ("dede", "fury.amount=9"),
    ],
)
def test_every_game_has_figures_to_change(game, change):
    rules = rules_of(game)
    before = [kind.traits for kind in rules.catalogue()]

    with adjusted(rules, [Adjustment.read(rules, change)]):
        assert [kind.traits for kind in rules.catalogue()] != before
        check_playout(rules, Configuration(2), seed=0, moves=30)
    assert [kind.traits for kind in rules.catalogue()] == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("duel --bot strnog", "strong"),
        ("duel --bot nowhere:bot", "No module named 'nowhere'"),
        ("duel --bot tests.bots.mine:__doc__", "not a function"),
        ("duel --bot tests.bots.mine:illegal", "chose 'play_creature elder_wyvern'"),
        ("duel --bot tests.bots.mine:silent", "chose None"),
        ("duel --bot tests.bots.mine:broken", "1 / 0"),
        ("duel --bot basic --bot basic --bot basic", "3 bots do not fit in 2 seats"),
        ("duel --seats 3", "2 seats"),
        ("duel --by colour", "deck"),
        ("duel --set surly_hound=2", "CARD.FIGURE=NUMBER"),
        ("duel --set surly_hund.damage=2", "surly_hound"),
        ("duel --set surly_hound.bite=2", "damage"),
        ("duel --set surly_hound.damage=-1", "negative"),
        ("duel --set charms.cost=1", "no figure"),
        ("liars_dice:LiarsDice --set a.b=1", "no cards"),
    ],
)
def test_a_mistake_is_named(arguments, cause):
    done = arena(arguments)

    assert done.exit_code == 1 and cause in done.stderr


def test_simulated_matches_store_each_seats_bot_and_verify(tmp_path):
    database = str(tmp_path / "ludolog.db")
    for bot in ("random", "tests.bots.mine:first"):
        done = run_ludolog(
            "simulate", "duel", "--matches", "2", "--jobs", "1", "--bot", bot, "--database", database
        )
        assert "Stored 2 new" in done.stdout, done.stderr

    assert run_ludolog("verify", "--database", database).returncode == 0


def test_naming_the_basic_bot_gives_the_matches_of_the_first_release():
    games, terms = installed_games(), Create("duel", 2, simulated=True, rules_version=1)
    unnamed, named, other = (
        Experiment.checked(games, terms, None, 0, bots) for bots in ([], ["Basic"], ["random"])
    )

    assert unnamed.setup(0).id == named.setup(0).id != other.setup(0).id
    assert str(unnamed.setup(0).id) == "96691995-8f5b-5d17-bd26-c5e233ea1de2"
    assert [seat.bot_level for seat in other.play(games, 0)[-1].after.seats] == ["RANDOM"] * 2
