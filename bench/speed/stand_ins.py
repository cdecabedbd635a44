"""`python -m bench.speed.stand_ins PART serve ...` runs Ludolog with one hand-written part done the library's way.

Each stand-in is good enough for the benchmark's load, and for nothing else.
"""

import gc
import sys
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any
from unittest.mock import patch
from uuid import UUID

import graphql
from eventsourcing.postgres import PostgresApplicationRecorder, PostgresDatastore
from fastapi import FastAPI
from psycopg.sql import SQL, Identifier
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from api.context import Context
from api.execution.operations import Operation
from api.gateway.responses import response_text
from api.security_headers import SecurityHeaders
from application.store.cache import AggregateCache
from application.write.writer import Writer
from ludolog.cli import main

_CREATE_TYPE = "CREATE TYPE {} AS (originator_id uuid, originator_version bigint, topic text, state bytea)"


def _replace(name: str, value: object) -> None:
    patch(name, value).start()


def _executor() -> None:
    """Strawberry's resolvers under graphql-core's executor. Documents are still parsed and validated only once."""

    async def response_to(operation: Operation, context: Context, _: object, event: object = None) -> bytes:
        plan = operation.plan
        document = graphql.DocumentNode(definitions=(plan.operation, *plan.fragments.values()))
        result: Any = graphql.execute(plan.schema, document, event, context, operation.variables.coerced)
        return response_text(
            (result if isinstance(result, graphql.ExecutionResult) else await result).formatted
        )

    _replace("api.gateway.gateway.response_to", response_to)
    _replace("api.gateway.feeds.response_to", response_to)
    _replace("api.gateway.feeds.serialized", lambda *_: None)


def _frames() -> None:
    _replace("ludolog._runtime.server_process.CorkingProtocol", WebSocketsSansIOProtocol)


def _posts() -> None:
    _replace(
        "api.app._App.build_middleware_stack",
        lambda app: SecurityHeaders(FastAPI.build_middleware_stack(app)),
    )


def _writer() -> None:
    """A transaction for each command, as the library's `save` makes."""
    store = Writer._store

    def one_by_one(writer: Writer, batch: Sequence[Any]) -> list[int | Exception]:
        return [result for write in batch for result in store(writer, [write])]

    _replace("application.write.writer.Writer._store", one_by_one)


def _append() -> None:
    @cache
    def prepared(recorder: PostgresApplicationRecorder) -> PostgresApplicationRecorder:
        with recorder.datastore.get_connection() as connection:
            connection.execute(SQL(_CREATE_TYPE).format(Identifier(recorder.stored_event_type_name)))
        PostgresDatastore.register_type_adapters(recorder.datastore)
        return recorder

    def insert_events(recorder: PostgresApplicationRecorder, events: Sequence[Any], **_: object) -> object:
        return PostgresApplicationRecorder.insert_events(prepared(recorder), events) if events else []

    _replace("infrastructure.postgres.recorder.Recorder.insert_events", insert_events)


def _cache() -> None:
    """A query for each hit, as the library's cache makes. Its deep copy is left out."""
    get = AggregateCache.get

    async def get_and_catch_up(cache: AggregateCache[Any, Any], aggregate_id: UUID) -> object:
        if cached := await get(cache, aggregate_id):
            await cache.catch_up(cached)
        return cached

    _replace("application.store.cache.AggregateCache.get", get_and_catch_up)


def _sweeper() -> None:
    """Python's own thresholds, with only the program itself frozen."""
    _replace("ludolog._runtime.collector.Sweeper.sweep_if_due", lambda *_: None)
    patch.object(gc, "set_threshold").start()


STAND_INS: dict[str, Callable[[], None]] = {
    "executor": _executor,
    "frames": _frames,
    "posts": _posts,
    "writer": _writer,
    "append": _append,
    "cache": _cache,
    "sweeper": _sweeper,
}

if __name__ == "__main__":
    STAND_INS[sys.argv.pop(1)]()
    main()
