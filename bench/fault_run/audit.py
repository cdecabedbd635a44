"""Comparing what clients were told with what the store holds. Each check yields what it finds wrong."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any
from uuid import UUID

from sqlalchemy import select

from bench.fault_run.clients import Witness
from domain.match.events import MatchEvent
from ludolog._runtime.store import Store, open_store
from tests.support.server import run_ludolog
from tests.support.waiting import eventually


def audit(database: str, witnesses: Sequence[Witness]) -> Iterator[str]:
    """The servers must still be up: it is they that have to bring the read models up to date."""
    with open_store(database, create=False) as store:
        for witness in witnesses:
            yield from against_the_log(witness, store.log.events_of(UUID(witness.match)))
        yield from _against_a_rebuild(store, database)
    verified = run_ludolog("verify", "--database", database)
    if verified.returncode or f" {len(witnesses)} of {len(witnesses)} match" not in verified.stdout:
        yield f"verify --database: {verified.stdout}{verified.stderr}"


def against_the_log(witness: Witness, events: Sequence[MatchEvent]) -> Iterator[str]:
    chain = [(event.originator_version, event.receipt.hex()) for event in events]
    stored = Counter(event.command_id for event in events if event.entry.command is not None)
    for command_id, answer in witness.acknowledged.items():
        if stored[command_id] != 1:
            yield f"command {command_id} was acknowledged, and is stored {stored[command_id]} times"
        if (answer["version"], answer["receipt"]) not in chain:
            yield f"the receipt for command {command_id} is not in the log"
    for command_id in witness.refused:
        if stored[command_id]:
            yield f"command {command_id} was refused, yet is stored"
    for feed in witness.feeds:
        if feed != chain:
            versions = [version for version, _ in feed]
            yield f"a subscriber to {witness.match} saw {versions}, not the log's {len(chain)} entries"


def _against_a_rebuild(store: Store, database: str) -> Iterator[str]:
    end = store.log.last_position()
    eventually(
        lambda: all(follower.progress().position >= end for follower in store.followers.values()),
        "the read models to catch up",
    )
    followed = _read_models(store)
    rebuilt = run_ludolog("projections", "rebuild", "--database", database)
    if rebuilt.returncode:
        yield f"projections rebuild: {rebuilt.stderr}"
    for name, rows in _read_models(store).items():
        if not rows and name != "deadlines":  # A sealed match has no deadline.
            yield f"the table {name} is empty"
        if rows != followed[name]:
            yield f"the table {name} differs from its rebuild"


def _read_models(store: Store) -> dict[str, Sequence[Any]]:
    with store.database.transaction() as connection:
        return {
            table.name: connection.execute(select(table).order_by(*table.primary_key)).all()
            for follower in store.followers.values()
            for table in follower.projection.tables.sorted_tables
        }
