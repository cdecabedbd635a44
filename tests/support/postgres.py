"""A private, throw-away PostgreSQL cluster, its standbys, and fresh databases in it or in one that is given."""

import os
import pwd
import secrets
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

import psycopg
from psycopg import sql

GIVEN_DATABASE = "LUDOLOG_TEST_DATABASE"
"""The variable that may hold the URL of a running PostgreSQL, for a role that can create databases."""

_INSTALLATIONS = ("usr/lib/postgresql/*/bin", "usr/pgsql-*/bin", "opt/homebrew/opt/postgresql*/bin")


def find_binaries() -> Path | None:
    """The folder of `initdb`. Most packages keep it off the PATH."""
    if on_path := shutil.which("initdb"):
        return Path(on_path).resolve().parent
    installed = (path for pattern in _INSTALLATIONS for path in Path("/").glob(f"{pattern}/initdb"))
    return max((path.parent for path in installed), default=None)


class Cluster:
    """Runs for the length of a `with` block and leaves nothing behind. Benchmarks turn `fsync` on.

    Its files go in a new folder `within` the given one. Given a primary's URL as `standby_of`, it is a copy of
    that cluster which streams its changes until it is promoted.
    """

    def __init__(
        self, *, fsync: bool = False, within: Path | None = None, standby_of: str | None = None
    ) -> None:
        binaries = find_binaries()
        if binaries is None:
            raise FileNotFoundError("PostgreSQL's initdb was not found")
        self._binaries = binaries
        self._fsync = fsync
        self._within = within
        self._primary = standby_of
        self._password = (urlsplit(standby_of).password or "") if standby_of else secrets.token_hex(8)
        # PostgreSQL refuses to run as root.
        self._owner = pwd.getpwnam("nobody") if os.geteuid() == 0 else None
        self.port = _free_port()

    @property
    def url(self) -> str:
        return f"postgresql://ludolog:{self._password}@127.0.0.1:{self.port}/postgres"

    @property
    def pid(self) -> int | None:
        """The postmaster's, or None once it has stopped."""
        try:
            return int((self._home / "data/postmaster.pid").read_text().split()[0])
        except FileNotFoundError:
            return None

    def __enter__(self) -> Self:
        self._home = Path(tempfile.mkdtemp(prefix="ludolog-postgres-", dir=self._within))
        try:
            self._initialise()
            self.start()
        except BaseException:
            shutil.rmtree(self._home)
            raise
        return self

    def __exit__(self, *_: object) -> None:
        if self.pid:
            self.stop("immediate")
        shutil.rmtree(self._home)

    def start(self) -> None:
        self._run("pg_ctl", "start", "--wait", "--pgdata=data", "--log=log")

    def stop(self, mode: str = "fast") -> None:
        """`fast` cuts every connection and shuts down cleanly; `immediate` is a crash."""
        self._run("pg_ctl", "stop", "--wait", "--pgdata=data", f"--mode={mode}")

    def restart(self, mode: str = "fast") -> None:
        self.stop(mode)
        self.start()

    def promote(self) -> None:
        """Make a standby replay all that it has received, and then take writes."""
        self._run("pg_ctl", "promote", "--wait", "--pgdata=data")

    def _initialise(self) -> None:
        (self._home / "password").write_text(self._password)
        if self._owner:
            for path in (self._home, self._home / "password"):
                os.chown(path, self._owner.pw_uid, self._owner.pw_gid)
        if self._primary:
            source = (f"--dbname={self._primary}", "--checkpoint=fast", "--write-recovery-conf")
            self._run("pg_basebackup", "--pgdata=data", "--no-sync", "--no-manifest", *source)
        else:
            login = ("--username=ludolog", "--pwfile=password", "--auth=scram-sha-256")
            self._run("initdb", "--pgdata=data", "--no-sync", "--no-locale", "--encoding=UTF8", *login)
        with (self._home / "data/postgresql.conf").open("a") as settings:
            settings.write(
                f"listen_addresses = '127.0.0.1'\nport = {self.port}\nunix_socket_directories = ''\n"
                f"max_connections = 200\nfsync = {'on' if self._fsync else 'off'}\n"
            )

    def _run(self, program: str, *arguments: str) -> None:
        owner = self._owner
        done = subprocess.run(
            [self._binaries / program, *arguments],
            cwd=self._home,
            user=owner.pw_uid if owner else None,
            group=owner.pw_gid if owner else None,
            extra_groups=[] if owner else None,
            capture_output=True,
            text=True,
        )
        if done.returncode:
            log = self._home / "log"
            raise RuntimeError(f"{program} failed: {done.stderr}{log.read_text() if log.exists() else ''}")


@contextmanager
def running_postgres(*, fsync: bool = False) -> Iterator[str]:
    """The URL of the given PostgreSQL, or else of a private cluster."""
    if given := os.environ.get(GIVEN_DATABASE):
        yield given
    else:
        with Cluster(fsync=fsync) as cluster:
            yield cluster.url


@contextmanager
def fresh_database(postgres_url: str) -> Iterator[str]:
    """The URL of a new, empty database, which is dropped afterwards."""
    name = f"ludolog_test_{secrets.token_hex(6)}"
    _administer(postgres_url, "CREATE DATABASE {}", name)
    try:
        yield urlsplit(postgres_url)._replace(path=f"/{name}").geturl()
    finally:
        _administer(postgres_url, "DROP DATABASE {} WITH (FORCE)", name)


def _administer(url: str, statement: str, database: str) -> None:
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(sql.SQL(statement).format(sql.Identifier(database)))


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])
