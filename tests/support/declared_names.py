"""The names that can be stored, derived from declarations and spelled as in `stored_names.py`."""

from collections.abc import Iterator
from typing import Any, get_args

from msgspec.structs import fields

from domain.match.entries import Entry
from ludolog.kit import Decision, Game, Options

_OUTCOMES = {
    "battle": ("general_fell", "both_fell"),
    "dede": ("all_pawns_out", "last_standing", "creator", "round_cap"),
    "dragons": ("five_empty_piles", "turn_cap"),
    "duel": ("deck_empty",),
}
"""A game declares no reasons: its rules pass them to `finish`. So a new one has to be added here."""

MATCH_OUTCOMES = {
    f"outcome {reason}"
    for reason in ("resignation", "timeout", "forfeit", "agreement", "time_called", "void")
}
"""The ways in which a match of any game can end before its rules say so."""


def declared_by_game(game: Game[Any]) -> set[str]:
    names = {"phase finished", *(f"outcome {reason}" for reason in _OUTCOMES[game.id])}
    for name, fact in game.facts.items():
        names.update(_with_fields("fact", name, fact))
    for name, step in game.steps.items():
        names.update(_with_fields("step", name, step))
        if issubclass(step, Decision) and hasattr(step, "phase"):
            names.update([f"deciding {name}", f"phase {step.phase}"])
            names.update(f"action {action.name} in {step.phase}" for action in step.actions)
        if isinstance(question := getattr(step, "question", None), str):
            names.add(
                f"question {question if game.rules_version > 1 else game.spelled_out['question'][question]}"
            )
    for name, zone in game.zones.items():
        names.update([f"zone {name}", *(f"mark {mark}" for mark in zone.marks)])
    names.update(f"action {name}" for name in game.action_names)
    names.update(f"counter {name}" for name in game.counters)
    return {*names, *_options("option", game.options), *_options("seat option", game.seat_options)}


def declared_by_match() -> set[str]:
    entry = _types(Entry)
    dispute = _types(entry["dispute"][0])
    names = {f"entry.{field}" for field in entry} | {f"dispute.{field}" for field in dispute}
    for sort in ("kind", "status", "chance"):
        names.update(f"{sort} {member.value}" for member in entry[sort][0])
    for command in entry["command"]:
        names.update(_with_fields("command", command.__struct_config__.tag, command))
    names.update(f"dispute {status.value}" for status in dispute["status"][0])
    for official in ("arbiter", "operator"):
        names.update(f"verdict {verdict.value} by the {official}" for verdict in dispute["verdict"][0])
    return names - {"command create.rules_version"}  # It is only asked for: the entry holds the answer.


def _types(struct: type) -> dict[str, list[Any]]:
    """By stored field: the members of its union, less None."""
    return {
        field.encode_name: [each for each in get_args(field.type) or [field.type] if each is not type(None)]
        for field in fields(struct)
    }


def _with_fields(sort: str, name: str, struct: type) -> list[str]:
    return [f"{sort} {name}", *(f"{sort} {name}.{field.encode_name}" for field in fields(struct))]


def _options(sort: str, model: type[Options]) -> Iterator[str]:
    for name, schema in model.model_json_schema()["properties"].items():
        yield f"{sort} {name}"
        yield from (f"{sort} {name}={value}" for value in choices_of(schema))


def choices_of(schema: dict[str, Any]) -> list[Any]:
    """The values of an option that is a switch or one of some words, from its JSON Schema."""
    schema = schema.get("anyOf", [schema])[0]
    return [False, True] if schema["type"] == "boolean" else list(schema.get("enum", ()))
