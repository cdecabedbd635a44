"""Wiring: the services of one server process, and the tasks that run beside them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from api.admission import Admission
from api.context import Services
from application.commands import Commands
from application.duties import Duties
from application.patience import Patience
from application.players import Players
from application.streams import Streams
from application.tail import Tail
from ludolog._settings import Settings
from ludolog._store import Store
from projections.match_list import MatchList
from projections.match_queries import MatchQueries
from projections.open_matches import check_room
from projections.running import RunningFollower


@asynccontextmanager
async def running(store: Store, settings: Settings) -> AsyncIterator[Services]:
    streams, players = Streams(store.archive), Players(store.accounts, settings.operator_token)
    patience = Patience(settings.dispute_window, settings.abandon_after, settings.restart_grace)
    tail = Tail(streams, await asyncio.to_thread(store.log.last_position), store.database.poll_seconds)
    followers = {name: RunningFollower(follower) for name, follower in store.followers.items()}
    match_queries = MatchQueries(store.database.transaction)
    commands = Commands(
        streams, players, patience, partial(check_room, followers[MatchList.name], match_queries)
    )
    background = [
        players.run(),
        tail.run(),
        store.database.listen(tail.wake),
        Duties(streams, commands, match_queries.due).run(),
        *(follower.run() for follower in followers.values()),
    ]
    tasks = [asyncio.create_task(work) for work in background]
    try:
        yield Services(
            store.archive.shelf,
            players,
            streams,
            commands,
            tail,
            followers,
            store.database.transaction,
            Admission(rate_limited=not settings.no_rate_limit),
        )
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        await commands.close()
        # A cancelled task leaves its thread running, and SQLite must not be closed under one.
        await asyncio.get_running_loop().shutdown_default_executor()
