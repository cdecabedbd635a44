"""A store that holds the matches which a release left unfinished."""

import gzip
import sqlite3
from contextlib import closing
from pathlib import Path
from uuid import UUID

import psycopg

from tests.support.pinned import UNFINISHED
from tests.support.stores import events_table, is_postgres

NO_DEADLINES = ("--restart-grace", str(10 * 365 * 24 * 3600))


def restore_released_database(database, schema):
    """The rows go into the tables that their release had, and the server migrates them all."""
    name = f"postgresql-{schema}.sql.gz" if is_postgres(database) else f"sqlite-{schema}.db.gz"
    content = gzip.decompress((UNFINISHED.parent / name).read_bytes())
    if is_postgres(database):
        with psycopg.connect(database) as connection:
            connection.execute(content)
    else:
        Path(database).write_bytes(content)


def _accounts(players, schema):
    names = [(player["id"], player["name"], player["name_key"]) for player in players]
    if schema == 1:
        rows = [(*name, player["token_hash"]) for name, player in zip(names, players, strict=True)]
        return {"players (id, name, name_key, token_hash)": rows}
    devices = [(player["id"], player["id"], "Phone", player["token_hash"], 0) for player in players]
    return {
        "players (id, name, name_key)": names,
        "devices (id, player_id, name, token_hash, created_at)": devices,
    }


def insert_rows(database, matches):
    """They were all kept under one version of the schema."""
    on_postgres = is_postgres(database)
    players = {player["id"]: player for match in matches for player in match["players"]}
    rows = {
        f"{events_table(database)} (originator_id, originator_version, topic, state)": [
            (UUID(match["id"]).hex, row["version"], row["topic"], row["state"].encode())
            for match in matches
            for row in match["events"]
        ],
        "snapshots (match_id, version, state)": [
            (UUID(match["id"]).hex, row["version"], row["state"].encode())
            for match in matches
            for row in match["snapshots"]
        ],
        **_accounts(players.values(), matches[0]["schema"]),
    }
    with closing(psycopg.connect(database) if on_postgres else sqlite3.connect(database)) as connection:
        for table, values in rows.items():
            places = ", ".join(["%s" if on_postgres else "?"] * len(values[0]))
            connection.cursor().executemany(f"INSERT INTO {table} VALUES ({places})", values)
        connection.commit()
