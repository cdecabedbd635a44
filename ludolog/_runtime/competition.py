"""Wiring: tournaments and matchmaking."""

import asyncio
from functools import partial

from application import threads
from application.accounts.players import Players
from application.accounts.sessions import Sessions
from application.background import BackgroundTasks
from application.matches.decider import MatchDecider
from application.matchmaking.matchmaker import Matchmaker
from application.tournaments.decider import TournamentDecider
from application.tournaments.director import Director
from application.write.dispatcher import Dispatcher
from domain.match.events import MatchEvent
from domain.match.match import Match
from domain.tournament.events import TournamentEvent
from domain.tournament.pairing.field import Field, Pairing
from domain.tournament.pairing.swiss import swiss_round
from domain.tournament.tournament import Tournament
from infrastructure.seeks import SqlSeeks
from ludolog._runtime.elsewhere import elsewhere
from ludolog._runtime.store import Store
from projections.ratings.queries import bare_rating
from projections.tournaments.queries import due_tournaments


def start_tournaments(
    store: Store,
    players: Players,
    matches: MatchDecider,
    match_commands: Dispatcher[Match, MatchEvent],
    tasks: BackgroundTasks,
) -> Dispatcher[Tournament, TournamentEvent]:
    decider, one_at_a_time = (
        TournamentDecider(store.games, players, matches, store.match_cache),
        asyncio.Lock(),
    )
    commands = match_commands.for_another(store.tournament_cache, decider)

    async def pair(field: Field) -> Pairing:
        """Not on a thread: the matching holds the interpreter's lock until it is done."""
        async with one_at_a_time:
            return await elsewhere(swiss_round, field)

    due = partial(due_tournaments, store.database.transaction)
    director = Director(
        store.tournament_cache, commands, decider, store.match_cache, match_commands, pair, due, tasks
    )
    tasks.keep_running("directing tournaments", director.run)
    return commands


def start_matchmaking(
    store: Store, sessions: Sessions, match_commands: Dispatcher[Match, MatchEvent], tasks: BackgroundTasks
) -> Matchmaker:
    async def rating_of(game: str, player: str) -> float:
        return await threads.READING.run(bare_rating, store.database.transaction, game, player)

    seeks = SqlSeeks(store.database)
    matchmaker = Matchmaker(
        seeks, store.games, store.match_cache, match_commands, rating_of, sessions.connected_players
    )
    tasks.keep_running("matchmaking", matchmaker.run)
    return matchmaker
