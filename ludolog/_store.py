"""Wiring: everything that stands on one database."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from application.archive import Archive
from application.ports import Unavailable
from infrastructure.accounts import SqlAccounts
from infrastructure.database import Database
from infrastructure.event_log import SqlEventLog
from infrastructure.migrations import migrate
from infrastructure.postgres import PostgresDatabase
from infrastructure.sqlite import SqliteDatabase
from ludolog._games import installed_games
from projections.follower import Follower
from projections.match_list import MatchList
from projections.ratings import Ratings
from projections.statistics import Statistics

PROJECTIONS = (MatchList, Ratings, Statistics)


def connect(location: str, *, create: bool = True) -> Database:
    scheme, is_url, _ = location.partition("://")
    if not is_url:
        if not create and not Path(location).expanduser().exists():
            raise Unavailable(f"there is no database at {location}")
        return SqliteDatabase(Path(location))
    if scheme not in ("postgresql", "postgres"):
        raise Unavailable(
            f"--database takes a file's path or a postgresql:// URL, not a {scheme[:20]}:// one"
        )
    return PostgresDatabase(location)


class Store:
    """A database whose schema is up to date."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.schema_found = migrate(database)
        self.log = SqlEventLog(database)
        self.archive = Archive(self.log, installed_games())
        self.accounts = SqlAccounts(database)
        self.followers = {
            kind.name: Follower(kind(self.archive), database.transaction) for kind in PROJECTIONS
        }
        with database.exclusively() as connection:
            for follower in self.followers.values():
                follower.install(connection)

    def catch_up(self) -> None:
        """Bring every read model up to date, for a command that runs with no server beside it."""
        for follower in self.followers.values():
            follower.catch_up()


@contextmanager
def open_store(location: str, *, create: bool = True) -> Iterator[Store]:
    with closing(connect(location, create=create)) as database:
        yield Store(database)
