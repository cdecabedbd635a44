"""The board holds the whole inventory, joined and placed as the rules need."""

from collections import Counter
from itertools import combinations
from math import dist

import pytest

from bench.draw_dede_board import PICTURE, draw
from domain.games.dede.board import COLOURS, OF_KIND, SQUARE_TEXTS, SQUARES, STEPS_TO_DOOR

KINDS_BY_COUNT = {
    54: "die",
    20: "chance",
    18: "creature_control",
    17: "death",
    16: "nature",
    15: "egg",
    14: "fork",
    10: "teleport",
    8: "move_bonus combat_bonus treasure dragon_nest",
    6: "egg_multi power_dragon",
    5: "happiness",
    4: "death_control spider_control mushroom_control magic",
    3: "snake_control teleport_control sleep fork_control trap healer replay multi_dice multi_pawn",
    2: "mega_chance shortcut_control",
    1: "sleep_control crossroads call precision prison bridge vision peace alliance door door_control key eye "
    "storm balance extinction creator",
}
TAILS = ["tail_1", "tail_2", "tail_3", "tail_4"]
REGIONS_BY_SIZE = {
    30: "belly",
    22: "back",
    20: "curved_leg",
    18: "upper_horn lower_horn",
    16: "hind_leg_1 hind_leg_2 front_leg lower_jaw",
    12: " ".join(TAILS),
    8: "head nests",
    7: "horn_shortcut",
    6: "shortcut_a shortcut_b shortcut_c upper_jaw",
    4: "neck brow",
    1: "crossroads eye",
}
JOINS = """
    crossroads-back_1 crossroads-belly_1 back_22-neck_1 belly_30-neck_1 neck_4-head_1
    back_5-shortcut_a_1 shortcut_a_6-back_18 belly_3-shortcut_b_1 shortcut_b_6-belly_15
    belly_17-shortcut_c_1 shortcut_c_6-back_21 belly_8-hind_leg_1_1 belly_8-hind_leg_2_1
    belly_23-front_leg_1 belly_23-curved_leg_1 head_2-upper_horn_1 head_2-lower_horn_1
    lower_horn_4-horn_shortcut_1 horn_shortcut_7-lower_horn_16 head_5-brow_1 brow_4-nests_1 nests_8-nests_1
    head_8-upper_jaw_1 head_8-lower_jaw_1
"""


def spread(table):
    return {name: count for count, names in table.items() for name in names.split()}


def within(*regions):
    return [square for square in SQUARES.values() if square.region in regions]


def regions_of(kind):
    return [square.region for square in OF_KIND[kind]]


def steps_from(start, allowed=lambda square: True):
    steps, frontier = {start: 0}, [start]
    for key in frontier:
        for other in SQUARES[key].exits:
            if other not in steps and allowed(SQUARES[other]):
                steps[other] = steps[key] + 1
                frontier.append(other)
    return steps


def test_every_kind_has_its_count_and_its_text():
    assert (len(SQUARES), len(OF_KIND)) == (277, 47)
    assert {kind: len(squares) for kind, squares in OF_KIND.items()} == spread(KINDS_BY_COUNT)
    assert all(all(SQUARE_TEXTS[square.kind]) for square in SQUARES.values())


def test_dice_creatures_eggs_and_nests_are_all_there():
    dice = OF_KIND["die"]
    assert Counter(die.value for die in dice) == {4: 7, 6: 12, 8: 9, 10: 12, 12: 7, 20: 6, 30: 1}
    assert [die.value for die in dice if die.colour == "green"] == [4, 6, 6, 8, 8, 10, 10, 12, 20]
    species = Counter(square.species for square in OF_KIND["creature_control"] + OF_KIND["call"])
    assert species == {"unicorn": 6, "pegasus": 6, "centaur": 6, "chimera": 1}
    assert Counter(egg.colour for egg in OF_KIND["egg"]) == dict.fromkeys(COLOURS, 2) | {"brown": 1}
    assert tuple(nest.colour for nest in OF_KIND["dragon_nest"]) == COLOURS


@pytest.mark.parametrize(
    ("kinds", "values"),
    [
        ("move_bonus combat_bonus", [1, 1, 2, 2, 3, 3, 4, 5]),
        ("power_dragon", [1, 1, 2, 2, 3, 5]),
        ("spider_control", [1, 1, 2, 3]),
        ("mushroom_control death_control", [1, 2, 3, 4]),
        ("snake_control teleport_control", [1, 2, 3]),
        ("multi_dice multi_pawn", [2, 3, 4]),
        ("teleport", list(range(1, 11))),
    ],
)
def test_squares_with_a_value_come_in_order(kinds, values):
    for kind in kinds.split():
        assert [square.value for square in OF_KIND[kind]] == values


def test_regions_have_their_sizes_and_flags():
    assert Counter(square.region for square in SQUARES.values()) == spread(REGIONS_BY_SIZE)
    for square in SQUARES.values():
        assert (square.is_shortcut, square.in_tail) == ("shortcut" in square.region, square.region in TAILS)


def test_ways_run_both_ways_except_in_the_tail():
    sizes = spread(REGIONS_BY_SIZE)
    ways = {tuple(join.split("-")) for join in JOINS.split()}
    ways |= {(f"{name}_{n}", f"{name}_{n + 1}") for name, size in sizes.items() for n in range(1, size)}
    ways |= {(f"{tail}_12", "crossroads") for tail in TAILS} | {(f"nests_{n}", "eye") for n in range(1, 9)}
    ways |= {(end, start) for start, end in ways if not start.startswith("tail")}

    assert sorted((key, other) for key in SQUARES for other in SQUARES[key].exits) == sorted(ways)


def test_the_forks_are_the_junctions_outside_the_nests():
    junctions = {s for s in SQUARES.values() if len(s.exits) > 2 and s.region not in ("nests", "eye")}
    assert junctions == set(OF_KIND["fork"])


@pytest.mark.parametrize("tail", TAILS)
def test_the_door_is_53_steps_by_the_back_61_by_the_belly_and_47_by_shortcuts(tail):
    def steps(avoiding):
        return (
            1 + steps_from(f"{tail}_1", lambda s: not s.is_shortcut and s.region != avoiding)["upper_jaw_6"]
        )

    assert (steps("belly"), steps("back"), 1 + STEPS_TO_DOOR[f"{tail}_1"]) == (53, 61, 47)


def test_every_square_knows_its_distance_to_the_door():
    assert {key: steps_from(key)["upper_jaw_6"] for key in SQUARES} == STEPS_TO_DOOR


def test_the_door_needs_no_shortcut_trap_or_bridge():
    assert "upper_jaw_6" in steps_from(
        "tail_1_1", lambda s: not s.is_shortcut and s.kind not in ("trap", "bridge")
    )


@pytest.mark.parametrize("tail", TAILS)
def test_the_tail_branches_are_alike(tail):
    expected = "nature nature nature die4 egg_multi chance die6 egg nature treasure egg die6"
    assert [f"{square.kind}{square.value or ''}" for square in within(tail)] == expected.split()


def test_every_colour_finds_eggs_early():
    assert sorted(egg.colour for egg in OF_KIND["egg"] if egg.in_tail) == sorted(COLOURS)
    assert {egg.region for egg in OF_KIND["egg"] if not egg.in_tail} == {"back", "belly"}
    steps = steps_from("crossroads")
    assert [steps[egg.key] <= 6 for egg in OF_KIND["egg_multi"] if not egg.in_tail] == [True, True]


def test_the_main_ways_carry_only_small_dice_and_weak_bonuses():
    main = within("back", "belly", "neck", "head")
    assert Counter(square.value for square in main if square.kind == "die") == {4: 3, 6: 4, 8: 4, 10: 3}
    assert {s.value for s in main if s.kind in ("move_bonus", "combat_bonus", "power_dragon")} == {1}
    assert not any(square.species for square in main)


def test_the_d30_lies_between_two_deaths_in_the_horn_shortcut():
    d30 = OF_KIND["die"][-1]
    assert (d30.value, d30.region) == (30, "horn_shortcut")
    assert [SQUARES[key].kind for key in d30.exits] == ["death", "death"]


def test_landmarks_stand_on_their_squares():
    landmarks = {"back_11": "bridge", "back_15": "sleep", "belly_26": "sleep", "hind_leg_1_1": "prison"}
    landmarks |= {"upper_horn_18": "creator", "upper_jaw_6": "door", "lower_jaw_16": "call"}
    assert {key: SQUARES[key].kind for key in landmarks} == landmarks


@pytest.mark.parametrize(
    ("kinds", "regions"),
    [
        ("sleep", "back belly horn_shortcut"),
        ("peace", "shortcut_b"),
        ("trap", "back hind_leg_2 upper_horn"),
        ("shortcut_control", "hind_leg_2 lower_horn"),
        ("sleep_control vision door_control", "upper_horn"),
        ("alliance extinction", "curved_leg"),
        ("key storm", "horn_shortcut"),
        (
            "teleport",
            "belly back hind_leg_1 hind_leg_2 front_leg curved_leg lower_jaw upper_horn lower_horn neck",
        ),
    ],
)
def test_special_squares_lie_in_their_regions(kinds, regions):
    for kind in kinds.split():
        assert regions_of(kind) == regions.split()


def test_death_touches_no_death_fork_crossroads_or_door():
    neighbours = {SQUARES[key].kind for death in OF_KIND["death"] for key in death.exits}
    assert neighbours.isdisjoint({"death", "fork", "crossroads", "door"})


@pytest.mark.parametrize("kind", ["chance", "treasure", "happiness"])
def test_what_the_trials_ask_for_lies_near_the_door(kind):
    assert min(STEPS_TO_DOOR[square.key] for square in OF_KIND[kind]) <= 12


def test_traits_leave_out_what_does_not_apply():
    assert SQUARES["back_11"].traits == {"region": "back", "shortcut": False}
    assert SQUARES["back_1"].traits == {"region": "back", "shortcut": False, "value": 4, "colour": "green"}
    assert SQUARES["shortcut_a_5"].traits == {"region": "shortcut_a", "shortcut": True, "species": "unicorn"}


def test_squares_fit_the_canvas_without_overlapping():
    assert all(0 < square.x < 120 and 0 < square.y < 70 for square in SQUARES.values())
    pairs = combinations(SQUARES.values(), 2)
    assert [(a.key, b.key) for a, b in pairs if dist((a.x, a.y), (b.x, b.y)) < 1.75] == []


def test_the_committed_picture_is_up_to_date():
    assert PICTURE.read_text(encoding="utf-8") == draw(), "run: python -m bench.draw_dede_board"
