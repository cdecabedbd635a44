"""Every name that can be stored is held by a pinned match, and every name that one holds is still declared.

When this fails for a new name, `python -m tests.pinning` adds the fixtures. When it fails for a name that is
no longer declared, stored matches are broken: give the name back.
"""

from functools import cache

import pytest

from tests.support.declared_names import MATCH_OUTCOMES, declared_by_game, declared_by_match
from tests.support.pinned import (
    every_shipped_version,
    folder_of,
    pinned_records,
    read_unfinished,
    record_lines,
    stored_entries,
    unfinished_matches,
)
from tests.support.stored_names import game_names, match_names, stopping_names

A_BASE = "only its subclasses are used"
NO_DICE = "every game has this fact, but this one rolls no dice"
EMPTIED = "cards pass through it within one move, so no change ever names it"
BEFORE_ANY_DECISION = "it opens a turn, and neither it nor a step ahead of it asks for a decision"
AFTER_EVERY_DECISION = "it is scheduled as a turn ends, and no step ahead of it asks for a decision"

NEVER_STORED = {
    "battle": {
        "fact _about_acard": A_BASE,
        "fact die_rolled": NO_DICE,
        "step _in_combat": A_BASE,
        "step draw_phase": "it is scheduled first of its turn, and so runs at once",
    },
    "dede": {
        "fact _about_aunit": A_BASE,
        "step choice": A_BASE,
        "step offer": A_BASE,
        "step waking": "it is scheduled first of its turn, and so runs at once",
        "zone revealed": EMPTIED,
    },
    "dragons": {
        "fact die_rolled": NO_DICE,
        "step refill": AFTER_EVERY_DECISION,
        "step explore": AFTER_EVERY_DECISION,
        "step pass_the_turn": AFTER_EVERY_DECISION,
        "zone storm": EMPTIED,
    },
    "duel": {
        "fact die_rolled": NO_DICE,
        "step draw_for_turn": BEFORE_ANY_DECISION,
        "step creature_damage": BEFORE_ANY_DECISION,
        "step gain_actions": BEFORE_ANY_DECISION,
    },
}
"""Each with its reason. A name stands for its fields too."""

ONLY_FROM_A_POSITION = {
    "battle": {
        "mark abilities": "every card that grants an ability grants it for one turn",
        "mark turn_life": "no card grants life for one turn",
    }
}

each_game = pytest.mark.parametrize("game", every_shipped_version(), ids=folder_of)


@cache
def records():
    return [record_lines(path)[1:] for path in pinned_records("*")]


@cache
def unfinished():
    return [stored_entries(read_unfinished(path)) for path in unfinished_matches()]


def of_game(game, matches):
    rules = game.id, game.rules_version
    return [entries for entries in matches if (entries[0]["game"], entries[0]["rules_version"]) == rules]


def held(names_in, matches):
    return {name for entries in matches for name in names_in(entries)}


def storable(game):
    return {name for name in declared_by_game(game) if name.split(".")[0] not in NEVER_STORED[game.id]}


def assert_same(declared, pinned):
    problems = [f"no fixture holds: {name}" for name in sorted(declared - pinned)]
    problems += [f"a fixture holds what is not declared: {name}" for name in sorted(pinned - declared)]
    assert not problems, "\n".join(problems)


@each_game
def test_the_records_hold_all_that_a_game_can_store_and_nothing_else(game):
    assert_same(storable(game), held(game_names, of_game(game, records())) - MATCH_OUTCOMES)


@each_game
def test_dealt_matches_hold_all_but_what_takes_a_position(game):
    dealt = [entries for entries in of_game(game, records()) if "position" not in entries[0]]

    assert storable(game) - held(game_names, dealt) == set(ONLY_FROM_A_POSITION.get(game.id, ()))


@each_game
def test_what_is_said_never_to_be_stored_is_in_no_fixture(game):
    pinned = held(game_names, of_game(game, [*records(), *unfinished()]))

    assert pinned & set(NEVER_STORED[game.id]) == set()


def test_the_records_hold_all_that_a_match_can_store_and_nothing_else():
    assert_same(declared_by_match(), held(match_names, records()))


def test_the_records_hold_every_way_to_end_a_match_early():
    assert MATCH_OUTCOMES - held(game_names, records()) == set()


@each_game
def test_a_match_is_stopped_inside_every_step_that_can_wait(game):
    def steps(names):
        return {name for name in names if name.startswith(("step ", "deciding "))}

    assert_same(steps(storable(game)), steps(held(stopping_names, of_game(game, unfinished()))))


def test_a_match_is_stopped_in_every_status_and_in_each_stage_of_a_dispute():
    statuses = {name for name in declared_by_match() if name.startswith("status ")}

    assert {*statuses, "dispute OPEN", "dispute REFERRED"} - held(stopping_names, unfinished()) == set()
