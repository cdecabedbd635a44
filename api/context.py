"""What a resolver is given: the server's services, and who is calling."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace

import strawberry

from api.admission import Admission
from application.accounts.devices import Devices
from application.accounts.players import Players
from application.accounts.registration import Registration
from application.accounts.sessions import Session, Sessions
from application.evidence.notary import Notary
from application.feed.live import Feed
from application.matches.repository import MatchCache
from application.matchmaking.matchmaker import Matchmaker
from application.read.match_reader import MatchReader, match_id_from
from application.reviews.desk import ReviewDesk
from application.scheduling.heartbeat import Heartbeat
from application.store.event_log import EventLog
from application.store.listener import LogListener
from application.tournaments.tournament_type import TournamentCache
from application.write.dispatcher import Dispatcher
from domain.match.events import MatchEvent
from domain.match.match import Match
from domain.match.registry import GameRegistry
from domain.shared.languages import Language
from domain.shared.refusal import Code, Refusal
from domain.tournament.events import TournamentEvent
from domain.tournament.tournament import Tournament
from projections.engine.projection import Transaction
from projections.engine.running import RunningFollower
from projections.matches.projection import MatchList
from projections.matches.queries import MatchQueries


@dataclass(frozen=True)
class Services:
    games: GameRegistry
    players: Players
    registration: Registration
    sessions: Sessions
    devices: Devices
    notary: Notary
    log: EventLog
    match_cache: MatchCache
    match_commands: Dispatcher[Match, MatchEvent]
    tournaments: TournamentCache
    tournament_commands: Dispatcher[Tournament, TournamentEvent]
    matchmaker: Matchmaker
    listener: LogListener
    feed: Feed
    reviews: ReviewDesk
    heartbeat: Heartbeat
    read_models: Mapping[str, RunningFollower]
    plugin_read_models: Sequence[str]
    """Their names. They run in other processes, and the server depends on none of them."""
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
    session: Session | None = None
    refusal: Refusal | None = None
    """If set, every command is answered with it."""
    language: Language = Language.ENGLISH
    site: Callable[[], str] = str
    """Gives the server's own address as the caller knows it, such as `https://example.org`."""
    last_event_id: str | None = None
    """The header with which an event stream resumes."""
    seconds_waited: float = 0
    """For an HTTP request's token to be checked."""

    def refusing(self, refusal: Refusal) -> "Context":
        return replace(self, refusal=refusal)

    @property
    def player_id(self) -> str | None:
        return None if self.session is None else self.session.player.id

    def signed_in(self) -> Session:
        if self.session is None:
            raise Refusal("this needs a player's token; `register` gives you one", Code.UNAUTHENTICATED)
        return self.session

    def sender(self) -> str:
        return self.signed_in().player.id

    async def authenticate(self, token: str) -> None:
        """A wrong token is an error, never a spectator."""
        try:
            self.session = await self.services.sessions.authenticate(token)
        except Refusal:
            self.services.admission.charge_address(self.address)
            raise

    def watching(self, ended: Callable[[], None]) -> AbstractContextManager[None]:
        """Call `ended` if the caller's token expires or is revoked."""
        return nullcontext() if self.session is None else self.services.sessions.watching(self.session, ended)

    async def read(self, match_id: str, invite: str | None) -> MatchReader:
        return await MatchReader.open(
            self.services.match_cache, match_id_from(match_id), self.player_id, invite, self.language
        )


Info = strawberry.Info[Context, None]
