"""Death, snakes, teleports, the nests, the Eye and the storm."""

import pytest

from tests.domain.games.dede.visits import (
    CROSSROADS,
    approaching,
    before,
    beyond,
    chief,
    idle,
    may_move,
    nest,
    pawn,
    places,
    position,
    roll,
    side,
    square,
    stop,
    stops,
    tag_on,
    visiting,
)

DEATH, STORM, EYE, TARGET = square("death"), square("storm"), square("eye"), square("happiness")
FIRST, SECOND, THIRD = (square("teleport", number) for number in (1, 2, 3))


def storm(use, key):
    return side(pawn(STORM, storm=use, storm_square=key))


@pytest.mark.parametrize("kind", ["pawn", "chief"])
def test_death_sends_any_dragon_to_the_reserve(kind):
    game = visiting(DEATH, kind=kind)
    assert not places(game)
    assert len(game.kinds("reserve", 0)) == 4


@pytest.mark.parametrize(("number", "ends_on"), [(1, DEATH), (2, DEATH), (3, CROSSROADS)])
def test_three_death_controls_save_a_dragon(number, ends_on):
    control = square("death_control", number)
    assert places(visiting(DEATH, pawn(control))) == sorted([control, ends_on])


def test_the_third_death_control_does_not_save_its_holder():
    control = square("death_control", 3)
    assert not places(visiting(control, rivals=[side(pawn(control), gold=0)], kind="chief", dice=[3, 1]), 1)


@pytest.mark.parametrize(("face", "dies"), [(1, True), (2, False)])
def test_the_fourth_death_control_trips_a_passing_enemy_on_a_one(face, dies):
    game = approaching(DEATH, rivals=[side(pawn(square("death_control", 4)))], dice=[face])
    assert places(stop(game, beyond(DEATH))) == ([] if dies else [beyond(DEATH)])


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_bite_lasts_as_many_turns_as_the_snakes_number_despite_a_healer(turns):
    game = visiting(square("snake_control", turns), rivals=[side(pawn(TARGET), pawn(square("healer")))])
    game.play(f"choose {tag_on(game, TARGET, 1)}")
    for _ in range(turns):
        assert not may_move(game, TARGET)
        idle(idle(game))
    assert may_move(game, TARGET)


def test_a_bite_ends_when_the_snake_is_left():
    snake = square("snake_control", 3)
    game = visiting(snake, rivals=[side(pawn(TARGET))])
    idle(game.play(f"choose {tag_on(game, TARGET, 1)}"))
    assert may_move(stop(roll(game, snake), before(snake)), TARGET)


def test_snakes_spare_nature_the_crossroads_and_the_door():
    enemies = side(pawn(square("nature")), pawn(CROSSROADS), pawn(square("door")), chief(TARGET))
    game = visiting(square("snake_control"), rivals=[enemies])
    assert set(game.moves()) == {f"choose {game.tag('chief', 1)}", "pass"}


@pytest.mark.parametrize(("face", "expected"), [(2, [SECOND]), (1, [])])
def test_a_teleport_jumps_once_and_kills_on_its_own_number(face, expected):
    assert places(visiting(FIRST, dice=[face, 3])) == expected


def test_a_teleported_unit_attacks_an_enemy():
    game = visiting(FIRST, rivals=[side(pawn(SECOND), gold=0)], dice=[2, 3, 1])
    assert (places(game), places(game, 1)) == ([SECOND], [])


def test_a_unit_stays_when_a_friend_holds_the_destination():
    assert places(visiting(FIRST, pawn(SECOND), dice=[2])) == sorted([FIRST, SECOND])


def test_a_unit_stays_when_it_may_not_attack_the_destination():
    assert places(visiting(FIRST, rivals=[side(pawn(SECOND), pawn(square("peace")))], dice=[2])) == [FIRST]


def test_the_first_teleport_control_makes_its_own_number_harmless():
    assert FIRST in places(visiting(FIRST, pawn(square("teleport_control", 1)), dice=[1]))


def test_the_second_teleport_control_picks_one_of_two_rolls():
    game = visiting(FIRST, pawn(square("teleport_control", 2)), dice=[2, 3])
    assert set(game.moves()) == {f"choose {SECOND}", f"choose {THIRD}"}
    assert THIRD in places(game.play(f"choose {THIRD}"))


def test_the_third_teleport_control_picks_any_other():
    game = visiting(FIRST, pawn(square("teleport_control", 3)))
    assert set(game.moves()) == {f"choose {square('teleport', number)}" for number in range(2, 11)}


@pytest.mark.parametrize(
    ("kind", "key", "survives"),
    [
        ("chief", nest("black"), True),
        ("pawn", nest("black"), False),
        ("chief", nest("green"), False),
        ("chief", EYE, True),
        ("pawn", EYE, False),
    ],
)
def test_the_nests_and_the_eye_eliminate_all_but_the_right_chief(kind, key, survives):
    assert visiting(key, pawn(CROSSROADS), kind=kind).kinds("eliminated", 0) == ([] if survives else [kind])


def test_chiefs_fight_for_the_eye():
    game = visiting(EYE, kind="chief", rivals=[side(chief(EYE), gold=0)], dice=[3, 1])
    assert (places(game), places(game, 1)) == ([EYE], [])


def test_peace_keeps_even_a_pawn_off_the_eye():
    game = approaching(EYE, rivals=[side(chief(EYE), pawn(square("peace")))])
    assert "Peace" in game.attempt(f"stop {EYE}").message


@pytest.mark.parametrize(("earlier", "bonuses"), [(0, [2]), (1, [3]), (2, [4]), (3, [5]), (4, [])])
def test_the_first_four_exits_under_a_nesting_chief_leave_a_bonus(earlier, bonuses):
    own = side(chief(nest("black")), pawn(square("door")), pawn(square("key")), nest_exits=earlier)
    game = position(own, side(), phase="start")
    assert game.counter("exits", 0) == 1
    assert game.kinds("bonuses", 0) == [f"exit_bonus_{size}" for size in bonuses]


@pytest.mark.parametrize(
    ("boon", "gold", "hand", "steps"), [("gold", 3, [], 1), ("card", 2, ["fury"], 1), ("power", 2, [], 4)]
)
def test_the_eye_gives_one_boon_a_turn(boon, gold, hand, steps):
    game = position(
        side(chief(EYE), pawn(TARGET)), side(), shared={"deck": ["fury"]}, phase="start", dice=[1]
    )
    roll(game.play(f"choose {boon}"), TARGET)
    assert (game.counter("gold", 0), game.kinds("hand", 0), game.pending["steps"]) == (gold, hand, steps)


@pytest.mark.parametrize(("use", "left"), [("lightning", []), ("gust", [CROSSROADS]), ("headwind", [TARGET])])
def test_a_storm_strikes_the_occupant_and_later_enemies(use, left):
    assert (
        places(visiting(STORM, rivals=[side(pawn(TARGET))]).play(f"choose {use}", f"choose {TARGET}"), 1)
        == left
    )
    assert places(visiting(TARGET, rivals=[storm(use, TARGET)])) == left


def test_a_headwind_halts_an_enemy_despite_sleep_control():
    reach = stops(approaching(DEATH, pawn(square("sleep_control")), rivals=[storm("headwind", DEATH)]))
    assert DEATH in reach
    assert beyond(DEATH) not in reach


def test_a_storm_spares_its_holders_later_arrivals():
    assert TARGET in places(visiting(TARGET, *storm("lightning", TARGET)["board"]))


def test_a_storm_ends_when_its_square_is_left():
    game = position(storm("lightning", TARGET), side(pawn(before(TARGET))))
    stop(roll(game, STORM), before(STORM))
    assert places(stop(roll(game, before(TARGET)), TARGET), 1) == [TARGET]


@pytest.mark.parametrize(
    "kind", ["nature", "crossroads", "door", "storm", "sleep", "bridge", "prison", "trap"]
)
def test_some_squares_are_sheltered_from_the_storm(kind):
    game = visiting(STORM).play("choose gust")
    assert "not in the tail" in game.attempt(f"choose {square(kind)}").message
