"""The queries."""

from functools import partial

import strawberry
from strawberry import ID

from api.context import Info
from api.schema.fields import DateTime, field, resolved
from api.schema.games import Game
from api.schema.listings import Listing, MatchConnection, MatchFilter
from api.schema.matches import Match
from api.schema.players import Player
from application import clock
from domain.table.refusal import Refusal, invalid
from domain.table.words import quoted

_PAGE = 20


def _position(as_of: str | None) -> int | None:
    if as_of is not None and not (as_of.isascii() and as_of.isdigit() and len(as_of) < 19):
        raise invalid(f"asOf must be the `position` of an accepted command, not {quoted(as_of)}")
    return None if as_of is None else int(as_of)


@strawberry.type(description="Everything that can be read. No query changes anything.")
class Query:
    now: DateTime = field("The server's time, for drawing clocks.", lambda _: clock.now())

    @resolved(Player | None, "The caller; null without a token.")
    @staticmethod
    def me(info: Info) -> object:
        return info.context.player_id

    @resolved(Player | None, "The player of this name, whatever its case and spacing.")
    @staticmethod
    async def player(info: Info, name: str) -> object:
        player = await info.context.services.players.named(name)
        return player and player.id

    @resolved(list[Game], "Every installed game, under its latest rules.")
    @staticmethod
    def games(info: Info) -> object:
        return list(info.context.services.shelf)

    @resolved(Game | None, "One game, under its latest rules.")
    @staticmethod
    def game(info: Info, id: ID) -> object:
        try:
            return info.context.services.shelf.game(id)
        except Refusal:
            return None

    @resolved(Match | None, "From the event store: never stale. Null if the caller may not see it.")
    @staticmethod
    async def match(info: Info, id: ID, invite: str | None = None) -> object:
        try:
            return await info.context.read(id, invite)
        except Refusal:
            return None

    @resolved(
        MatchConnection,
        "Public matches and the caller's private ones, from a read model. `first` goes up to 100. "
        "`asOf` is an Accepted.position: the answer then includes that command.",
    )
    @staticmethod
    async def matches(
        info: Info,
        filter: MatchFilter | None = None,
        first: int | None = _PAGE,
        after: str | None = None,
        as_of: str | None = None,
    ) -> object:
        services, caller = info.context.services, info.context.player_id
        wanted, queries = (filter or MatchFilter()).checked(services.shelf), services.match_queries
        page = partial(queries.page, wanted, caller, _PAGE if first is None else first, after)
        count = partial(services.match_list.read, partial(queries.count, wanted, caller))
        return Listing(await services.match_list.read(page, _position(as_of)), count)
