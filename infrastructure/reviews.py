"""The `reviews` table. Its rows can be worked out again, so they may be deleted at any time."""

from sqlalchemy import text

from infrastructure.database import Database

_GET = text("SELECT review FROM reviews WHERE review_key = :key")
_KEEP = text("INSERT INTO reviews VALUES (:key, :review) ON CONFLICT (review_key) DO NOTHING")


class SqlReviews:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, key: str) -> str | None:
        with self._database.autocommitting() as connection:
            review: str | None = connection.scalar(_GET, {"key": key})
        return review

    def keep(self, key: str, review: str) -> None:
        with self._database.autocommitting() as connection:
            connection.execute(_KEEP, {"key": key, "review": review})
