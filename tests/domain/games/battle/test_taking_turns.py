"""Gold, deploying, moving, the end phase and the end of the game."""

import pytest

from domain.games.battle import BattleOfTheGenerals
from domain.table.testing.scenarios import dealt
from tests.domain.games.battle.camp import camp, card, pass_to, why_not

SEVEN = ["wild_boar"] * 4 + ["grave_hound"] * 3
BOAR = card("wild_boar", "t1")


def test_the_rulebooks_gold_example_has_3_then_spends_2_then_has_4():
    table = camp({"gold": 2, "gold_max": 2, "hand": ["wild_boar"]}, phase="draw", turn=1)

    assert table.counter("gold", 0) == 3
    assert table.play("deploy wild_boar front").counter("gold", 0) == 1
    assert pass_to(table, "deploy", 1).counter("gold", 0) == 1
    assert pass_to(table, "deploy").counter("gold", 0) == 4


@pytest.mark.parametrize(
    ("plain", "gold"),
    [([], 10), (["ore_miner"], 11), (["ore_miner"] * 2, 12), (["gold_mine", "midas_pact"], 13)],
)
def test_only_producers_and_income_take_gold_past_10(plain, gold):
    table = camp({"gold_max": 10, "plain": plain}, {"plain": ["market_town"]}, phase="draw")

    assert (table.counter("gold", 0), table.counter("gold_max", 0)) == (gold, 10)


@pytest.mark.parametrize("kind", ["ore_miner", "market_town"])
def test_nothing_is_produced_on_arrival(kind):
    assert camp({"hand": [kind]}).play(f"deploy {kind} plain").counter("gold", 0) == 8


def test_the_phases_come_in_order_and_never_go_back():
    table = camp({"hand": ["wild_boar"]}, {"hand": ["fireball"]}).play("pass")

    assert why_not(table, "deploy wild_boar plain") == "that is not a move of the Movement phase"
    assert table.phase == "move"
    assert [(table.play("pass").phase, *table.to_act) for _ in range(4)] == [
        ("attack", 0),
        ("end_window", 1),
        ("end", 0),
        ("deploy", 1),
    ]


@pytest.mark.parametrize(
    ("kind", "turn", "lines"),
    [
        ("wild_boar", 1, "back front plain"),
        ("wild_boar", 2, "back front plain"),
        ("wild_boar", 3, "plain"),
        ("battering_ram", 1, "back front plain"),
        ("battering_ram", 3, "plain"),
        ("tunnel_sapper", 3, "back front plain"),
        ("market_town", 1, "plain"),
        ("midas_pact", 1, "plain"),
    ],
)
def test_where_a_card_may_arrive(kind, turn, lines):
    moves = camp({"hand": [kind]}, turn=turn).moves("deploy")

    assert sorted(moves) == [f"deploy {kind} {line}" for line in lines.split()]


@pytest.mark.parametrize(
    ("side", "move", "rule"),
    [
        ({"hand": ["wild_boar"], "gold": 1}, "deploy wild_boar plain", "costs 2 gold; you have 1"),
        ({}, "deploy wild_boar plain", "you hold no Wild Boar"),
        ({"hand": ["wild_boar"]}, "deploy wild_boar front", "arrives on the plain"),
        ({"hand": ["gold_mine"]}, "deploy gold_mine back", "always go on the plain"),
        ({"hand": ["oak_shield"]}, "deploy oak_shield plain", "equip a unit with it"),
        ({"hand": ["fireball"]}, "deploy fireball plain", "cast it"),
        ({"hand": ["pikeman"], "plain": [*SEVEN[1:], "midas_pact"]}, "deploy pikeman plain", "full"),
        ({"hand": ["gold_mine"], "plain": SEVEN}, "deploy gold_mine plain", "full"),
        ({"hand": ["tunnel_sapper"], "back": SEVEN[1:]}, "deploy tunnel_sapper back", "full"),
    ],
)
def test_a_refused_deployment_names_its_rule(side, move, rule):
    assert rule in why_not(camp(side), move)


def test_a_new_unit_waits_until_its_owners_next_turn():
    table = camp({"hand": ["wild_boar"]}, turn=1).play("deploy wild_boar front", "pass")

    assert "must wait a turn" in why_not(table, f"move {table.tag('wild_boar')} back")
    assert table.play("pass").moves() == ["pass"]
    assert len(pass_to(table, "move").moves("move")) == 2


def test_a_hasty_unit_moves_and_attacks_on_arrival():
    table = camp({"hand": ["hill_raider"]}).play("deploy hill_raider plain", "pass")
    raider = table.tag("hill_raider")

    table.play(f"move {raider} front", "pass", "attack general", f"add_attacker {raider}", "fight")

    assert table.counter("life", 1) == 16


def test_a_unit_moves_once_a_turn_for_free_to_any_own_line():
    table = camp({"plain": [BOAR]}, phase="move").play("move t1 front")

    assert (table.kinds("front", 0), table.counter("gold", 0)) == (["wild_boar"], 10)
    assert "has moved this turn" in why_not(table, "move t1 back")
    assert "move t1 plain" in pass_to(table, "move").moves()


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("move t1 front", "full"),
        ("move t1 plain", "already"),
        ("move t2 back", "your Gold Mine is not a unit"),
        ("move t3 back", "your Midas Pact is not a unit"),
        ("move t4 plain", "your Iron Regent is not a unit"),
        ("move t5 back", "not yours"),
        ("move t99 back", "no card"),
    ],
)
def test_a_refused_move_names_its_rule(move, rule):
    plain = [card("pikeman", "t1"), card("gold_mine", "t2"), card("midas_pact", "t3")]
    mine = {"front": SEVEN, "back": [card("iron_regent", "t4")], "plain": plain}

    assert rule in why_not(camp(mine, {"front": [card("pikeman", "t5")]}, phase="move"), move)


def test_the_active_seat_alone_discards_down_to_7():
    theirs = {"hand": ["pikeman", "moss_bear", "fen_hydra"] * 3, "gold": 0}
    table = camp({"hand": [*SEVEN, "fireball", "ambush"]}, theirs, phase="end").play("pass")

    assert (table.pending, table.moves("pass")) == ({"to_discard": 2}, [])
    assert "you hold no" in why_not(table, "discard pikeman")
    table.play("discard fireball", "discard wild_boar")
    assert table.kinds("graveyard", 0) == ["fireball", "wild_boar"]
    assert (table.phase, table.to_act, len(table.kinds("hand", 1))) == ("deploy", [1], 10)


def test_only_its_owner_dismisses_an_enchantment_and_for_free():
    mine = {"plain": [card("battle_hymn", "t1"), card("gold_mine", "t2")]}
    table = camp(mine, {"plain": [card("midas_pact", "t3")]}, phase="end")

    assert table.moves("dismiss") == ["dismiss t1"]
    assert "enchantment of your own" in why_not(table, "dismiss t3")
    table.play("dismiss t1")
    assert (table.kinds("graveyard", 0), table.counter("gold", 0)) == (["battle_hymn"], 10)


def test_each_failed_draw_costs_one_life_more_and_the_graveyard_stays_put():
    table = camp({"reserve": [], "graveyard": ["wild_boar"]}, phase="draw")

    lives = [table.counter("life", 0)] + [pass_to(table, "deploy").counter("life", 0) for _ in range(2)]

    assert (lives, table.kinds("graveyard", 0)) == ([19, 17, 14], ["wild_boar"])


def test_no_draw_is_tried_once_the_general_has_fallen():
    table = camp({"reserve": [], "life": 1, "hand": ["war_council"]}).play("cast war_council")

    assert table.outcome.winners == (1,)
    assert sum("reserve is empty" in text for text in table.texts()) == 1


def test_an_idle_game_ends_on_the_first_seats_59th_turn():
    table = dealt(BattleOfTheGenerals)
    first = table.to_act[0]

    while not table.outcome:
        table.play(table.moves()[0] if table.phase == "discard" else "pass")

    assert (table.last.table.flow.turn, table.outcome.winners) == (2 * 59 - 1, (1 - first,))


@pytest.mark.parametrize(("lives", "ranks"), [((3, 3), (1, 1)), ((4, 3), (1, 2)), ((2, 4), (2, 1))])
def test_a_fall_ends_the_game_at_once_and_two_falls_draw_it(lives, ranks):
    table = camp({"life": lives[0], "hand": ["blood_moon"], "reserve": []}, {"life": lives[1]})

    assert table.play("cast blood_moon").outcome.ranks == ranks
