"""Statistics counted afresh from `ludolog export`, with none of the projections' code."""

import json
from collections import Counter

from click.testing import CliRunner

from domain.match.commands import Origin
from ludolog.cli import main
from projections.statistics.queries import StatsFilter, game_stats

DIMENSIONS = {
    "duel": {"deck": ["deck_chosen"], "card": ["lesson_played", "creature_played", "spell_played"]},
    "dragons": {"hero": ["hero_recruited"], "terrain": ["terrain_placed"]},
    "battle": {"general": ["general_chosen"], "card": ["card_deployed"]},
    "dede": {"colour": ["colour_taken"]},
}
"""The facts that tell each dimension, in a field of the same name."""


def ludolog(database, *arguments):
    return CliRunner().invoke(main, [*arguments, "--database", database], catch_exceptions=False)


def exports(database, folder):
    def rows(table):
        file = folder / f"{table}.jsonl"
        done = ludolog(
            database, "export", table, "--format", "jsonl", "--output", str(file), "--include-private"
        )
        assert done.exit_code == 0, done.output
        return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]

    return {table: rows(table) for table in ("matches", "seats", "moves", "facts")}


def recounted(exported, game, origin):
    matches = {
        row["match_id"]: row
        for row in exported["matches"]
        if (row["game"], row["origin"]) == (game, origin) and row["end_reason"] != "void"
    }
    seats, moves, facts = (
        [row for row in exported[table] if row["match_id"] in matches and not row.get("undone")]
        for table in ("seats", "moves", "facts")
    )
    facts = [{**fact, "data": _as_object(fact["data"])} for fact in facts]
    keyed = {("turn_order", str(seat["turn_order"]), seat["match_id"], seat["seat"]) for seat in seats}
    keyed |= {
        (dimension, str(fact["data"][dimension]), seat["match_id"], seat["seat"])
        for dimension, names in DIMENSIONS[game].items()
        for fact in facts
        if fact["name"] in names
        for seat in seats
        if seat["match_id"] == fact["match_id"] and fact["seat"] in (None, seat["seat"])
    }
    winners = {(seat["match_id"], seat["seat"]) for seat in seats if seat["won"]}
    rolls = [fact["data"] for fact in facts if fact["name"] == "die_rolled"]
    return {
        "matches": len(matches),
        "moves": len(moves),
        "turns": sum(match["turns"] for match in matches.values()),
        "lengths": Counter(sum(move["match_id"] == match for move in moves) for match in matches),
        "endings": Counter(match["end_reason"] for match in matches.values()),
        "facts": Counter(fact["name"] for fact in facts),
        "dice": Counter((roll["faces"], roll["raw"]) for roll in rolls),
        "played": Counter(row[:2] for row in keyed),
        "won": Counter(row[:2] for row in keyed if row[2:] in winners),
    }


def statistics_of(store, game, origin="LIVE", **conditions):
    wanted = StatsFilter(Origin(origin), **conditions)
    return game_stats(store.database.transaction, store.games.game(game), wanted)


def projected(store, game, origin):
    """The read model's answer, in the shape of `recounted`."""
    stats = statistics_of(store, game, origin)
    rates = {(by, rate.key): rate for by in stats.dimensions for rate in stats.win_rates(by)}
    return {
        "matches": stats.matches,
        "moves": stats.moves,
        "turns": stats.turns,
        "lengths": dict(stats.lengths),
        "endings": dict(stats.endings),
        "facts": dict(stats.facts),
        "dice": {(die.faces, face): n for die in stats.dice for face, n in enumerate(die.counts, 1) if n},
        "played": {key: rate.played for key, rate in rates.items()},
        "won": {key: rate.won for key, rate in rates.items() if rate.won},
    }


def _as_object(data):
    return json.loads(data) if isinstance(data, str) else data
