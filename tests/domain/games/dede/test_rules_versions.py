"""Each case that the two versions of the rules decide differently."""

import pytest

from domain.games.dede.board import OF_KIND
from domain.games.dede.content.questions import QUESTIONS
from ludolog.kit import Refusal
from tests.domain.games.dede.lair import chief, dice_offered, go, lair, pawn, square, standing, tag_on, unit
from tests.domain.games.dede.visits import approaching, before, places, position, side, stop, visiting
from tests.domain.games.dede.visits import square as landing_place

TELEPORT = landing_place("teleport")
OTHER_TELEPORT = next(each for each in OF_KIND["teleport"] if each.key != TELEPORT)


def by_version(first, second):
    return pytest.mark.parametrize(("version", "expected"), [(1, first), (2, second)])


def storm_on(key, use="lightning"):
    return side(pawn(square("storm"), storm=use, storm_square=key))


def with_moves_to_spare(*units, dragons, **settings):
    """It may play several dragons, and its Chief holds an egg."""
    return lair([pawn("hind_leg_2_10"), chief("back_2"), *units], dragons=dragons, dice=[1], **settings)


@by_version(True, False)
def test_a_dragon_that_dies_by_its_move_is_not_born_again_in_that_turn(version, expected):
    game = go(with_moves_to_spare(pawn("back_9"), dragons=3, rules_version=version), "back_9", "back_10")

    assert game.kinds("reserve", 0) == ["pawn"] and dice_offered(game)
    assert bool(game.moves("birth")) == expected


def test_it_is_refused_with_the_rule_and_may_be_born_in_the_next_turn():
    game = go(with_moves_to_spare(pawn("back_9"), dragons=3), "back_9", "back_10")
    assert "has been played in this turn" in game.attempt("birth pawn tail_1 d3").message

    game.play("end_turn")
    while game.to_act != [0]:
        game.play(game.moves()[0])

    assert game.moves("birth")


def test_another_dragon_of_its_kind_may_still_be_born():
    game = go(with_moves_to_spare(pawn("back_9"), dragons=4), "back_9", "back_10")

    assert game.moves("birth")


def test_nor_is_one_played_twice_by_being_eliminated_and_recovered():
    eye = square("eye")
    game = with_moves_to_spare(pawn(before(eye)), dragons=3, own={"hand": ["resurrection"]})

    go(game, before(eye), eye).play("play_card resurrection pawn")

    assert (game.kinds("reserve", 0), game.moves("birth")) == (["pawn"], [])


@by_version(
    {"lightning": [OTHER_TELEPORT.key], "gust": [OTHER_TELEPORT.key]},
    {"lightning": [], "gust": ["crossroads"]},
)
@pytest.mark.parametrize("use", ["lightning", "gust"])
def test_a_storm_strikes_a_unit_that_teleports_into_it(version, expected, use):
    rivals = [storm_on(OTHER_TELEPORT.key, use)]

    game = visiting(TELEPORT, rivals=rivals, dice=[OTHER_TELEPORT.value], rules_version=version)

    assert places(game) == expected[use]


@by_version(True, False)
def test_a_storm_strikes_a_unit_that_hops_into_it(version, expected):
    start = landing_place("chance")
    target = next(each.key for each in OF_KIND["chance"] if each.key != start and not each.in_tail)
    settings = {"own": {"commands": ["command_16"]}, "shared": {"deck": ["purse"]}, "rules_version": version}

    game = visiting(start, rivals=[storm_on(target)], **settings).play(f"choose {target}")

    assert (target in places(game)) == expected


@by_version(True, False)
def test_a_storm_strikes_a_dragon_that_is_swapped_into_it(version, expected):
    target = square("precision")
    keeper = side(*storm_on(target)["board"], pawn(target))
    game = visiting(landing_place("magic"), rivals=[keeper, side(pawn("belly_1"))], rules_version=version)

    game.play(f"choose {tag_on(game, target, seat=1)}", f"choose {tag_on(game, 'belly_1', seat=2)}")

    assert (places(game, 2) == [target]) == expected


@by_version(([10], "move_lost"), ([], "unit_spared"))
def test_a_chimera_that_draws_vertigo_rolls_nothing(version, expected):
    chance = next(each.key for each in OF_KIND["chance"] if not each.in_tail and before(each.key))
    units = pawn(square("call")), unit("chimera", before(chance), home=square("call"))
    game = lair(units, phase="creatures", shared={"deck": ["vertigo"]}, rules_version=version)

    game.play(f"advance {tag_on(game, before(chance))}", f"stop {chance}")

    faces, fact = expected
    assert [each["faces"] for each in game.facts("die_rolled")] == faces
    assert game.facts(fact) and ("chimera", chance) in standing(game)


@by_version("perseverance", "be_cool")
def test_three_failures_open_the_door_only_under_version_1(version, expected):
    game = position(
        side(pawn(square("door")), door_failures=3), side(), phase="start", dice=[5], rules_version=version
    )

    assert [fact["trial"] for fact in game.facts("trial_ended")] == [expected]


def test_a_position_cannot_have_more_failures_than_its_rules_allow():
    with pytest.raises(Refusal, match="at most 3"):
        position(side(door_failures=4), side(), rules_version=1)


@by_version(QUESTIONS["alliance"], "alliance")
def test_a_question_is_stored_as_english_only_under_version_1(version, expected):
    alliance = landing_place("alliance")

    game = stop(approaching(alliance, rivals=[side(), side()], rules_version=version), alliance)

    assert game.pending == {"question": expected}
