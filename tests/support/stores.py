"""Looking into either store directly, behind the server's back."""

import sqlite3
from contextlib import closing
from typing import Any

import psycopg

DATABASE_ERRORS = (sqlite3.DatabaseError, psycopg.DatabaseError)


def is_postgres(database: str) -> bool:
    return database.startswith(("postgresql://", "postgres://"))


def events_table(database: str) -> str:
    return "ludolog_events" if is_postgres(database) else "stored_events"


def execute(database: str, statement: str) -> list[tuple[Any, ...]]:
    """Run and commit one statement, and give its rows."""
    if is_postgres(database):
        with psycopg.connect(database, autocommit=True) as postgres:
            cursor = postgres.execute(statement)
            return cursor.fetchall() if cursor.description else []
    with closing(sqlite3.connect(database, isolation_level=None, timeout=30)) as sqlite:
        return sqlite.execute(statement).fetchall()


def count_events(database: str) -> int:
    return int(execute(database, f"SELECT count(*) FROM {events_table(database)}")[0][0])


def dump(database: str) -> str:
    """Every row of every table, as text to search."""
    tables = (
        "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
        if is_postgres(database)
        else "SELECT name FROM sqlite_master WHERE type = 'table'"
    )
    return repr([execute(database, f'SELECT * FROM "{table}"') for (table,) in execute(database, tables)])
