"""Wiring: the services of one server process, and the tasks that run beside them."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from functools import partial

from api.admission import Admission
from api.context import Services
from application import threads
from application.background import BackgroundTasks
from application.bots.thinking import Thinker
from application.evidence.keyring import Keyring
from application.evidence.notary import Notary
from application.feed.live import Feed
from application.matches.decider import MatchDecider
from application.reviews.desk import ReviewDesk
from application.scheduling.deadline_policy import DeadlinePolicy
from application.scheduling.heartbeat import Heartbeat
from application.scheduling.scheduler import Scheduler
from application.store.listener import LogListener
from application.write.dispatcher import Dispatcher
from application.write.writer import Writer
from infrastructure.evidence.key_files import signing_key_in
from infrastructure.heartbeats import SqlBeats
from infrastructure.reviews import SqlReviews
from ludolog._runtime.accounts import start_accounts
from ludolog._runtime.competition import start_matchmaking, start_tournaments
from ludolog._runtime.logs import start_logging
from ludolog._runtime.plugin_projections import installed_plugins
from ludolog._runtime.review_process import reviewed_elsewhere
from ludolog._runtime.search_pool import SearchPool
from ludolog._runtime.settings import Settings
from ludolog._runtime.store import Store
from projections.deadlines.projection import due_by
from projections.engine.running import RunningFollower
from projections.matches.open_matches import check_open_match_limit
from projections.matches.projection import MatchList
from projections.matches.queries import MatchQueries


@asynccontextmanager
async def running(store: Store, settings: Settings) -> AsyncIterator[Services]:
    deadlines = DeadlinePolicy(settings.dispute_window, settings.abandon_after, settings.restart_grace)
    try:
        async with (
            aclosing(Heartbeat(store.log, SqlBeats(store.database), deadlines)) as heartbeat,
            aclosing(Writer(store.log)) as writer,
            aclosing(SearchPool()) as searches,
            BackgroundTasks() as tasks,
        ):
            yield await _started(store, settings, deadlines, heartbeat, writer, searches, tasks)
    finally:
        # A cancelled task leaves its thread running, and SQLite must not be closed under one.
        for pool in threads.ALL:
            await asyncio.to_thread(pool.finish)


async def _started(
    store: Store,
    settings: Settings,
    deadlines: DeadlinePolicy,
    heartbeat: Heartbeat,
    writer: Writer,
    searches: SearchPool,
    tasks: BackgroundTasks,
) -> Services:
    database, cache = store.database, store.match_cache
    accounts = start_accounts(store.accounts, settings, tasks, heartbeat.note_outage)
    own_key = None if settings.signing_key is None else signing_key_in(settings.signing_key)
    keyring = await threads.BACKGROUND.run(Keyring, store.keys, own_key)
    read_models = {name: RunningFollower(follower) for name, follower in store.followers.items()}
    open_match_limit = partial(
        check_open_match_limit, read_models[MatchList.name], MatchQueries(database.transaction)
    )
    decider = MatchDecider(store.matches, accounts.players, deadlines, open_match_limit)
    dispatcher = Dispatcher(cache, decider, writer, heartbeat.note_outage)
    thinker = Thinker(store.matches, searches.search)
    scheduler = Scheduler(cache, dispatcher, decider, thinker, partial(due_by, database.transaction), tasks)
    listener = LogListener(
        store.log,
        [cache, store.tournament_cache],
        await threads.BACKGROUND.run(store.log.last_position),
        database.poll_seconds,
    )
    listener.on_doubt += [deadlines.begin_grace, accounts.sessions.recheck]
    feed = Feed(store.matches)
    listener.on_news += [feed.hear_news]
    listener.on_news += [read_model.hear_news for read_model in read_models.values()]
    listener.on_doubt += listener.on_news

    await heartbeat.beat()
    tasks.keep_running("the heartbeat", heartbeat.run)
    tasks.keep_running("following the log", listener.run)
    tasks.keep_running("listening to the database", partial(database.listen, listener.wake, listener.doubt))
    tasks.keep_running("following the signing key", keyring.keep_fresh)
    tasks.keep_running("the scheduler", scheduler.run)
    for name, read_model in read_models.items():
        tasks.keep_running(f"the {name} read model", read_model.run)
    plugins = installed_plugins(taken=read_models)
    for name, plugin in plugins.items():
        following = partial(
            plugin.keep_following, settings.database, database.transaction, partial(start_logging, settings)
        )
        tasks.keep_running(f"the {name} read model", following)
    await asyncio.gather(*(read_model.settle() for read_model in read_models.values()))

    return Services(
        games=store.games,
        players=accounts.players,
        registration=accounts.registration,
        sessions=accounts.sessions,
        devices=accounts.devices,
        notary=Notary(keyring, accounts.players, store.imported_signatures),
        log=store.log,
        match_cache=cache,
        match_commands=dispatcher,
        tournaments=store.tournament_cache,
        tournament_commands=start_tournaments(store, accounts.players, decider, dispatcher, tasks),
        matchmaker=start_matchmaking(store, accounts.sessions, dispatcher, tasks),
        listener=listener,
        feed=feed,
        reviews=ReviewDesk(store.matches, SqlReviews(database), reviewed_elsewhere, tasks),
        heartbeat=heartbeat,
        read_models=read_models,
        plugin_read_models=list(plugins),
        transaction=database.transaction,
        admission=Admission(rate_limited=not settings.no_rate_limit),
    )
