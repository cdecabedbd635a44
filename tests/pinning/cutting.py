"""Unfinished matches: pinned records cut short, as the store holds them, with what came next."""

import json
from typing import NamedTuple

from tests.pinning.driver import Driver
from tests.pinning.keeping import cover, keep, without_the_needless
from tests.support.pinned import (
    SCRIPTED,
    UNFINISHED,
    folder_of,
    pinned_records,
    read_unfinished,
    record_lines,
    shipped_games,
    stored_entries,
    unfinished_matches,
)
from tests.support.stored_names import stopping_names

_FEWEST_TO_FOLLOW, _MOST_TO_FOLLOW = 5, 20
_COST_OF_A_FILE = 40
"""In entries."""


class _Cut(NamedTuple):
    title: str
    lines: list
    version: int
    holds: set
    cost: int


def pin_unfinished():
    kept = [read_unfinished(path) for path in unfinished_matches()]
    for folder in (*map(folder_of, shipped_games()), SCRIPTED):
        covered = {
            name for each in kept if each["from"] == folder for name in _held(folder, stored_entries(each))
        }
        cuts = [cut for path in pinned_records(folder) for cut in _cuts(folder, path)]
        for cut in without_the_needless(cover(cuts, covered, len), covered):
            keep(UNFINISHED / f"{cut.title}.json.gz", json.dumps({"from": folder, **_unfinished(cut)}))


def _held(folder, entries):
    names = stopping_names(entries)
    if folder != SCRIPTED:
        return names | ({"a snapshot"} if len(entries) > 100 else set())
    sent = {f"sent {entry['command']['name']}" for entry in entries if entry["command"]}
    terms = {f"terms {name}" for name in entries[0]["command"]}
    return {name for name in names if name.startswith(("status", "dispute"))} | sent | terms


def _cuts(folder, path):
    """The first cut that holds each set of names. A live server would make a bot's moves itself."""
    lines, seen = record_lines(path), set()
    commands = [entry for entry in lines[1:] if entry["command"]]
    if any(entry["command"]["name"] == "bot_play" for entry in commands):
        return
    versions = [entry["version"] - 1 for entry in commands[1:] if entry["actor"]]
    for version in [*versions, *[len(lines) - 1] * (folder == SCRIPTED)]:
        holds = frozenset(_held(folder, lines[1 : version + 1]))
        if holds not in seen:
            seen.add(holds)
            title = f"{folder}-{path.name.removesuffix('.jsonl.gz')}-at-{version}"
            yield _Cut(title, lines, version, holds, version + _COST_OF_A_FILE)


def _unfinished(cut):
    """The same seed and commands under an id of its own, so that one store can hold every cut."""
    header, first, *rest = cut.lines
    match = Driver(cut.title, first["command"], bytes.fromhex(header["seed"]), first["rules_version"])

    def send(entry):
        match.now = entry["at"] - 1000
        match.send(
            entry["actor"], json.loads(json.dumps(entry["command"]).replace(header["match"], match.id))
        )

    commands = [entry for entry in rest if entry["command"]]
    for entry in commands:
        if entry["version"] <= cut.version:
            send(entry)
    last_of_each_sort = {each["command"]["name"]: each for each in match.sent if each["actor"]}
    kept = {
        "id": match.id,
        "invite": match.invite,
        **match.rows(),
        "repeats": list(last_of_each_sort.values()),
    }
    following, turn = [], match.flow.turn
    for entry in [entry for entry in commands if entry["version"] > cut.version][:_MOST_TO_FOLLOW]:
        if not _can_follow(first, entry) or (match.flow.turn > turn and len(following) >= _FEWEST_TO_FOLLOW):
            break
        before, version = match.view(entry["actor"]), match.version
        send(entry)
        sent = {"actor": entry["actor"], "command": match.sent[-1]["command"]}
        following.append({**sent, "before": before, "entries": match.entries[version:]})
    return {**kept, "following": following, "last_view": match.view(None)}


def _can_follow(first, entry):
    """Not if the command hangs on the clock, which by the time of any test has long run out."""
    is_timed_undo = entry["command"]["name"] == "undo" and "seconds_per_move" in first["command"]
    return entry["actor"] is not None and not is_timed_undo
