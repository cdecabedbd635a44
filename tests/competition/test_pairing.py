"""The pairing rules, over whole tournaments with seeded results, late entries and drops."""

from collections import Counter
from functools import cache
from itertools import combinations, pairwise

import pytest

from domain.tournament.commands import Format
from domain.tournament.pairing.field import repeats_in
from domain.tournament.pairing.round_robin import round_robin_round, rounds_in_a_cycle
from domain.tournament.pairing.swiss import swiss_round, table_sizes
from domain.tournament.standings import Result, standings
from tests.support.simulated_tournaments import swiss_rounds

FIELDS = range(2, 65)


def can_avoid_repeats(field):
    """By trying every way, with a bye only for those who have had the fewest."""
    fewest = min(each.byes for each in field.entrants)

    @cache
    def can_pair(rest, has_a_bye):
        if not rest:
            return True
        first, *others = rest
        if has_a_bye and field.entrants[first].byes == fewest and can_pair(tuple(others), False):
            return True
        strangers = (other for other in others if field.entrants[other].id not in field.entrants[first].met)
        return any(
            can_pair(tuple(each for each in others if each != other), has_a_bye) for other in strangers
        )

    return can_pair(tuple(range(len(field.entrants))), len(field.entrants) % 2 == 1)


def assert_sound(field, pairing):
    placed = [*pairing.byes, *(player for table in pairing.tables for player in table)]
    assert sorted(placed) == sorted(each.id for each in field.entrants)
    by_id = {each.id: each for each in field.entrants}
    for resting in pairing.byes:
        assert all(by_id[resting].byes <= each.byes for each in field.entrants if each.id not in pairing.byes)
    for table in pairing.tables:
        assert field.fewest_seats <= len(table) <= field.seats
        assert by_id[table[0]].lead == min(by_id[player].lead for player in table)


@pytest.mark.parametrize("players", FIELDS)
def test_a_swiss_of_pairs_keeps_every_rule(players):
    leads = Counter()
    for field, pairing in swiss_rounds(players, rounds=min(players + 1, 9), churn=players % 3 == 0):
        assert_sound(field, pairing)
        assert len(pairing.byes) == len(field.entrants) % 2
        assert not (repeats_in(field, pairing) and can_avoid_repeats(field))
        for first, second in pairing.tables:
            leads.update({first: 1, second: -1})
        assert max(map(abs, leads.values())) <= (2 if players >= 16 else 3)


@pytest.mark.parametrize("players", FIELDS[2::3])
def test_no_two_tables_could_trade_players_for_closer_scores_at_no_other_cost(players):
    for field, pairing in swiss_rounds(players, rounds=5):
        by_id = {each.id: each for each in field.entrants}
        for one, other in combinations([[by_id[player] for player in table] for table in pairing.tables], 2):
            for a, b, c, d in ((one[0], other[0], one[1], other[1]), (one[0], other[1], one[1], other[0])):
                if all(y.id not in x.met and x.lead * y.lead < 1 for x, y in ((a, b), (c, d))):
                    gaps = [(x.points - y.points) ** 2 for x, y in (one, other, (a, b), (c, d))]
                    is_forced = any(y.id in x.met or x.lead * y.lead >= 1 for x, y in (one, other))
                    assert not is_forced
                    assert sum(gaps[:2]) <= sum(gaps[2:])


@pytest.mark.parametrize("players", FIELDS)
def test_larger_tables_seat_everyone_and_have_no_repeats_where_there_is_room(players):
    seats, fewest = 3 + players % 3, 2 + (players % 4 == 1)
    for number, (field, pairing) in enumerate(
        swiss_rounds(players, 3, seats, fewest, churn=players % 5 == 0), 1
    ):
        assert_sound(field, pairing)
        if len(pairing.tables) >= seats + number:
            assert repeats_in(field, pairing) == 0


@pytest.mark.parametrize("seed", range(10))
def test_nine_players_at_tables_of_three_meet_everyone_once_in_four_rounds(seed):
    assert [repeats_in(field, pairing) for field, pairing in swiss_rounds(9, 4, seats=3, seed=seed)] == [
        0
    ] * 4


def test_a_large_field_is_paired_far_apart_only_to_avoid_a_repeat():
    ((field, _),) = swiss_rounds(150, rounds=1)
    ranked = [each._replace(points=-number) for number, each in enumerate(field.entrants)]
    for other in ranked[1:-1]:
        ranked[0].met[other.id] = other.met[ranked[0].id] = 1

    pairing = swiss_round(field._replace(entrants=ranked))

    assert {ranked[0].id, ranked[-1].id} in map(set, pairing.tables)


def test_the_same_field_is_always_paired_alike():
    for seats in (2, 3):
        assert all(swiss_round(field) == pairing for field, pairing in swiss_rounds(11, 3, seats))


@pytest.mark.parametrize(
    ("players", "seats", "fewest", "sizes"),
    [(8, 3, 2, [3, 3, 2]), (4, 3, 2, [2, 2]), (5, 4, 3, [4]), (7, 2, 2, [2, 2, 2]), (3, 5, 2, [3])],
)
def test_players_who_do_not_divide_get_smaller_tables_before_byes(players, seats, fewest, sizes):
    assert table_sizes(players, seats, fewest) == sizes


@pytest.mark.parametrize("players", FIELDS)
def test_in_a_round_robin_each_pair_meets_once_a_cycle_with_first_turns_shared(players):
    order, length = [f"p{number}" for number in range(players)], rounds_in_a_cycle(players)
    rounds = [round_robin_round(order, set(order), number + 1) for number in range(2 * length)]
    first, second = (
        [table for each in half for table in each.tables] for half in (rounds[:length], rounds[length:])
    )

    assert sorted(map(sorted, first)) == sorted(map(sorted, combinations(order, 2)))
    assert [table[::-1] for table in first] == second
    assert sorted(player for each in rounds[:length] for player in each.byes) == sorted(order * (players % 2))
    for player in order:
        began = [table[0] == player for table in first if player in table]
        assert abs(2 * sum(began) - len(began)) <= 1
        assert sum(a == b for a, b in pairwise(began)) <= 1


def test_the_opponent_of_one_who_left_a_round_robin_gets_a_bye():
    assert round_robin_round("abcd", set("abc"), 1) == ([("b", "c")], ("a",))


def test_winners_who_tie_share_the_point_exactly():
    results = [Result("abc", (0, 1, 2))] * 3 + [Result("de", (0,))]

    table = standings(Format.SWISS, "f", results, byes=["f"])

    assert [(row.player, row.place, row.points, row.tie_break) for row in table] == [
        *((player, 1, 1, 3) for player in "abc"),
        ("d", 4, 1, 0),
        ("f", 4, 1, 0),
        ("e", 6, 0, 1),
    ]
