"""The bot deploys, advances, answers in windows, uses abilities and goes for the kill."""

import pytest

from domain.games.battle import BattleOfTheGenerals
from domain.table.referee import Referee
from domain.table.testing import playout, scenario


def battle(phase, army, enemy=None):
    return scenario(BattleOfTheGenerals, army, enemy or {}, phase=phase, turn=5)


def test_the_bot_deploys_the_dearest_unit_that_it_can_pay_for():
    game = battle("deploy", {"hand": ["ash_brawler", "moss_bear", "granite_colossus"], "gold": 3})

    assert game.bot_move() == "deploy moss_bear plain"


@pytest.mark.parametrize(("unit", "line"), [("wild_boar", "front"), ("trebuchet", "back")])
def test_the_bot_moves_a_unit_to_its_post(unit, line):
    game = battle("move", {"plain": [unit]})

    assert game.bot_move() == f"move {game.tag(unit)} {line}"


@pytest.mark.parametrize(("life", "target"), [(4, "ember_warlord"), (5, "wild_boar")])
def test_the_bot_leaves_a_kill_only_to_fell_the_general(life, target):
    game = battle("attack", {"front": ["yew_longbowman"]}, {"front": ["wild_boar"], "life": life})

    assert game.bot_move() == f"attack {game.tag(target, seat=1)}"


def test_the_bot_adds_no_more_attackers_than_the_kill_needs():
    game = battle("attack", {"front": ["old_legionary", "ash_brawler"]}, {"front": ["wild_boar"]})
    game.play(f"attack {game.tag('wild_boar')}")

    assert game.bot_move() == f"add_attacker {game.tag('old_legionary')}"
    assert game.play(game.bot_move()).bot_move() == "fight"


def test_the_bot_keeps_an_instant_for_the_combat_window():
    defender = {"front": ["moss_bear"], "hand": ["battle_fury"]}
    assert battle("end", {}, defender).bot_move() == "pass"

    game = battle("attack", {"front": ["wild_boar"]}, defender)
    game.play(f"attack {game.tag('moss_bear')}", f"add_attacker {game.tag('wild_boar')}", "fight")

    assert game.bot_move() == f"cast battle_fury {game.tag('moss_bear')}"


def test_the_bot_spares_its_own_army_an_earthquake():
    army = {"hand": ["earthquake"], "front": ["moss_bear", "wild_boar"], "gold": 6}

    assert battle("deploy", army, {"front": ["ash_brawler"]}).bot_move() == "pass"


@pytest.mark.parametrize(
    ("phase", "holder", "action"),
    [
        ("deploy", "dream_thief", "force_discard"),
        ("deploy", "bone_caller", "summon"),
        ("deploy", "spore_druid", "ravage"),
        ("move", "poltergeist", "shift"),
        ("end", {"kind": "moss_bear", "marks": {"damage": 2}}, "heal"),
    ],
)
def test_the_bot_uses_each_ability_that_is_its_choice(phase, holder, action):
    game = battle(phase, {"front": [holder]}, {"front": ["wild_boar"], "hand": ["fireball"], "gold": 0})

    assert game.bot_move().split()[0] == action


@pytest.mark.parametrize("seat", [0, 1])
def test_the_bot_beats_a_random_player(seat):
    *_, last = playout(Referee(BattleOfTheGenerals(), 2), seat, random_seats={1 - seat})

    assert last.table.flow.outcome.winners == (seat,)
