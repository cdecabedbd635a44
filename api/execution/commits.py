"""Telling a client that its command is committed, when an error has cost it the answer that says so."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from domain.shared.canonical import Json


class Commit(NamedTuple):
    """A mutation's field that has run. `describe(value)` is None if it stored nothing."""

    key: str
    describe: Callable[[Any], Json | None]
    value: Any


def with_commits(errors: list[Json], commits: Sequence[Commit], *, is_data_lost: bool) -> list[Json]:
    """An error describes the command that it lies beneath. One that is about the whole answer describes the last.

    If all data is lost, so are the answers of the request's other commands. The first error then lists them all.
    """
    described = {key: found for key, describe, value in commits if (found := describe(value))}
    if described:
        for error in errors:
            key = error["path"][0] if "path" in error else commits[-1].key
            error["extensions"] = error["extensions"] | described.get(key, {})
        if is_data_lost:
            errors[0]["extensions"]["committed"] = described
    return errors
