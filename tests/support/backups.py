"""Taking a store back to an earlier state under running servers, as a fail-over to a standby that lagged does."""

import sqlite3
import subprocess
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

from tests.support.postgres import find_binaries, fresh_database
from tests.support.stores import execute, is_postgres


@contextmanager
def standby_of(database: str) -> Iterator[Callable[[], None]]:
    """Copies the store as it is now. Calling what it gives puts the copy in the store's place."""
    if not is_postgres(database):
        with (
            closing(sqlite3.connect(database, timeout=30)) as live,
            closing(sqlite3.connect(":memory:")) as copy,
        ):
            live.backup(copy)
            yield lambda: copy.backup(live)
        return
    server = urlsplit(database)._replace(path="/postgres").geturl()
    with fresh_database(server) as restored:
        dump = _run("pg_dump", "--format=custom", database)
        _run("pg_restore", "--no-owner", "--single-transaction", f"--dbname={restored}", given=dump)
        yield lambda: _swap(server, *(urlsplit(each).path[1:] for each in (database, restored)))


def _run(program: str, *arguments: str, given: bytes = b"") -> bytes:
    folder = find_binaries()
    command = [str(folder / program) if folder else program, *arguments]
    return subprocess.run(command, input=given, check=True, capture_output=True).stdout


def _swap(server: str, live: str, copy: str) -> None:
    execute(server, f"ALTER DATABASE {live} ALLOW_CONNECTIONS false")
    while execute(server, f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{live}'"):
        pass
    renames = ((live, f"{live}_old"), (copy, live), (f"{live}_old", copy))
    execute(server, "; ".join(f"ALTER DATABASE {old} RENAME TO {new}" for old, new in renames))
