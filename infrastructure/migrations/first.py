"""Schema 1: the events, their snapshots and the players. It is released, and never changes."""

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

ON_SQLITE = (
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

ON_POSTGRESQL = (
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
