"""What a resolver is given: the server's services, and who is calling."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import strawberry

from api.admission import Admission
from application.accounts.players import Players
from application.accounts.ports import Player
from application.matches.repository import MatchCache
from application.read.match_reader import MatchReader, match_id_from
from application.scheduling.heartbeat import Heartbeat
from application.store.event_log import EventLog
from application.store.listener import LogListener
from application.write.dispatcher import Dispatcher
from domain.match.events import MatchEvent
from domain.match.match import Match
from domain.match.registry import GameRegistry
from domain.shared.languages import Language
from domain.shared.refusal import Code, Refusal
from projections.engine.projection import Transaction
from projections.engine.running import RunningFollower
from projections.matches.projection import MatchList
from projections.matches.queries import MatchQueries


@dataclass(frozen=True)
class Services:
    games: GameRegistry
    players: Players
    log: EventLog
    match_cache: MatchCache
    match_commands: Dispatcher[Match, MatchEvent]
    listener: LogListener
    heartbeat: Heartbeat
    read_models: Mapping[str, RunningFollower]
    transaction: Transaction
    admission: Admission

    @property
    def match_list(self) -> RunningFollower:
        return self.read_models[MatchList.name]

    @property
    def match_queries(self) -> MatchQueries:
        return MatchQueries(self.transaction)


@dataclass
class Context:
    """One for each HTTP request, and one for the whole life of a websocket."""

    services: Services
    address: str
    player: Player | None = None
    refusal: Refusal | None = None
    """If set, every command is answered with it."""
    language: Language = Language.ENGLISH

    def refusing(self, refusal: Refusal) -> "Context":
        return replace(self, refusal=refusal)

    @property
    def player_id(self) -> str | None:
        return None if self.player is None else self.player.id

    def sender(self) -> str:
        if self.player is None:
            raise Refusal("this needs a player's token; `register` gives you one", Code.UNAUTHENTICATED)
        return self.player.id

    async def authenticate(self, token: str) -> None:
        """A wrong token is an error, never a spectator."""
        try:
            self.player = await self.services.players.authenticate(token)
        except Refusal:
            self.services.admission.charge_address(self.address)
            raise

    async def read(self, match_id: str, invite: str | None) -> MatchReader:
        return await MatchReader.open(
            self.services.match_cache, match_id_from(match_id), self.player_id, invite, self.language
        )


Info = strawberry.Info[Context, None]
