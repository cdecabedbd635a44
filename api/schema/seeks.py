"""Seeking a match."""

import strawberry
from strawberry import ID

from api.context import Info
from api.schema.fields import DateTime, field, resolved
from api.schema.results import Done, DoneResult, mutation
from domain.matchmaking import Wish


@strawberry.type(description="A player's wish for a match against whoever is closest in rating.")
class Seek:
    game: ID = field("A Game.id.", "seek.wish.game")
    seats: int = field("How many the match is to have.", "seek.wish.seats")
    seconds_per_move: int | None = field("Null for no clock.", "seek.wish.seconds_per_move")
    since: DateTime = field("When it began to wait.", "seek.since")
    match_id: ID | None = field(
        "The match that was found.", lambda stored: stored.match and str(stored.match)
    )


@strawberry.type
class SeekQueries:
    @resolved(Seek | None, "The caller's: while it waits, and then until they join or decline its match.")
    @staticmethod
    async def my_seek(info: Info) -> object:
        return await info.context.services.matchmaker.seek_of(info.context.sender())


@strawberry.type
class SeekMutations:
    @mutation(
        "Looks for opponents who ask for the same, in the place of any earlier seek. The match arrives through "
        "`myMatches`, with a seat reserved. Keep a subscription open, or send this every 30 seconds, or it lapses.",
        DoneResult,
    )
    async def seek_match(
        self,
        info: Info,
        game: ID,
        seats: int | None = 2,
        seconds_per_move: int | None = None,
        command_id: ID | None = None,
    ) -> Done:
        wish = Wish(game, 2 if seats is None else seats, seconds_per_move)
        await info.context.services.matchmaker.seek(info.context.sender(), wish, command_id)
        return Done(ok=True)

    @mutation(
        "Ends the caller's seek, if they have one. It is refused if a match has just been found.", DoneResult
    )
    async def cancel_seek(self, info: Info, command_id: ID | None = None) -> Done:
        await info.context.services.matchmaker.cancel(info.context.sender(), command_id)
        return Done(ok=True)
