"""A player, and their ratings. The value behind `Player` is the player's id."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, TypeVar

import strawberry
from strawberry import ID, Parent

from api.context import Info
from api.schema.fields import DateTime, field, resolved
from api.schema.positions import position_in
from projections.ratings import queries
from projections.ratings.projection import Ratings

_HISTORY_PAGE = 50

T = TypeVar("T")
_Player = Annotated["Player", strawberry.lazy(__name__)]


async def from_ratings(
    info: Info, query: Callable[..., T], *arguments: object, as_of: str | None = None
) -> T:
    services = info.context.services
    return await services.read_models[Ratings.name].read(
        partial(query, services.transaction, *arguments), position_in(as_of)
    )


@strawberry.type(description="What one match did to a rating.")
class RatingChange:
    number: int = field("Among the player's rated matches of this game, from 1.")
    match_id: ID | None = field("Null for a private match.")
    at: DateTime = field("When it was sealed.", "sealed_at")
    rating: float = field("Afterwards.")
    change: float = field("From before.")
    weight: float = field("How much it counted: 1, or less against opponents met in the last 24 hours.")


@strawberry.type(description="A player's standing in one game, over its rated matches.")
class Rating:
    player: _Player = field("The player.")
    game: ID = field("A Game.id.")
    place: int = field("On the leaderboard, from 1. Equal ratings share a place.")
    rating: float = field("A cautious estimate of skill: openskill's mu - 3 sigma. It starts at 0.")
    matches: int = field("Rated matches played.")
    wins: int = field("Those won, shared wins included, but not agreed draws.")

    @resolved(
        list[RatingChange], "Newest first. `first` goes up to 1000, and `before` is a change's `number`."
    )
    @staticmethod
    async def history(
        rating: Parent[queries.Rating],
        info: Info,
        first: int | None = _HISTORY_PAGE,
        before: int | None = None,
    ) -> object:
        return await from_ratings(
            info, queries.history_of, rating, _HISTORY_PAGE if first is None else first, before
        )


@strawberry.type(description="An account.")
class Player:
    id: ID = field("Never changes.", str)

    @resolved(str, "As the player typed it. Show it as text, never as markup.")
    @staticmethod
    async def name(player: Parent[str], info: Info) -> str:
        return await info.context.services.players.name_of(player)

    @resolved(
        Rating | None,
        "Null until they have a rated match, and if banned or erased. `asOf` is as in `matches`.",
    )
    @staticmethod
    async def rating(player: Parent[str], info: Info, game: ID, as_of: str | None = None) -> object:
        game_id = info.context.services.games.game(game).id
        return next(iter(await from_ratings(info, queries.ratings_of, player, game_id, as_of=as_of)), None)

    @resolved(list[Rating], "One for each game in which they have a `rating`.")
    @staticmethod
    async def ratings(player: Parent[str], info: Info, as_of: str | None = None) -> object:
        return await from_ratings(info, queries.ratings_of, player, as_of=as_of)
