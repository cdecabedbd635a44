"""The deal, set-up positions, and what each viewer is kept from knowing."""

from collections import Counter

import pytest

from domain.games.battle import BattleOfTheGenerals
from domain.games.battle.pool import POOL
from domain.shared.refusal import Code, Refusal
from domain.table.testing.scenarios import dealt
from domain.table.visibility import SPECTATOR, Viewer
from tests.domain.games.battle.camp import camp, card, pass_to

EVERYONE = (Viewer(0), Viewer(1), SPECTATOR)


def test_each_seat_has_60_cards_of_one_pool_of_332():
    table = dealt(BattleOfTheGenerals)
    armies = [table.kinds("hand", seat) + table.kinds("reserve", seat) for seat in (0, 1)]

    assert [len(armies[0]), len(armies[1]), len(table.kinds("unused"))] == [60, 60, 212]
    assert Counter(armies[0] + armies[1] + table.kinds("unused")) == {k: c.copies for k, c in POOL.items()}


@pytest.mark.parametrize(("version", "gold"), [(1, 3), (2, 4)])
def test_both_seats_start_with_7_cards_and_2_gold_and_play_a_full_draw_phase(version, gold):
    table = dealt(BattleOfTheGenerals, rules_version=version)
    second = 1 - table.to_act[0]

    def holdings(seat):
        return len(table.kinds("hand", seat)), table.counter("gold", seat), table.counter("life", seat)

    assert (holdings(1 - second), holdings(second)) == ((8, 3, 20), (7, 2, 20))
    pass_to(table, "discard", 1 - second).play(table.moves()[0])
    assert holdings(second) == (8, gold, 20)


def test_the_second_seats_war_chest_pays_one_gold_in_each_of_its_first_five_turns():
    table = dealt(BattleOfTheGenerals)
    first, extra = table.to_act[0], {}

    while (turn := table.game.table.turn) < 14:
        army = table.game.active
        extra[turn] = army.seat == first, army.gold - army.gold_max
        table.play("pass" if "pass" in table.moves() else table.moves()[0])

    assert [gold for is_first, gold in extra.values() if is_first] == [0] * 7
    assert [gold for is_first, gold in extra.values() if not is_first] == [1, 1, 1, 1, 1, 0]


def test_either_seat_may_go_first():
    assert {dealt(BattleOfTheGenerals, seed=seed).to_act[0] for seed in range(12)} == {0, 1}


def test_both_seats_may_pick_the_same_general():
    table = dealt(BattleOfTheGenerals, seat_options=[{"general": "gloam_queen"}] * 2)

    assert table.kinds("back", 0) == table.kinds("back", 1) == ["gloam_queen"]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"seat_options": [{"general": "wild_boar"}, {}]}, "general"),
        ({"seat_options": [{"banner": "red"}, {}]}, "banner"),
        ({"options": {"life": 30}}, "life"),
        ({"seats": 3}, "2"),
    ],
)
def test_impossible_options_are_refused(given, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        dealt(BattleOfTheGenerals, **given)

    assert refused.value.code is Code.INVALID_INPUT


@pytest.mark.parametrize(
    ("side", "cause"),
    [
        ({"front": ["iron_regent"]}, "one general, on their back line"),
        ({"back": ["iron_regent", "gloam_queen"]}, "one general"),
        ({"front": ["wild_boar", "grave_hound"] * 4}, "7 squares"),
        ({"back": ["wild_boar"] * 4 + ["grave_hound"] * 3}, "general takes one"),
        ({"front": ["battle_hymn"]}, "stays on the plain"),
        ({"front": ["fireball"]}, "fireball"),
        ({"hand": ["skeleton"]}, "skeleton"),
        ({"hand": ["wild_boar"] * 5}, "wild_boar"),
        ({"items": ["short_sword"]}, "bearer"),
        ({"front": [card("trebuchet", "t1")], "items": [card("oak_shield", "t2", bearer="t1")]}, "weapon"),
        ({"front": [card("wild_boar", "t1", damage=2)]}, "no life left"),
        ({"front": [card("wild_boar", "t1", damage=-1)]}, "negative"),
        ({"front": [card("wild_boar", "t1", abilities=["flying"])]}, "never gained"),
        ({"plain": [card("gold_mine", "t1", poisoned=True)]}, "not a unit"),
        ({"life": 0}, "life runs from 1 to 20"),
        ({"life": 21}, "life runs from 1 to 20"),
        ({"gold_max": 11}, "gold_max runs from 0 to 10"),
    ],
)
def test_impossible_positions_are_refused(side, cause):
    with pytest.raises(Refusal, match=f"impossible position: .*{cause}"):
        camp(side)


def test_a_hand_is_seen_by_its_owner_and_the_piles_by_nobody():
    table = dealt(BattleOfTheGenerals)

    assert [table.visible(viewer, "hand", 0) for viewer in EVERYONE] == [table.kinds("hand", 0), [], []]
    for pile in [("reserve", 0), ("reserve", 1), ("unused",)]:
        assert [table.visible(viewer, *pile) for viewer in EVERYONE] == [[], [], []]


def test_a_draw_is_named_to_its_owner_alone():
    table = camp({"reserve": ["fen_hydra"]}, phase="draw")

    assert ["Fen Hydra" in " ".join(table.texts(viewer)) for viewer in EVERYONE] == [True, False, False]
    assert "Seat 0 draws 1 card." in table.texts(SPECTATOR)


def test_the_lines_items_and_graveyards_are_public():
    table = camp({"front": [card("wild_boar", "t1")], "hand": ["oak_shield", "knighthood"]})

    table.play("equip oak_shield t1", "cast knighthood t1")

    seen = [table.visible(SPECTATOR, zone, 0) for zone in ("front", "items", "graveyard")]
    assert seen == [["wild_boar"], ["oak_shield"], ["knighthood"]]


@pytest.mark.parametrize(
    ("theirs", "phase"),
    [
        ({"hand": ["lightning_bolt"]}, "end_window"),
        ({"hand": ["fen_hydra"], "gold": 1}, "end_window"),
        ({"hand": ["lightning_bolt"], "gold": 0}, "end"),
        ({"hand": []}, "end"),
    ],
)
def test_whether_a_window_opens_depends_only_on_what_is_public(theirs, phase):
    assert camp({}, theirs, phase="attack").play("pass").phase == phase


def test_the_waiting_seat_has_no_moves():
    table = camp({"hand": ["wild_boar"]}, {"hand": ["lightning_bolt"]})

    assert table.moves(seat=1) == []
    assert table.attempt("pass", seat=1).code is Code.NOT_YOUR_TURN
