"""The database's schema, as numbered steps. A released step never changes: add another.

Read models are not here. They can be rebuilt, so each projection keeps its own tables up to date.
"""

from collections.abc import Callable, Mapping, Sequence

import sqlalchemy.exc
from sqlalchemy import Connection, text

from application.store.errors import Unavailable
from infrastructure.database import Database, first_line
from infrastructure.migrations import first, second

_STEPS: Sequence[Mapping[str, Sequence[str | Callable[[Connection], None]]]] = (
    {"sqlite": first.ON_SQLITE, "postgresql": first.ON_POSTGRESQL},
    {"sqlite": second.ON_SQLITE, "postgresql": second.ON_POSTGRESQL},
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
                    if isinstance(statement, str):
                        connection.exec_driver_sql(statement)
                    else:
                        statement(connection)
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
