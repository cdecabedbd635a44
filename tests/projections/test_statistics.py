"""What the statistics count, and what they leave out."""

import json
from collections import Counter

import pytest

from application.fair_dice import p_value
from application.matches.simulation import Experiment
from application.win_rates import wilson_interval
from domain.match import commands as c
from domain.match.entries import Kind
from ludolog._runtime.store import open_store
from tests.projections.histories import GAMES, ShortMatch, keep, live_matches, played
from tests.projections.recount import DIMENSIONS, exports, projected, recounted, statistics_of
from tests.support.server import run_ludolog


def counted_matches(game):
    sealed = (applied for applied in live_matches() if applied[-1].event.entry.kind is Kind.SEALED)
    return [m for m in sealed if m[-1].after.terms.game == game and m[-1].after.outcome.reason != "void"]


def test_statistics_equal_a_count_over_the_exports(filled, database, tmp_path):
    filled.catch_up()
    exported = exports(database, tmp_path)

    for game in GAMES:
        for origin in ("LIVE", "IMPORTED"):
            assert projected(filled, game, origin) == recounted(exported, game, origin), (game, origin)
        own = {row["match_id"]: row for row in exported["matches"] if row["game"] == game}
        assert "void" in {row["end_reason"] for row in own.values()}
        assert any(row["undone"] for row in exported["moves"] if row["match_id"] in own)
        assert statistics_of(filled, game, "IMPORTED").matches == 1
        assert {by for by, _ in projected(filled, game, "LIVE")["played"]} == {
            "turn_order",
            *DIMENSIONS[game],
        }
    assert any(statistics_of(filled, game).dice for game in GAMES)


@pytest.mark.parametrize("game", GAMES)
def test_undos_rewinds_and_disputes_are_those_in_the_logs(settled, game):
    matches = counted_matches(game)
    entries = [each.event.entry for applied in matches for each in applied]
    undos = sum(isinstance(entry.command, c.Undo) for entry in entries)
    rewinds = sum(entry.kind is Kind.REWOUND for entry in entries) - undos
    disputes = Counter(d.status.value for applied in matches for d in applied[-1].after.state.disputes)

    with open_store(settled) as store:
        stats = statistics_of(store, game)

    assert (stats.matches, stats.undos, stats.rewinds) == (len(matches), undos, rewinds)
    assert dict(stats.disputes) == disputes
    assert undos > 0
    assert rewinds > 0


def test_each_condition_narrows_the_matches_counted(settled):
    everything = len(counted_matches("dragons"))

    with open_store(settled) as store:

        def found(**conditions):
            return statistics_of(store, "dragons", **conditions).matches

        assert found() == found(rules_version=2) == everything
        assert found(rules_version=1) == 0
        assert found(label="cup") == found(seats=3) == found(with_bots=True) == 1
        assert found(seats=2) == found(with_bots=False) == everything - 1
        assert found(label="cup", seats=3) == found(label="league") == 0


def test_origins_never_mix(empty):
    games = empty.games
    simulated = Experiment.checked(games, c.Create("duel", 2, simulated=True), None, 0).play(games, 0)
    set_up = ShortMatch("duel", "set up", position={"toAct": 0})
    set_up.resigned()
    matches = {"LIVE": played("duel", 0), "SIMULATED": simulated, "SETUP": set_up.play_out()}
    keep(empty, *matches.values())
    empty.catch_up()

    for origin, applied in matches.items():
        stats = statistics_of(empty, "duel", origin)
        assert (stats.matches, stats.moves) == (1, applied[-1].after.state.moves), origin
    assert statistics_of(empty, "duel", "IMPORTED").matches == 0


@pytest.mark.parametrize(
    ("won", "games", "low", "high"),
    [
        (5, 10, 0.2366, 0.7634),
        (0, 20, 0, 0.1611),
        (1, 29, 0.0061, 0.1718),
        (81, 263, 0.2553, 0.3662),
        (1, 1, 0.2065, 1),
    ],
)
def test_wilson_intervals_match_known_values(won, games, low, high):
    assert wilson_interval(won, games) == pytest.approx((low, high), abs=5e-5)


@pytest.mark.parametrize("game", GAMES)
def test_matchups_and_the_exported_decks_are_those_that_the_facts_tell(settled, game):
    dimension = {"duel": "deck", "battle": "general"}.get(game)
    dealt, played, won = {}, Counter(), Counter()
    for applied in counted_matches(game) if dimension else ():
        match, facts = applied[-1].after, [fact for each in applied for fact in each.event.entry.facts]
        decks = {
            fact.data["seat"]: fact.data[dimension] for fact in facts if fact.name == f"{dimension}_chosen"
        }
        for seat, deck in decks.items():
            dealt[str(match.id), seat] = deck
            played[deck, decks[1 - seat]] += 1
            won[deck, decks[1 - seat]] += seat in match.outcome.winners

    with open_store(settled) as store:
        stats = statistics_of(store, game)
    seats = {
        (row["match_id"], row["seat"]): row["deck"] for row in exported(settled, "seats", "--game", game)
    }

    assert (stats.matchups_by, bool(dealt), any(seats.values())) == (
        dimension,
        bool(dimension),
        bool(dimension),
    )
    found = {(rate.key, other): (rate.played, rate.won) for other, rate in stats.matchups}
    assert found == {pair: (played[pair], won[pair]) for pair in played}
    assert dealt.items() <= seats.items()


def exported(database, *arguments):
    done = run_ludolog("export", *arguments, "--include-private", "--database", database)
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_each_exported_move_has_the_scores_that_it_left(settled):
    tables = {
        (str(each.after.id), each.after.version): each.after for match in live_matches() for each in match
    }

    rows = exported(settled, "moves", "--origin", "live")

    assert len({row["scores"] for row in rows}) > 20
    for row in rows:
        match = tables[row["match_id"], row["version"]]
        assert tuple(json.loads(row["scores"])) == (
            match.outcome.scores if match.outcome else match.referee.scores(match.table)
        )


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ([60, 40], 0.0455),
        ([30, 20, 10], 0.00674),
        ([5, 8, 9, 8, 10, 20], 0.0199),
        ([10] * 20, 1),
        ([10**6, 0, 0, 0], 0),
        ([4, 5], None),
        ([50], None),
    ],
)
def test_a_dies_p_value_matches_known_values(counts, expected):
    assert p_value(counts) == (None if expected is None else pytest.approx(expected, abs=5e-5))
