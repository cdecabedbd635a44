"""What a game may declare of the values that it shows as free JSON, so that clients get a schema of each."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import msgspec

from domain.shared.canonical import Json
from domain.table.zones import Zone

_DIALECT = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
_MARK_SCHEMAS: dict[type, Json] = {
    bool: {"type": "boolean"},
    int: {"type": "integer"},
    str: {"type": "string"},
    tuple: {"type": "array", "items": {"type": "string"}},
}


class JsonShapes(NamedTuple):
    """For each value, the `TypedDict`s of which it fits at least one. Marks need none: zones declare them."""

    pending: Sequence[type] = ()
    figures: Sequence[type] = ()
    traits: Sequence[type] = ()
    square_traits: Sequence[type] = ()


def schema_of(shapes: Sequence[type]) -> Json | None:
    """None if nothing is declared."""
    if not shapes:
        return None
    choices, definitions = msgspec.json.schema_components(shapes)
    return {**_DIALECT, "anyOf": list(choices), "$defs": definitions}


def marks_schema(zones: Mapping[str, Zone]) -> Json | None:
    """No mark is required, since one that is zero, false or empty is left out."""
    types: dict[str, dict[type, Json]] = {}
    for zone in zones.values():
        for name, kind in zone.marks.items():
            types.setdefault(name, {})[kind] = _MARK_SCHEMAS.get(kind, {})
    properties = {name: _any_of(list(schemas.values())) for name, schemas in types.items()}
    return {**_DIALECT, "type": "object", "properties": properties} if properties else None


def _any_of(schemas: list[Json]) -> Json:
    return schemas[0] if len(schemas) == 1 else {"anyOf": schemas}
