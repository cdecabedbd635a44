"""The names that stored entries hold, read from their JSON alone: `fact card_drawn`, `step picking.left`."""

from collections.abc import Iterable, Iterator

from tests.support.client import Json

_A_SCRIBES_ANSWER = "enter"
"""It belongs to the physical table, and to no game."""


def game_names(entries: Iterable[Json]) -> set[str]:
    """What these entries, from a match's first on, hold of their game's own vocabulary."""
    names: set[str] = set()
    phase = None
    for entry in entries:
        names.update(_option_names(entry))
        for fact in entry["facts"]:
            names.update(_with_fields("fact", fact["name"], fact["data"]))
        if entry["kind"] == "MOVED":
            action = (entry["command"] or entry["again"])["move"].split()[0]
            if action != _A_SCRIBES_ANSWER:
                names.update([f"action {action}", f"action {action} in {phase}"])
        for change in entry["changes"]:
            names.update(_change_names(change))
            phase = change.get("flow", {}).get("phase", phase)
    return names


def match_names(entries: Iterable[Json]) -> set[str]:
    """What these entries hold of the vocabulary that all games share."""
    names: set[str] = set()
    for entry in entries:
        names.update(f"entry.{field}" for field in entry.keys() - {"receipt"})
        names.update([f"kind {entry['kind']}", f"status {entry['status']}"])
        if command := entry["command"]:
            names.update(_with_fields("command", command["name"], command.keys() - {"name"}))
        if "chance" in entry:
            names.add(f"chance {entry['chance']}")
        if dispute := entry.get("dispute"):
            names.update(f"dispute.{field}" for field in dispute)
            names.add(f"dispute {dispute['status']}")
        if command and "verdict" in command:
            official = "operator" if entry["actor"] == "operator" else "arbiter"
            names.add(f"verdict {command['verdict']} by the {official}")
    return names


def stack_names(steps: Iterable[Json]) -> Iterator[str]:
    for step in steps:
        yield from _with_fields("step", step["step"], step.keys() - {"step"})


def stopping_names(entries: list[Json]) -> set[str]:
    """Where a match stands after these entries: its status, its dispute, and the steps that are waiting."""
    last = entries[-1]
    names = {f"status {last['status']}"}
    if last["status"] == "DISPUTED":
        names.add(f"dispute {last['dispute']['status']}")
    flows = (change.get("flow", {}) for entry in reversed(entries) for change in entry["changes"])
    if last["status"] == "PLAYING":
        # A scribe's deal has no steps yet.
        steps: list[Json] = next((flow["steps"] for flow in flows if "steps" in flow), [])
        names.update([*stack_names(steps), *(f"deciding {step['step']}" for step in steps[-1:])])
    return names


def _with_fields(sort: str, name: str, fields: Iterable[str]) -> list[str]:
    return [f"{sort} {name}", *(f"{sort} {name}.{field}" for field in fields)]


def _option_names(entry: Json) -> Iterator[str]:
    sort = "option" if entry["kind"] == "CREATED" else "seat option"
    for name, value in entry.get("options", {}).items():
        yield f"{sort} {name}"
        if isinstance(value, str | bool):
            yield f"{sort} {name}={value}"


def _change_names(change: Json) -> Iterator[str]:
    if "counter" in change:
        yield f"counter {change['counter']}"
    elif "zone" in change:
        yield f"zone {change['zone']}"
        for piece in change.get("added", ()):
            if isinstance(piece, dict):
                yield from (f"mark {mark}" for mark in piece.get("marks", ()))
    else:
        flow = change["flow"]
        yield from stack_names(flow.get("steps", ()))
        if flow.get("steps"):
            yield f"deciding {flow['steps'][-1]['step']}"
        if "phase" in flow:
            yield f"phase {flow['phase']}"
        if question := (flow.get("pending") or {}).get("question"):
            yield f"question {question}"
        if flow.get("outcome"):
            yield f"outcome {flow['outcome']['reason']}"
