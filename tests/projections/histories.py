"""Short, disorderly matches of every game, played in process, and ways to store them."""

import io
from functools import cache
from random import Random
from uuid import NAMESPACE_OID, uuid5

from sqlalchemy import select

from application.records.importing import store_records
from application.records.verifying import verify_record
from application.records.writing import named_in, record_text
from domain.match import commands as c
from domain.match.commands.terms import checked_terms
from domain.match.dispute import OPERATOR
from domain.match.history import InMemoryHistory
from domain.match.match import Match
from domain.match.state import MatchSetup
from ludolog._runtime.games import installed_games
from tests.domain.match.test_any_mix_of_commands import Chaos

GAMES = ("duel", "dragons", "battle", "dede")
PLAYERS = ("ann", "bob", "cat", "dan", "eve")

_ENTRIES_BEFORE_RESIGNING = 40


class ShortMatch(Chaos):
    """Dealt and ready for its first move. The same arguments give the same match."""

    def __init__(self, game, name, *, seats=2, bots=0, **settings):
        games, self.random = installed_games(), Random(f"{game} {name}")
        self.players = self.random.sample(PLAYERS, seats - bots)
        terms, creator = checked_terms(c.Create(game, seats, **settings), games), self.players[0]
        match_id, invite = uuid5(NAMESPACE_OID, f"{game} {name}"), "code" if terms.private else None
        rules_version, seed = games.game(game).rules_version, self.random.randbytes(32)
        self.match = Match.new(MatchSetup(match_id, terms, rules_version, creator, seed, invite), games)
        self.history, self.now = InMemoryHistory(), 1_000_000
        self.send(creator, terms)
        for player in self.players:
            self.send(player, c.Join(player))
        for _ in range(bots):
            self.send(creator, c.AddBot())

    def attempts(self):
        late = self.match.version > _ENTRIES_BEFORE_RESIGNING
        for (actor, command), weight in super().attempts():
            yield (actor, command), 100 if late and isinstance(command, c.Resign | c.AcceptResult) else weight

    def voided(self):
        self.send(OPERATOR, c.CloseMatch("Called off.", None))
        return self.play_out()

    def resigned(self):
        """Finished, but not sealed."""
        self.send(self.players[0], c.Resign())
        return self.history.applied


@cache
def played(game, name, **settings):
    return ShortMatch(game, name, **settings).play_out()


@cache
def live_matches():
    """Of each game: public, private, arbitrated, bot and void ones, and one that is not sealed."""
    kinds = ({}, {"label": "cup"}, {"private": True}, {"arbiter": "judge"}, {"bots": 1})
    return [
        *(played(game, name, **settings) for name, settings in enumerate(kinds) for game in GAMES),
        played("dragons", "three", seats=3),
        *(ShortMatch(game, "void").voided() for game in GAMES),
        *(ShortMatch(game, "unsealed").resigned() for game in GAMES),
    ]


def keep(store, *matches):
    for applied in matches:
        (store.matches if isinstance(applied[0].after, Match) else store.tournaments).save(applied)


@cache
def imported_records():
    def verified(applied):
        events = [each.event for each in applied]
        text = record_text(applied[-1].after, events, {player: player for player in named_in(events)})
        return verify_record(io.BytesIO(text.encode()), installed_games(), importing=True)

    return [verified(played(game, "imported")) for game in GAMES]


def fill(store):
    """The live matches and an import of each game. No read model has seen them yet."""
    keep(store, *live_matches())
    store_records(imported_records(), store.matches, store.accounts, store.imported_signatures)


def tables(store, *names):
    """Every row of these read models, by default all, in a form that compares."""
    projections = [store.followers[name].projection for name in names or store.followers]
    with store.database.transaction() as connection:
        return {
            table.name: sorted(map(tuple, connection.execute(select(table))), key=repr)
            for projection in projections
            for table in projection.tables.sorted_tables
        }


def rebuilt_tables(store, *names):
    for name in names or store.followers:
        store.followers[name].reset()
    assert not any(tables(store, *names).values())
    store.catch_up()
    return tables(store, *names)
