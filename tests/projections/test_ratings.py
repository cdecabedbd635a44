"""Ratings, against openskill run by hand."""

import pytest
from openskill.models import PlackettLuce

from projections.ratings.queries import leaderboard
from tests.projections.histories import ShortMatch, keep, played


def by_hand(matches):
    """Each player's rating, matches and wins, best first."""
    model, skills, results = PlackettLuce(), {}, {}
    for match in (applied[-1].after for applied in matches):
        if match.outcome.reason == "void":
            continue
        players = [seat.player for seat in match.seats]
        teams = [[skills.get(player) or model.rating()] for player in players]
        for seat, (skill,) in enumerate(model.rate(teams, ranks=list(match.outcome.ranks))):
            skills[players[seat]] = skill
            results.setdefault(players[seat], []).append(seat in match.outcome.winners)
    best_first = sorted(skills, key=lambda player: (-skills[player].ordinal(), player))
    return [(p, pytest.approx(skills[p].ordinal()), len(results[p]), sum(results[p])) for p in best_first]


def board(store, game, first=20):
    store.catch_up()
    return [tuple(row) for row in leaderboard(store.database.transaction, game, first)]


def test_matches_are_rated_in_the_order_of_sealing_not_of_creation(empty):
    matches = [played("duel", f"rated {number}") for number in range(8)]
    keep(empty, *(applied[:-1] for applied in matches))
    assert board(empty, "duel") == []

    for applied in reversed(matches):
        keep(empty, applied[-1:])

    assert board(empty, "duel") == by_hand(reversed(matches)) != by_hand(matches)
    assert board(empty, "duel", first=2) == by_hand(reversed(matches))[:2]


def test_only_sealed_live_matches_between_people_with_no_arbiter_are_rated(filled):
    set_up = ShortMatch("duel", "set up", position={"toAct": 0})
    set_up.resigned()
    keep(filled, set_up.play_out())

    for game, more in (("duel", []), ("dragons", [played("dragons", "three", seats=3)])):
        rated = [played(game, 0), played(game, 1, label="cup"), played(game, 2, private=True), *more]
        assert board(filled, game) == by_hand(rated)
