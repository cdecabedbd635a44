"""One process's write path for matches, on a real store, with no listener and no scheduler."""

from application.accounts.players import Players
from application.matches.decider import MatchDecider
from application.matches.repository import MatchRepository
from application.scheduling.deadline_policy import DeadlinePolicy
from application.store.cache import AggregateCache
from application.write.dispatcher import Dispatcher
from application.write.request import Request
from application.write.writer import Writer
from domain.match.commands import Create, Join


async def _no_limit(player):
    pass


class Process:
    def __init__(self, store, games=None):
        matches = MatchRepository(store.log, games or store.games)
        self.cache, self.players, self.writer = (
            AggregateCache(matches),
            Players(store.accounts),
            Writer(store.log),
        )
        decider = MatchDecider(matches, self.players, DeadlinePolicy(), _no_limit)
        self.dispatcher = Dispatcher(self.cache, decider, self.writer, lambda: None)

    async def send(self, match_id, player, command, **details):
        return await self.dispatcher.submit(match_id, Request(player, command, **details))

    async def start(self, terms=None, players=("ann", "bob")):
        """The id of a match that they have joined. By default it is a duel, and Ann's turn."""
        terms = terms or Create("duel", 2, position={"toAct": 0})
        match_id = (await self.dispatcher.create(Request(players[0], terms))).aggregate.id
        for player in players:
            await self.send(match_id, player, Join())
        return match_id
