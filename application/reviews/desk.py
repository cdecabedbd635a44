"""Reviews on demand: each is worked out once, in the background, and kept."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from typing import Protocol

import msgspec

from application import clock, threads
from application.background import BackgroundTasks
from application.computing import compute
from application.matches.repository import MatchRepository, StoredHistory
from application.reviews.review import METHOD, Course, Review, check_reviewable
from application.store.errors import NotReady, Unavailable
from domain.match.entries import Entry, Status
from domain.match.match import Match
from domain.shared.refusal import Code, Refusal

MOST_WAITING = 20
SECONDS_AFTER_A_FAILURE = 600

_ENTRIES_READ_AT_ONCE = 100

logger = logging.getLogger(__name__)


class KeptReviews(Protocol):
    """Its methods block."""

    def get(self, key: str) -> str | None: ...

    def keep(self, key: str, review: str) -> None: ...


class ReviewDesk:
    def __init__(
        self,
        matches: MatchRepository,
        kept: KeptReviews,
        work_out: Callable[[Course], Awaitable[Review]],
        tasks: BackgroundTasks,
    ) -> None:
        """`work_out` runs in another process."""
        self._matches, self._kept, self._work_out, self._tasks = matches, kept, work_out, tasks
        self._one_at_a_time = asyncio.Lock()
        self._waiting: set[str] = set()
        self._failed_until: dict[str, int] = {}

    async def review_of(self, match: Match, charge: Callable[[], None]) -> Review | None:
        """Raises `NotReady` until it is there. `charge` is called, and may refuse, if this call starts the work."""
        if match.status is not Status.SEALED or match.scribe is not None:
            return None
        key = f"{METHOD}:{match.state.receipt.hex()}"  # After a fail-over, an id may be another match's.
        if (kept := await threads.READING.run(self._kept.get, key)) is not None:
            return msgspec.json.decode(kept, type=Review)
        if key not in self._waiting:
            self._admit(match, key)
            charge()
            self._waiting.add(key)
            self._tasks.run_once(f"the review of {match.id}", lambda: self._work_on(match, key))
        raise NotReady("the review is being worked out; ask again in a few seconds")

    def _admit(self, match: Match, key: str) -> None:
        check_reviewable(match)
        now = clock.now()
        self._failed_until = {each: until for each, until in self._failed_until.items() if until > now}
        if key in self._failed_until:
            raise ReviewFailed
        if len(self._waiting) >= MOST_WAITING:
            raise Refusal("too many reviews are waiting; try again in a minute", Code.RATE_LIMITED)

    async def _work_on(self, match: Match, key: str) -> None:
        try:
            async with self._one_at_a_time:
                if (
                    await threads.READING.run(self._kept.get, key) is None
                ):  # Another process may have it by now.
                    course = await compute(threads.READING, Course.of, match, self._entries(match))
                    review = msgspec.json.encode(await self._work_out(course)).decode()
                    await threads.READING.run(self._kept.keep, key, review)
        except Unavailable as error:
            logger.warning("the review of %s is not kept: %s", match.id, error)
        except Exception:
            self._failed_until[key] = clock.now() + 1000 * SECONDS_AFTER_A_FAILURE
            raise
        finally:
            self._waiting.remove(key)

    def _entries(self, match: Match) -> Iterator[Entry]:
        history = StoredHistory(self._matches, match.id)
        for after in range(0, match.version, _ENTRIES_READ_AT_ONCE):
            yield from history.entries(after, min(after + _ENTRIES_READ_AT_ONCE, match.version))


class ReviewFailed(Exception):
    """The game's code failed, or took too long. The log has the cause."""
