"""Wiring: everything that stands on one database."""

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from application.matches.match_type import MatchType
from application.matches.repository import MatchRepository
from application.store.aggregate_type import AggregateType
from application.store.cache import AggregateCache
from application.store.errors import Unavailable
from application.store.repository import Repository
from application.tournaments.tournament_type import TournamentType
from infrastructure.accounts.store import SqlAccounts
from infrastructure.database import Database
from infrastructure.event_store import SqlEventStore
from infrastructure.evidence.store import SqlImportedSignatures, SqlKeyStore
from infrastructure.migrations import migrate
from infrastructure.postgres.database import PostgresDatabase
from infrastructure.sqlite import SqliteDatabase
from ludolog._runtime.games import installed_games
from projections.deadlines.projection import Deadlines
from projections.engine.follower import Follower
from projections.engine.projection import Projection
from projections.matches.projection import MatchList
from projections.ratings.projection import Ratings
from projections.statistics.projection import Statistics
from projections.tournaments.projection import TournamentList


def connect(location: str, *, create: bool = True, serving: bool = False) -> Database:
    """While `serving`, every wait is short enough for a client to sit through."""
    scheme, is_url, _ = location.partition("://")
    if not is_url:
        if not create and not Path(location).expanduser().exists():
            raise Unavailable(f"there is no database at {location}")
        return SqliteDatabase(Path(location), serving=serving)
    if scheme not in ("postgresql", "postgres"):
        raise Unavailable(
            f"--database takes a file's path or a postgresql:// URL, not a {scheme[:20]}:// one"
        )
    return PostgresDatabase(location, serving=serving)


class Store:
    """A database whose schema is up to date."""

    def __init__(self, database: Database, other_types: Iterable[AggregateType[Any, Any]] = ()) -> None:
        """`other_types` are the aggregates that it keeps besides matches and tournaments."""
        self.database = database
        self.schema_found = migrate(database)
        self.games = installed_games()
        self.log = SqlEventStore(database, [MatchType(self.games), TournamentType(), *other_types])
        self.accounts = SqlAccounts(database)
        self.keys = SqlKeyStore(database)
        self.imported_signatures = SqlImportedSignatures(database)
        self.matches = MatchRepository(self.log, self.games)
        self.match_cache = AggregateCache(self.matches)
        self.tournaments = Repository(self.log, TournamentType())
        self.tournament_cache = AggregateCache(self.tournaments)
        self.followers: dict[str, Follower] = {}
        self.follow(
            MatchList(self.match_cache),
            Ratings(self.matches),
            Statistics(self.matches),
            Deadlines(self.match_cache),
            TournamentList(),
        )

    def follow(self, *projections: Projection[Any, Any]) -> None:
        """Give each projection a follower, and its tables if it lacks them."""
        transactions = self.database.transaction, self.database.background_write
        followers = {each.name: Follower(each, self.log, *transactions) for each in projections}
        if missing := [follower for follower in followers.values() if not follower.is_installed()]:
            with self.database.exclusively() as connection:
                for follower in missing:
                    follower.install(connection)
        self.followers |= followers

    def catch_up(self) -> None:
        """Bring every read model up to date, for a command that runs with no server beside it."""
        for follower in self.followers.values():
            follower.catch_up()


@contextmanager
def open_store(location: str, *, create: bool = True, serving: bool = False) -> Iterator[Store]:
    if serving:
        with open_store(location, create=create):
            pass  # A migration may need longer than a server's connections wait.
    with closing(connect(location, create=create, serving=serving)) as database:
        yield Store(database)
