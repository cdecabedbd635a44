"""The subscriptions."""

import re
from collections.abc import AsyncIterator, Callable
from functools import partial
from operator import attrgetter
from typing import Any

import strawberry
from strawberry import ID

from api.context import Info, Services
from api.execution.declarations import CURSOR
from api.schema import events
from api.schema.listings import MatchSummary
from api.schema.matches import Entry
from api.schema.tournaments.types import Tournament
from application.read import live_lists
from application.tournaments import following
from application.tournaments.decider import tournament_id_from
from domain.match.match import AppliedMatchEvent
from domain.match.views.summary import Summary
from domain.shared.messages import say
from domain.shared.refusal import invalid
from domain.shared.words import quoted


def _feed(
    graphql_type: type, description: str, cursor: Callable[[Any], object] | None = None
) -> Callable[[Callable[..., Any]], Any]:
    """Decorates a resolver that returns an asynchronous generator. `cursor` gives an event's id in an event stream."""
    return lambda resolver: strawberry.subscription(
        resolver, graphql_type=graphql_type, description=description, metadata={CURSOR: cursor}
    )


def _resuming(last_event_id: str | None, after: int) -> int:
    if last_event_id is None:
        return after
    if not re.fullmatch("[0-9]{1,10}", last_event_id):
        raise invalid(say("Last-Event-ID must be an entry's version, not {text}", text=quoted(last_event_id)))
    return int(last_event_id)


def _watch(
    services: Services, current: Callable[[], list[Summary]], concerns: Callable[[AppliedMatchEvent], bool]
) -> AsyncIterator[Summary]:
    return live_lists.watch(
        services.listener, services.match_cache, partial(services.match_list.read_current, current), concerns
    )


@strawberry.type(description="Live feeds. Nothing is sent before it is committed.")
class Subscription:
    @_feed(
        Entry,
        "Every entry with a version above `after`, once each and in order: stored ones first, then live ones. "
        "It completes after the SEALED entry. In an event stream, the header Last-Event-ID takes the place of `after`.",
        cursor=attrgetter("version"),
    )
    async def match_log(
        self, info: Info, match_id: ID, after: int | None = 0, invite: str | None = None
    ) -> object:
        reading = await info.context.read(match_id, invite)
        return reading.follow(_resuming(info.context.last_event_id, after or 0), invite)

    @_feed(
        events.Event,
        f"`events` with no end: stored ones first, then live ones. {events.AFTER} "
        "In an event stream, the header Last-Event-ID takes its place.",
        cursor=attrgetter("cursor"),
    )
    async def event_feed(
        self, info: Info, after: str | None = None, filter: events.EventFilter | None = None
    ) -> object:
        context, wanted = info.context, await events.checked(info, filter)
        return await context.services.feed.follow(context.last_event_id or after, wanted, context.language)

    @_feed(
        MatchSummary,
        "Public matches: those open with no seat reserved first, then each change of seats or status.",
    )
    async def lobby(self, info: Info, game: ID | None = None) -> object:
        services = info.context.services
        game_id = None if game is None else services.games.game(game).id
        return _watch(
            services, partial(services.match_queries.open_to_all, game_id), live_lists.in_lobby(game_id)
        )

    @_feed(
        MatchSummary,
        "The caller's unsealed matches, as seat, arbiter, creator or invited player: "
        "all of them first, then each change.",
    )
    async def my_matches(self, info: Info) -> object:
        services, player = info.context.services, info.context.sender()
        return _watch(
            services, partial(services.match_queries.unsealed_of, player), live_lists.involving(player)
        )

    @_feed(
        Tournament,
        "A tournament now, and again after each change to it or to its tables, moves apart. Changes that come close "
        "together are sent as one. It completes once the tournament is over.",
    )
    async def tournament_updates(self, info: Info, id: ID) -> object:
        services = info.context.services
        found = await following.current(services.tournaments, tournament_id_from(id))
        return following.follow(services.listener, services.tournaments, services.match_cache, found.id)
