"""The database's schema, as numbered steps. A released step never changes: add another.

Read models are not here. They can be rebuilt, so each projection keeps its own tables up to date.
"""

from collections.abc import Mapping, Sequence

import sqlalchemy.exc
from sqlalchemy import Connection, text

from application.store.errors import Unavailable
from infrastructure.database import Database, first_line

_PLAYERS = """
    CREATE TABLE players (
        id TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        name_key TEXT UNIQUE,
        token_hash TEXT UNIQUE,
        next_token_hash TEXT UNIQUE,
        banned BOOLEAN NOT NULL DEFAULT FALSE
    )"""
_PLAYERS_REVISION = (
    "CREATE TABLE players_revision (revision BIGINT NOT NULL)",
    "INSERT INTO players_revision VALUES (0)",
)
_SNAPSHOTS = """
    CREATE TABLE snapshots (
        match_id TEXT NOT NULL,
        version INTEGER NOT NULL,
        state {bytes} NOT NULL,
        PRIMARY KEY (match_id, version)
    )"""

_FIRST_ON_SQLITE = (
    """CREATE TABLE stored_events (
        originator_id TEXT,
        originator_version INTEGER,
        topic TEXT,
        state BLOB,
        PRIMARY KEY (originator_id, originator_version)
    )""",
    """CREATE TRIGGER events_are_never_updated BEFORE UPDATE ON stored_events
    BEGIN SELECT RAISE(ABORT, 'events are append-only'); END""",
    """CREATE TRIGGER events_are_never_deleted BEFORE DELETE ON stored_events
    BEGIN SELECT RAISE(ABORT, 'events are append-only'); END""",
    _PLAYERS,
    *_PLAYERS_REVISION,
    _SNAPSHOTS.format(bytes="BLOB"),
)

_FIRST_ON_POSTGRESQL = (
    """CREATE TABLE public.ludolog_events (
        originator_id uuid NOT NULL,
        originator_version bigint NOT NULL,
        topic text NOT NULL,
        state bytea NOT NULL,
        notification_id bigserial UNIQUE,
        PRIMARY KEY (originator_id, originator_version)
    )""",
    """CREATE FUNCTION ludolog_refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN RAISE EXCEPTION 'events are append-only'; END $$""",
    """CREATE TRIGGER events_are_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON public.ludolog_events
    FOR EACH STATEMENT EXECUTE FUNCTION ludolog_refuse_change()""",
    # The lock lasts until the commit, so positions become visible in order and no reader skips one.
    """CREATE FUNCTION ludolog_append(ids uuid[], versions bigint[], topics text[], states bytea[], writer text)
    RETURNS SETOF bigint LANGUAGE plpgsql SET lock_timeout = '500ms' AS $$
    BEGIN
        LOCK TABLE public.ludolog_events IN EXCLUSIVE MODE;
        PERFORM pg_notify('ludolog_events', writer);
        RETURN QUERY INSERT INTO public.ludolog_events (originator_id, originator_version, topic, state)
            SELECT * FROM unnest(ids, versions, topics, states) RETURNING notification_id;
    END $$""",
    _PLAYERS,
    *_PLAYERS_REVISION,
    _SNAPSHOTS.format(bytes="bytea"),
)

_PROCESSES = (
    "CREATE TABLE processes (id TEXT PRIMARY KEY, beat_at BIGINT NOT NULL, steady_since BIGINT NOT NULL)"
)

_SECOND_ON_POSTGRESQL = (
    # The first step put most of its objects in the role's own schema, if the role had one.
    """DO $$ DECLARE home oid; stray text; BEGIN
        SELECT pronamespace INTO home FROM pg_proc WHERE proname = 'ludolog_append';
        IF home = 'public'::regnamespace THEN RETURN; END IF;
        FOR stray IN
            SELECT 'TABLE ' || oid::regclass FROM pg_class WHERE relnamespace = home AND relname IN (
                'ludolog_schema', 'players', 'players_revision', 'snapshots', 'projection_positions',
                'match_list', 'match_people', 'ratings', 'statistics')
            UNION ALL SELECT 'FUNCTION ' || oid::regprocedure FROM pg_proc WHERE pronamespace = home
                AND proname IN ('ludolog_append', 'ludolog_refuse_change')
        LOOP EXECUTE 'ALTER ' || stray || ' SET SCHEMA public'; END LOOP;
    END $$""",
    "DROP FUNCTION ludolog_append",
    # The lock lasts until the commit, so positions become visible in order and no reader skips one. It is advisory,
    # because a lock on the table would wait for vacuum. A plan made while the table is small must still use its key.
    """CREATE FUNCTION ludolog_append(
        ids uuid[], versions bigint[], topics text[], states bytea[],
        tip_ids uuid[], tip_versions bigint[], fingerprints bytea[], writer text)
    RETURNS SETOF bigint LANGUAGE plpgsql SET enable_seqscan = off AS $$
    BEGIN
        PERFORM pg_advisory_xact_lock(1819632752);
        FOR tip IN 1 .. coalesce(cardinality(tip_ids), 0) LOOP
            PERFORM FROM public.ludolog_events
                WHERE originator_id = tip_ids[tip] AND originator_version = tip_versions[tip]
                AND position(fingerprints[tip] IN state) > 0;
            IF NOT FOUND THEN
                RAISE unique_violation USING MESSAGE = 'the event that these were decided on is not in the log';
            END IF;
        END LOOP;
        IF ids IS NOT NULL THEN PERFORM pg_notify('ludolog_events', writer); END IF;
        RETURN QUERY INSERT INTO public.ludolog_events (originator_id, originator_version, topic, state)
            SELECT * FROM unnest(ids, versions, topics, states) RETURNING notification_id;
    END $$""",
    _PROCESSES,
)

_STEPS: Sequence[Mapping[str, Sequence[str]]] = (
    {"sqlite": _FIRST_ON_SQLITE, "postgresql": _FIRST_ON_POSTGRESQL},
    {"sqlite": (_PROCESSES,), "postgresql": _SECOND_ON_POSTGRESQL},
)

SCHEMA_VERSION = len(_STEPS)

_FIND_VERSIONS = {
    "sqlite": "SELECT name FROM sqlite_master WHERE name = 'ludolog_schema'",
    # Until the second step has run, it may be in any schema.
    "postgresql": """SELECT CAST(CAST(oid AS regclass) AS text) FROM pg_class WHERE relname = 'ludolog_schema'
        ORDER BY pg_table_is_visible(oid) DESC LIMIT 1""",
}


def schema_version(database: Database) -> int:
    """0 for an empty database. Raises if a newer Ludolog has migrated it."""
    with database.transaction(strict=True) as connection:
        return _version(database, connection)


def migrate(database: Database) -> int:
    """Bring the schema up to date in one transaction, and return the version that it had."""
    if schema_version(database) == SCHEMA_VERSION:
        return SCHEMA_VERSION
    try:
        with database.exclusively() as connection:
            found = _version(database, connection)
            if not found:
                connection.exec_driver_sql(
                    "CREATE TABLE IF NOT EXISTS ludolog_schema (version INTEGER PRIMARY KEY)"
                )
            for version, step in enumerate(_STEPS[found:], start=found + 1):
                for statement in step[connection.dialect.name]:
                    connection.exec_driver_sql(statement)
                connection.execute(text("INSERT INTO ludolog_schema VALUES (:version)"), {"version": version})
    except sqlalchemy.exc.DBAPIError as error:
        raise Unavailable(f"{database.name} cannot be migrated: {first_line(error)}") from error
    return found


def _version(database: Database, connection: Connection) -> int:
    table = connection.scalar(text(_FIND_VERSIONS[connection.dialect.name]))
    if table is None:
        return 0
    version: int = connection.scalar(text(f"SELECT max(version) FROM {table}")) or 0
    if version > SCHEMA_VERSION:
        known = f"this Ludolog knows {SCHEMA_VERSION}; upgrade it"
        raise Unavailable(f"{database.name} has the newer schema version {version}, and {known}")
    return version
