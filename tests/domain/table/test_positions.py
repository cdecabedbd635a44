import pytest

from domain.shared.refusal import Code, Refusal
from domain.table.referee import Referee
from domain.table.testing import scenario
from tests.games.odd_one_out import OddOneOut


def test_fixed_dice_come_first_and_draw_no_chance():
    game = scenario(OddOneOut, phase="scoring", dice=[4]).play("roll")

    assert game.counter("points", 0) == 4
    assert game.last.draws == []


def test_names_are_read_as_people_type_them():
    game = scenario(OddOneOut, shared={" Pile ": [" GOLD", "copper"]}, phase="Scoring")

    assert game.kinds("pile") == ["gold", "copper"]


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"toAct": 3}, "seats are 0 to 2"),
        ({"phase": "lunch"}, "choose choosing or scoring"),
        ({"zones": [{"name": "attic"}]}, "unknown zone 'attic'"),
        ({"zones": [{"name": "pile", "seat": 0}]}, "is shared"),
        ({"zones": [{"name": "prizes"}]}, "needs a seat"),
        ({"zones": [{"name": "pile"}, {"name": "pile"}]}, "listed twice"),
        ({"zones": [{"name": "pile", "pieces": ["fist"]}]}, "unknown kind 'fist'"),
        ({"zones": [{"name": "pile", "pieces": [{"kind": "gold", "tag": "t1"}]}]}, "no tag"),
        ({"counters": [{"name": "points", "seat": 0, "value": -1}]}, "runs from 0"),
        ({"dice": [0]}, "dice.0"),
        ({"to_act": 1}, "toAct"),
        ([], "JSON object"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(position, cause):
    with pytest.raises(Refusal, match=cause) as refusal:
        Referee(OddOneOut(), 3).start(b"key", position=position)

    assert refusal.value.code is Code.INVALID_INPUT
