"""The limit on how many unsealed matches one player may have created or sit in."""

from contextlib import suppress
from functools import partial

from application import threads
from application.store.errors import NotReady, Unavailable
from domain.shared.messages import say
from domain.shared.refusal import Code, Refusal
from projections.engine.running import RunningFollower
from projections.matches.queries import MatchQueries

MOST_OPEN_MATCHES = 1000


async def check_open_match_limit(match_list: RunningFollower, queries: MatchQueries, player: str) -> None:
    """Play goes on while the match list cannot answer, so the limit is not held then."""
    count = partial(queries.open_count, player)
    with suppress(NotReady, Unavailable):
        # Waiting for the list to be exact takes a moment, and is worth it only near the limit.
        if (
            await match_list.read(count, on=threads.PLAY) >= MOST_OPEN_MATCHES // 2
            and await match_list.read_current(count) >= MOST_OPEN_MATCHES
        ):
            problem = say(
                "you have {count} unsealed matches, which is the limit; finish or close one first",
                count=MOST_OPEN_MATCHES,
            )
            raise Refusal(problem, Code.RATE_LIMITED)
