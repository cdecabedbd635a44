"""Finding the whole matches of a game that hold what its pinned records still lack."""

import gzip
from functools import partial
from typing import NamedTuple

from ludolog import read_record
from tests.pinning.keeping import cover, keep
from tests.pinning.playing import carried_over, whole_match
from tests.pinning.tracing import LineTracer
from tests.support.declared_names import declared_by_game
from tests.support.pinned import RECORDS, folder_of, pinned_records, record_lines
from tests.support.stored_names import game_names

_CONTENT = {
    "ability": None,
    "boon": None,
    "by": None,
    "card": ("card_deployed", "card_played", "card_revealed", "creature_played", "spell_played"),
    "cause": None,
    "command": None,
    "hero": ("hero_used",),
    "passed": None,
    "trial": None,
    "use": None,
}
"""The fields that say which of a game's content is at work: in these facts, or in any."""


class _Found(NamedTuple):
    name: str
    record: str
    holds: set
    cost: int


def searched(game, numbers, choosers):
    """By the name of its file, a function that plays each match with a tracer."""
    return {f"match-{number:04}.jsonl.gz": partial(whole_match, game, number, choosers) for number in numbers}


def from_earlier_rules(game):
    paths = pinned_records(f"{game.id}-{game.rules_version - 1}")
    return {f"again-{path.name}": partial(carried_over, game, path) for path in paths}


def pin_game(game, matches, spare_bytes):
    """Keeps what is needed for the declared names, then up to `spare_bytes` for content and rule lines."""
    folder, declared = folder_of(game), declared_by_game(game)
    covered = set()
    for path in pinned_records(folder):
        with (tracer := LineTracer(game, covered)):
            read_record(path)
        covered |= _held(game, record_lines(path)[1:]) | tracer.lines
    found = list(_search(game, matches, covered))

    def worth_for_names(new):
        return 20 * len(new & declared) + len(new) if new & declared else 0

    chosen = list(cover(found, covered, worth_for_names))
    for each in cover(found, covered.union(*(each.holds for each in chosen)), len):
        if each.cost <= spare_bytes:
            spare_bytes -= each.cost
            chosen.append(each)
    for each in chosen:
        keep(RECORDS / folder / each.name, each.record)
    print(f"{folder} lacks:", sorted(declared.difference(covered, *(each.holds for each in chosen))))


def _search(game, matches, covered):
    for name, play in matches.items():
        if match := play(tracer := LineTracer(game, covered)):
            record, new = match.record(), (_held(game, match.entries) | tracer.lines) - covered
            if new:
                yield _Found(name, record, new, len(gzip.compress(record.encode(), 1)))


def _held(game, entries):
    held, kinds = game_names(entries), {square.key: square.kind for square in game.board()}
    for fact in (fact for entry in entries for fact in entry["facts"]):
        data = fact["data"]
        for field, facts in _CONTENT.items():
            if field in data and (facts is None or fact["name"] in facts):
                held.add(f"{fact['name']} {field}={data[field]}")
        if "terrain" in data:
            held.add(f"{data['terrain']} {data.get('effect') or data.get('hero')}")
        if data.get("path"):
            held.add(f"stop on {kinds[data['path'][-1]]}")
    return held
