"""What a resolver is given: the server's services, and who is calling."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import strawberry
from strawberry.fastapi import BaseContext

from application.commands import Commands
from application.players import Players
from application.ports import Player
from application.reading import Reading, match_id_from
from application.streams import Streams
from application.tail import Tail
from domain.match.shelf import Shelf
from domain.table.refusal import Code, Refusal
from projections.match_list import MatchList
from projections.match_queries import MatchQueries
from projections.projection import Transaction
from projections.running import RunningFollower


@dataclass(frozen=True)
class Services:
    shelf: Shelf
    players: Players
    streams: Streams
    commands: Commands
    tail: Tail
    read_models: Mapping[str, RunningFollower]
    transaction: Transaction

    @property
    def match_list(self) -> RunningFollower:
        return self.read_models[MatchList.name]

    @property
    def match_queries(self) -> MatchQueries:
        return MatchQueries(self.transaction)


class Context(BaseContext):
    """One for each HTTP request, and one for the whole life of a websocket."""

    def __init__(self, services: Services) -> None:
        super().__init__()
        self.services = services
        self.player: Player | None = None

    @property
    def player_id(self) -> str | None:
        return None if self.player is None else self.player.id

    def sender(self) -> str:
        if self.player is None:
            raise Refusal("this needs a player's token; `register` gives you one", Code.UNAUTHENTICATED)
        return self.player.id

    async def authenticate(self, token: Any) -> None:
        """No token means a spectator. A wrong one is an error, never a spectator."""
        if token is not None:
            self.player = await self.services.players.authenticate(str(token).strip())

    async def read(self, match_id: str, invite: str | None) -> Reading:
        return await Reading.open(self.services.streams, match_id_from(match_id), self.player_id, invite)


Info = strawberry.Info[Context, None]
