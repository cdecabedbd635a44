"""Schema 2: an append that survives vacuum and fail-over, heartbeats, devices, signing keys, reviews and seeks."""

from sqlalchemy import Connection, text

from application.accounts.lookalikes import looks_of

_PROCESSES = (
    "CREATE TABLE processes (id TEXT PRIMARY KEY, beat_at BIGINT NOT NULL, steady_since BIGINT NOT NULL)"
)

_ACCOUNTS = (
    """CREATE TABLE devices (
        id TEXT PRIMARY KEY,
        player_id TEXT NOT NULL,
        name TEXT NOT NULL,
        token_hash TEXT NOT NULL UNIQUE,
        next_token_hash TEXT UNIQUE,
        created_at BIGINT NOT NULL,
        last_used_at BIGINT
    )""",
    """INSERT INTO devices (id, player_id, name, token_hash, next_token_hash, created_at)
    SELECT id, id, 'First device', token_hash, next_token_hash, 0 FROM players WHERE token_hash IS NOT NULL""",
    "CREATE TABLE name_looks (look TEXT NOT NULL, player_id TEXT NOT NULL, PRIMARY KEY (look, player_id))",
    "CREATE TABLE account_codes (code_hash TEXT PRIMARY KEY, player_id TEXT NOT NULL, expires_at BIGINT)",
    "CREATE TABLE wrong_codes (guesser TEXT PRIMARY KEY, expires_at BIGINT NOT NULL)",
    """CREATE TABLE account_answers (
        command_key TEXT PRIMARY KEY,
        answer TEXT NOT NULL,
        player_id TEXT NOT NULL,
        token_hash TEXT UNIQUE,
        expires_at BIGINT NOT NULL
    )""",
    "CREATE INDEX devices_by_player ON devices (player_id)",
    "CREATE INDEX account_codes_by_player ON account_codes (player_id)",
    "CREATE INDEX account_codes_by_expiry ON account_codes (expires_at)",
    "CREATE INDEX wrong_codes_by_expiry ON wrong_codes (expires_at)",
    "CREATE INDEX account_answers_by_expiry ON account_answers (expires_at)",
)

_EVIDENCE = (
    # `in_use` is true or null, so that only one key can be.
    """CREATE TABLE signing_keys (
        public_key TEXT PRIMARY KEY,
        secret TEXT,
        in_use BOOLEAN UNIQUE,
        created_at BIGINT NOT NULL
    )""",
    "CREATE TABLE imported_signatures (match_id TEXT PRIMARY KEY, signature TEXT NOT NULL, names TEXT NOT NULL)",
)

_REVIEWS = "CREATE TABLE reviews (review_key TEXT PRIMARY KEY, review TEXT NOT NULL)"

_SEEKS = (
    """CREATE TABLE seeks (
        player_id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        seats BIGINT NOT NULL,
        seconds_per_move BIGINT,
        rating DOUBLE PRECISION NOT NULL,
        since BIGINT NOT NULL,
        present_until BIGINT NOT NULL,
        command_id TEXT NOT NULL,
        cancel_id TEXT,
        match_id TEXT,
        is_served BOOLEAN NOT NULL
    )""",
    "CREATE TABLE seeks_lock (held BOOLEAN PRIMARY KEY)",
    "INSERT INTO seeks_lock VALUES (TRUE)",
)


def _store_looks(connection: Connection) -> None:
    """Names that look alike already stay as they are. No new name may look like either."""
    named = connection.execute(text("SELECT id, name FROM players WHERE name_key IS NOT NULL")).all()
    if rows := [{"look": look, "id": player} for player, name in named for look in looks_of(name).own]:
        connection.execute(text("INSERT INTO name_looks VALUES (:look, :id)"), rows)


ON_SQLITE = (
    _PROCESSES,
    *_ACCOUNTS,
    *_EVIDENCE,
    _REVIEWS,
    *_SEEKS,
    # SQLite cannot drop a column that is unique.
    "ALTER TABLE players RENAME TO earlier_players",
    """CREATE TABLE players (
        id TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        name_key TEXT UNIQUE,
        banned BOOLEAN NOT NULL DEFAULT FALSE,
        identity TEXT UNIQUE
    )""",
    "INSERT INTO players SELECT id, name, name_key, banned, NULL FROM earlier_players",
    "DROP TABLE earlier_players",
    _store_looks,
)

ON_POSTGRESQL = (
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
    *_ACCOUNTS,
    *_EVIDENCE,
    _REVIEWS,
    *_SEEKS,
    "ALTER TABLE players DROP COLUMN token_hash, DROP COLUMN next_token_hash, ADD COLUMN identity TEXT UNIQUE",
    _store_looks,
)
