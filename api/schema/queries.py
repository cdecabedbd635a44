"""The queries."""

from functools import partial

import strawberry
from strawberry import ID

from api.context import Info
from api.schema.accounts import AccountQueries
from api.schema.enums import Origin
from api.schema.events import EventQueries
from api.schema.fields import DateTime, field, resolved
from api.schema.games import Game
from api.schema.listings import Listing, MatchConnection, MatchFilter, check_game, checked_filter
from api.schema.matches import Match
from api.schema.players import Player, Rating, from_ratings
from api.schema.positions import position_in
from api.schema.seeks import SeekQueries
from api.schema.statistics import GameStats
from api.schema.tournaments.queries import TournamentQueries
from application import clock
from application.matches.game_description import describe
from domain.shared.refusal import Refusal
from projections.ratings.queries import leaderboard
from projections.statistics.projection import Statistics
from projections.statistics.queries import StatsFilter, game_stats

_PAGE = 20


@strawberry.type(description="Everything that can be read. No query changes anything.")
class Query(AccountQueries, EventQueries, SeekQueries, TournamentQueries):
    now: DateTime = field("The server's time, for drawing clocks.", lambda _: clock.now())

    @resolved(Player | None, "The caller; null without a token.")
    @staticmethod
    def me(info: Info) -> object:
        return info.context.player_id

    @resolved(Player | None, "The player of this id.")
    @staticmethod
    async def player_by_id(info: Info, id: ID) -> object:
        try:
            await info.context.services.players.require([id])
        except Refusal:
            return None
        return id

    @resolved(Player | None, "The player of this name, whatever its case and spacing.")
    @staticmethod
    async def player(info: Info, name: str) -> object:
        player = await info.context.services.players.named(name)
        return player and player.id

    @resolved(list[Game], "Every installed game, under its latest rules.")
    @staticmethod
    def games(info: Info) -> object:
        return [describe(game, info.context.language) for game in info.context.services.games]

    @resolved(
        Game | None, "One game, by default under its latest rules. Null if there is no such game or version."
    )
    @staticmethod
    def game(info: Info, id: ID, rules_version: int | None = None) -> object:
        try:
            return describe(info.context.services.games.game(id, rules_version), info.context.language)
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
        wanted, queries = (filter or MatchFilter()).checked(), services.match_queries
        if filter is not None and filter.game is not None:
            await check_game(info, filter.game, position_in(as_of))
        page = partial(queries.page, wanted, caller, _PAGE if first is None else first, after)
        count = partial(services.match_list.read, partial(queries.count, wanted, caller))
        return Listing(await services.match_list.read(page, position_in(as_of)), count)

    @resolved(
        list[Rating],
        "A game's rated players, best first, less the banned and the erased. `first` goes up to 1000, and `after` is "
        "the id of the last player of the page before. `asOf` is as in `matches`.",
    )
    @staticmethod
    async def leaderboard(
        info: Info, game: ID, first: int | None = _PAGE, as_of: str | None = None, after: ID | None = None
    ) -> object:
        game_id, page = info.context.services.games.game(game).id, _PAGE if first is None else first
        return await from_ratings(info, leaderboard, game_id, page, checked_filter(after), as_of=as_of)

    @resolved(
        GameStats, "Over one origin's matches that meet every condition given. `asOf` is as in `matches`."
    )
    @staticmethod
    async def stats(
        info: Info,
        game: ID,
        origin: Origin | None = Origin.LIVE,
        seats: int | None = None,
        with_bots: bool | None = None,
        label: str | None = None,
        rules_version: int | None = None,
        as_of: str | None = None,
    ) -> object:
        services, wanted = (
            info.context.services,
            StatsFilter(origin or Origin.LIVE, seats, with_bots, label, rules_version),
        )
        query = partial(game_stats, services.transaction, services.games.game(game), wanted)
        return await services.read_models[Statistics.name].read(query, position_in(as_of))
