"""Checking the whole store, and the servers' logs, once play is over."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import select

from bench.fault_run.observations import Problem
from ludolog._runtime.store import Store
from tests.support.server import run_ludolog
from tests.support.waiting import eventually

_EXCEPTION = re.compile(r"^[\w.]*[a-z]\w*(?:: .*)?$", re.MULTILINE)


def verifies(database: str, matches: int) -> Iterator[Problem]:
    verified = run_ludolog("verify", "--database", database)
    if verified.returncode or f" {matches} of {matches} match" not in verified.stdout:
        yield Problem(
            f"verify --database, on {matches} matches: {(verified.stdout + verified.stderr)[-1000:]}"
        )


def equals_its_rebuild(store: Store, database: str) -> Iterator[Problem]:
    """The servers must still be up: it is they that have to bring the read models up to date."""
    end = store.log.last_position()
    try:
        eventually(
            lambda: all(follower.progress().position >= end for follower in store.followers.values()),
            "the read models to catch up",
        )
    except TimeoutError as error:
        yield Problem(str(error))
    followed = _read_models(store)
    rebuilt = run_ludolog("projections", "rebuild", "--database", database)
    if rebuilt.returncode:
        yield Problem(f"projections rebuild: {rebuilt.stderr[-1000:]}")
    for name, rows in _read_models(store).items():
        if not rows:
            yield Problem(f"the table {name} is empty")
        if rows != followed[name]:
            yield Problem(f"the table {name} differs from its rebuild")


def tracebacks(process: int, log: str) -> Iterator[Problem]:
    """One problem for each distinct exception."""
    endings = Counter(_ending(line) for line in log.splitlines() if "Traceback" in line)
    for ending, times in endings.items():
        yield Problem(f"process {process} logged a traceback {times} times: {ending}")


def exhausted_connections(process: int, log: str) -> Iterator[Problem]:
    """The cluster allows more than twice what two processes may open."""
    if times := log.count("too many clients"):
        yield Problem(f"process {process} found PostgreSQL out of connections {times} times")


def _ending(line: str) -> str:
    try:
        traceback = json.loads(line)["exception"]
    except (ValueError, KeyError):
        return line
    return str([line, *_EXCEPTION.findall(traceback)][-1])


def _read_models(store: Store) -> dict[str, Sequence[Any]]:
    with store.database.transaction() as connection:
        return {
            table.name: connection.execute(select(table).order_by(*table.primary_key)).all()
            for follower in store.followers.values()
            for table in follower.projection.tables.sorted_tables
        }
