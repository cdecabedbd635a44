"""`ludolog stats` and `ludolog projections`."""

import pytest

from ludolog._runtime.store import open_store
from tests.projections.histories import GAMES, tables
from tests.projections.recount import DIMENSIONS, ludolog, statistics_of


def lines(done):
    assert done.exit_code == 0, done.output
    return [line.split() for line in done.output.splitlines() if line.strip()]


@pytest.mark.parametrize("game", GAMES)
def test_stats_prints_the_totals_and_a_table_for_each_dimension(settled, game):
    with open_store(settled) as store:
        stats = statistics_of(store, game)
    first = stats.win_rates("turn_order")[0]

    printed = lines(ludolog(settled, "stats", game))

    assert printed[0][-3:] == [str(stats.matches), "live", "matches"]
    assert ["moves", str(stats.moves), f"{stats.moves / stats.matches:.1f}"] in printed
    assert all([fact.name, str(fact.total)] in printed for fact in stats.facts)
    assert [line[0] for line in printed if line[1:3] == ["played", "won"]] == [
        "turn_order",
        *DIMENSIONS[game],
    ]
    rate = [f"{first.won / first.played:.1%}", f"{first.low:.1%}", "to", f"{first.high:.1%}"]
    assert ["1", str(first.played), str(first.won), *rate] in printed


def test_stats_by_one_dimension_of_one_label_prints_only_that(settled):
    printed = lines(ludolog(settled, "stats", "duel", "--label", "cup", "--by", "turn_order"))

    assert printed[0][-3:] == ["1", "live", "match"]
    assert [line[:2] for line in printed[3:]] == [["1", "1"], ["2", "1"]]


def test_stats_points_to_the_origins_that_have_matches(settled):
    assert (
        "--origin imported, which has 1" in ludolog(settled, "stats", "duel", "--origin", "simulated").output
    )


@pytest.mark.parametrize(
    ("arguments", "choices"),
    [
        ("stats chess", GAMES),
        ("stats dragons --by deck", ["turn_order", "hero", "terrain"]),
        ("stats duel --origin dreamt", ["live", "simulated", "setup", "imported"]),
        ("projections rebuild scores", ["matches", "ratings", "statistics"]),
    ],
)
def test_a_bad_name_is_told_the_valid_choices(settled, arguments, choices):
    done = ludolog(settled, *arguments.split())

    assert done.exit_code != 0
    assert [choice for choice in choices if choice not in done.stderr.lower()] == []


def test_status_shows_lag_and_progress_and_rebuild_touches_only_the_models_named(filled, database):
    end = str(filled.log.last_position())
    filled.followers["ratings"].reset()

    assert lines(ludolog(database, "projections", "rebuild", "statistics")) == [
        f"Rebuilt statistics up to position {end}.".split()
    ]
    assert lines(ludolog(database, "projections", "status"))[2:] == [
        ["matches", "0", end, "behind"],
        ["ratings", "0", end, "rebuilding,", "0%", "done"],
        ["statistics", end, "0", "up", "to", "date"],
        ["deadlines", "0", end, "behind"],
        ["tournaments", "0", end, "behind"],
    ]

    filled.catch_up()
    before = tables(filled)
    assert len(lines(ludolog(database, "projections", "rebuild"))) == 5
    assert tables(filled) == before
