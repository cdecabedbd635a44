"""Taking seeks, and turning them into matches.

Players are first put at a table, in one transaction, and its match is then created under the id stored there. Any
process finishes what another began, and creating is safe to repeat, so each seek gets exactly one match.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from uuid import UUID, uuid4

from application import clock, slow_work, threads
from application.matches.arranging import arrange
from application.matches.repository import MatchCache
from application.matchmaking.ports import Seeks, StoredSeek
from application.slow_work import Subject
from application.store.errors import Unavailable
from application.wakeups import set_within
from application.write.dispatcher import Dispatcher
from application.write.request import check_command_id, new_command_id
from domain.match.commands import Arrangement, Create
from domain.match.commands.terms import checked_terms
from domain.match.dispute import OPERATOR
from domain.match.entries import Status
from domain.match.events import MatchEvent
from domain.match.match import Match
from domain.match.registry import GameRegistry
from domain.matchmaking import Seek, Wish, tables_among
from domain.shared.messages import say
from domain.shared.refusal import Code, Refusal, invalid
from domain.shared.words import quoted
from domain.table.faults import GameFault

SECONDS_TO_SIT = 120
SECONDS_WITH_NO_CONNECTION = 30
"""A player who has no connection open counts as present for this long after each `seekMatch`."""
SECONDS_TO_RECONNECT = 10
"""A seek lapses this long after its player was last present. Meanwhile it is offered to nobody."""

_PRESENT_MS = 2000
"""How long one sight of an open connection is good for."""
_BUSY_SECONDS, _IDLE_SECONDS = 0.5, 1
_REMEMBERED_MS = 600_000
_CREATED_AT_ONCE = 10

logger = logging.getLogger(__name__)


class Matchmaker:
    def __init__(
        self,
        seeks: Seeks,
        games: GameRegistry,
        matches: MatchCache,
        match_commands: Dispatcher[Match, MatchEvent],
        rating_of: Callable[[str, str], Awaitable[float]],
        connected: Callable[[], Collection[str]],
    ) -> None:
        """`rating_of` takes a game and a player. `connected` gives those with a connection open to this process."""
        self._seeks, self._games, self._matches, self._match_commands = seeks, games, matches, match_commands
        self._rating_of, self._connected = rating_of, connected
        self._has_news = asyncio.Event()

    async def seek(self, player: str, asked: Wish, command_id: str | None) -> None:
        """It replaces the player's earlier seek. The same wish again keeps its place, and shows that they are there."""
        command_id, wish = _checked_id(command_id), await self._checked(player, asked)
        rating = await self._rating_of(wish.game, player)
        while True:
            earlier, now = await threads.READING.run(self._seeks.of, player), clock.now()
            is_waiting = earlier is not None and earlier.match is None and not _has_lapsed(earlier, now)
            if earlier and earlier.command_id == command_id:
                if earlier.seek.wish != wish:
                    problem = say("commandId {id} was used for a different seek", id=quoted(command_id))
                    raise Refusal(problem, Code.COMMAND_ID_REUSED)
                if not is_waiting:
                    return
            await self._refuse_if_awaited(earlier)
            since = earlier.seek.since if earlier and is_waiting and earlier.seek.wish == wish else now
            new = StoredSeek(
                Seek(player, wish, rating, since), command_id, now + 1000 * SECONDS_WITH_NO_CONNECTION
            )
            if await threads.READING.run(self._seeks.put, new, earlier):
                self._has_news.set()
                return

    async def cancel(self, player: str, command_id: str | None) -> None:
        await threads.READING.run(self._seeks.cancel, player, _checked_id(command_id))
        await self._refuse_if_awaited(await threads.READING.run(self._seeks.of, player))

    async def seek_of(self, player: str) -> StoredSeek | None:
        """While it waits, and then for as long as its match waits for the player."""
        stored = await threads.READING.run(self._seeks.of, player)
        if stored is None or stored.match is None:
            return None if stored is None or _has_lapsed(stored, clock.now()) else stored
        if (cached := await self._matches.current(stored.match)) is None:
            return None if stored.is_served else stored._replace(match=None)
        return stored if _waits_for(cached.aggregate, player) else None

    async def run(self) -> None:
        while True:
            has_seeks = False
            with suppress(Unavailable):
                has_seeks = await self._make_matches()
            await asyncio.sleep(_BUSY_SECONDS)
            if not has_seeks:
                await set_within(self._has_news, _IDLE_SECONDS)

    async def _make_matches(self) -> bool:
        """False if nobody seeks. It then writes nothing."""
        now = clock.now()
        lapsed_by = now - 1000 * SECONDS_TO_RECONNECT
        if not (unserved := await threads.BACKGROUND.run(self._seeks.unserved, lapsed_by)):
            return False
        if here := {each.seek.player for each in unserved}.intersection(self._connected()):
            await threads.BACKGROUND.run(self._seeks.keep_present, here, now + _PRESENT_MS, lapsed_by)
        if len(unserved) > 1:
            await threads.BACKGROUND.run(self._seeks.put_at_tables, now, partial(tables_among, now=now))
            await self._create_matches(await threads.BACKGROUND.run(self._seeks.unserved, lapsed_by))
        return True

    async def _create_matches(self, unserved: Sequence[StoredSeek]) -> None:
        tables: defaultdict[UUID, list[Seek]] = defaultdict(list)
        for each in unserved:
            if each.match is not None:
                tables[each.match].append(each.seek)
        for start in range(0, len(tables), _CREATED_AT_ONCE):
            some = list(tables)[start : start + _CREATED_AT_ONCE]
            await asyncio.gather(*(self._create(match_id, tables[match_id]) for match_id in some))
            await threads.BACKGROUND.run(self._seeks.serve, some, clock.now() - _REMEMBERED_MS)

    async def _create(self, match_id: UUID, table: Sequence[Seek]) -> None:
        players, (game, seats, seconds) = tuple(sorted(seek.player for seek in table)), table[0].wish
        terms = Create(
            game,
            seats,
            players=players,
            reserved=players,
            seconds_per_move=seconds,
            seconds_to_sit=SECONDS_TO_SIT,
        )
        try:
            await arrange(self._match_commands, match_id, Arrangement(terms))
        except (Refusal, GameFault) as cause:
            logger.warning("the seeks for match %s have lapsed: %s", match_id, cause)

    async def _checked(self, player: str, wish: Wish) -> Wish:
        if player == OPERATOR:
            raise Refusal("the operator cannot play", Code.FORBIDDEN)
        game = self._games.game(wish.game)
        terms = Create(game.id, wish.seats, seconds_per_move=wish.seconds_per_move)
        await slow_work.run(Subject(game.id, uuid4()), checked_terms, terms, self._games)
        if wish.seats < 2:
            raise invalid("a seek is for at least 2 seats")
        return wish._replace(game=game.id)

    async def _refuse_if_awaited(self, stored: StoredSeek | None) -> None:
        if stored is None or stored.match is None:
            return
        cached = await self._matches.current(stored.match)
        if _waits_for(cached.aggregate, stored.seek.player) if cached else not stored.is_served:
            problem = say("the match {id} has been found for you; join or decline it", id=str(stored.match))
            raise Refusal(problem, Code.WRONG_STATUS)


def _checked_id(command_id: str | None) -> str:
    if command_id is not None:
        check_command_id(command_id)
    return command_id or new_command_id()


def _has_lapsed(stored: StoredSeek, now: int) -> bool:
    return stored.present_until <= now - 1000 * SECONDS_TO_RECONNECT


def _waits_for(match: Match, player: str) -> bool:
    return match.status is Status.OPEN and match.seat_of(player) is None
