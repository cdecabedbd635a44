"""Finding tournaments."""

from functools import partial

import strawberry
from strawberry import ID

from api.context import Info
from api.schema.enums import TournamentStatus
from api.schema.fields import resolved
from api.schema.positions import position_in
from api.schema.tournaments.types import Tournament
from application.tournaments.decider import tournament_id_from
from application.tournaments.following import current
from domain.shared.refusal import Refusal
from projections.tournaments.projection import TournamentList
from projections.tournaments.queries import newest_tournaments

_PAGE = 20


@strawberry.type
class TournamentQueries:
    @resolved(Tournament | None, "From the event store: never stale. Null if there is none.")
    @staticmethod
    async def tournament(info: Info, id: ID) -> object:
        try:
            return await current(info.context.services.tournaments, tournament_id_from(id))
        except Refusal:
            return None

    @resolved(
        list[Tournament],
        "Newest first, from a read model. `first` goes up to 50, and `after` is the id of the last of the page before. "
        "`asOf` is as in `matches`.",
    )
    @staticmethod
    async def tournaments(
        info: Info,
        status: TournamentStatus | None = None,
        game: ID | None = None,
        first: int | None = _PAGE,
        after: ID | None = None,
        as_of: str | None = None,
    ) -> object:
        services, page = info.context.services, _PAGE if first is None else first
        game_id = None if game is None else services.games.game(game).id
        last = None if after is None else tournament_id_from(after)
        query = partial(newest_tournaments, services.transaction, status, game_id, page, last)
        ids = await services.read_models[TournamentList.name].read(query, position_in(as_of))
        return [await current(services.tournaments, each) for each in ids]
