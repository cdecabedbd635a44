"""The largest matches that the limits allow, played straight into a store."""

from collections.abc import Iterable
from random import Random
from secrets import token_bytes
from typing import NamedTuple
from uuid import uuid4

from application import clock
from application.accounts.ports import Player
from bench.stores import PLAYERS
from domain.games.duel.pool import CREATURES, DECK_CARDS, LESSONS
from domain.match import commands
from domain.match.commands.context import CommandContext
from domain.match.commands.deciding import decide
from domain.match.commands.disputing import MOST_DISPUTES
from domain.match.commands.rewinding import MOST_UNDOS
from domain.match.commands.terms import MOST_INVITED, checked_terms
from domain.match.dispute import ChanceAfterRewind
from domain.match.entries import Status
from domain.match.history import InMemoryHistory
from domain.match.match import Match
from domain.match.state import MatchSetup
from domain.match.views.tabletop import MOST_ENTRIES_PUT_BACK
from domain.shared.canonical import Json
from domain.shared.text import LONGEST_ENTROPY, LONGEST_LABEL, LONGEST_NOTE
from domain.tournament.commands import Format, Terms
from domain.tournament.terms import MOST_ROUNDS
from ludolog._runtime.games import installed_games
from ludolog._runtime.store import Store, open_store
from projections.matches.queries import LONGEST_LIVE_LIST
from tests.support.accounts import add_player
from tests.support.simulated_tournaments import Simulation

NOTE = "\N{GAME DIE}" * LONGEST_NOTE
"""Each character takes four bytes."""
HOST, GUEST, ARBITER, COLLECTOR = (
    Player(name.encode().hex().zfill(32), name) for name in ("host", "guest", "arbiter", "collector")
)

_LARGEST_ZONE = 500
_MOST_RANDOM_MOVES = 3000


class Largest(NamedTuple):
    """The ids of matches, and the tokens of their players."""

    sealed: dict[str, str]
    """By what is large about each."""
    started: dict[str, int | None]
    """The version at which play began in each."""
    positions: dict[str, int]
    """Where each begins in the log."""
    long_and_open: str
    tournament: str
    tokens: dict[Player, str]


def crowded_position() -> Json:
    """A duel with every zone full, whose first seat can aim each spell at any of 500 creatures."""
    kinds: dict[str, Iterable[str]] = {
        "deck": DECK_CARDS,
        "hand": DECK_CARDS,
        "discard": DECK_CARDS,
        "lessons": LESSONS,
        "creatures": CREATURES,
    }
    zones = [
        {"name": name, "seat": seat, "pieces": (list(held) * _LARGEST_ZONE)[:_LARGEST_ZONE]}
        for seat in (0, 1)
        for name, held in kinds.items()
    ]
    return {"toAct": 0, "zones": zones}


def store_largest(database: str, long_entries: int) -> Largest:
    """No limit bounds a match's length, so `long_entries` says what counts as very long."""
    scripts = {"crowded": _crowded(), "long": _long(long_entries)}
    scripts |= {game.id: _at_random(game.id) for game in installed_games()}
    scripts |= {f"{game} at a table": _at_a_table(game) for game in ("battle", "dragons")}
    with open_store(database) as store:

        def save(script: _Script) -> str:
            store.matches.save(script.history.applied)
            return str(script.match.id)

        tokens = {player: add_player(store.accounts, player) for player in (HOST, GUEST, ARBITER, COLLECTOR)}
        for _ in range(LONGEST_LIVE_LIST):
            save(_Script(commands.Create("dede", 6, label="x" * LONGEST_LABEL), COLLECTOR))
        sealed = {name: save(script.seal()) for name, script in scripts.items()}
        started = {name: script.match.state.started for name, script in scripts.items()}
        positions = {name: store.log.position_of(script.match.id, 1) or 0 for name, script in scripts.items()}
        return Largest(
            sealed, started, positions, save(_long(long_entries)), _longest_tournament(store), tokens
        )


def full_tournament() -> Simulation:
    """Every one of the store's players has entered. It has not started."""
    terms = Terms(
        NOTE[:LONGEST_LABEL], "duel", Format.SWISS, arbiter=ARBITER.id, rules_version=2, fewest_seats=2
    )
    return Simulation([player.id for player in PLAYERS], terms, HOST.id, seed=uuid4())


def _longest_tournament(store: Store) -> str:
    swiss = full_tournament()
    list(swiss.play(MOST_ROUNDS))
    store.tournaments.save(swiss.applied)
    return str(swiss.tournament.id)


class _Script:
    def __init__(self, terms: commands.Create, creator: Player = HOST) -> None:
        games = installed_games()
        terms = checked_terms(terms, games)
        setup = MatchSetup(uuid4(), terms, games.game(terms.game).rules_version, creator.id, token_bytes(32))
        self.match, self.history = Match.new(setup, games), InMemoryHistory()
        self.send(creator.id, terms)

    def send(self, player: str | None, command: commands.Command) -> None:
        self.history.applied += decide(CommandContext(self.match, self.history, player, clock.now()), command)
        self.match = self.history.applied[-1].after

    def seal(self) -> "_Script":
        self.send(self.match.scribe or ARBITER.id, commands.CloseMatch(NOTE))
        return self


def _crowded() -> _Script:
    """Every undo and every dispute that it may have. Each rewind shuffles both decks."""
    invited = (HOST.id, GUEST.id, *(player.id for player in PLAYERS))[:MOST_INVITED]
    script = _Script(
        commands.Create("duel", 2, position=crowded_position(), arbiter=ARBITER.id, players=invited)
    )
    for player in (HOST, GUEST):
        script.send(player.id, commands.Join())
    started, move = script.match.version, commands.Play(f"play_lesson {next(iter(LESSONS))}")
    for _ in range(MOST_UNDOS):
        script.send(HOST.id, move)
        script.send(HOST.id, commands.Undo())
    for _ in range(MOST_DISPUTES):
        script.send(HOST.id, move)
        script.send(HOST.id, commands.Play("end_turn"))
        script.send(HOST.id, commands.RaiseDispute(started, NOTE, ChanceAfterRewind.FRESH))
        script.send(GUEST.id, commands.AnswerDispute(script.match.state.disputes[-1].id, agree=True))
    return script


def _long(entries: int) -> _Script:
    script = _Script(commands.Create("duel", 2, arbiter=ARBITER.id))
    while script.match.version < entries:
        script.send(GUEST.id, commands.Join("x" * LONGEST_ENTROPY))
        script.send(GUEST.id, commands.Leave())
    return script


def _at_random(game: str) -> _Script:
    """With the most seats. Random moves make a far longer game than a bot's."""
    seats, random = installed_games().game(game).max_seats, Random(0)
    script = _Script(commands.Create(game, seats, arbiter=ARBITER.id))
    for player in PLAYERS[:seats]:
        script.send(player.id, commands.Join())
    while (match := script.match).status is Status.PLAYING and match.version < _MOST_RANDOM_MOVES:
        seat = match.to_act[0]
        move = random.choice(match.referee.legal_moves(match.table, seat))
        script.send(PLAYERS[seat].id, commands.Play(move.notation))
    return script


def _at_a_table(game: str) -> _Script:
    """A scribe is offered every card that a hand could hold. It is as long as a rewind's steps may retrace."""
    seats, random = installed_games().game(game).max_seats, Random(0)
    names = tuple(commands.TabletopSeat(f"Player {number}") for number in range(seats))
    script = _Script(commands.Create(game, seats, tabletop=names))
    while (match := script.match).status is Status.PLAYING and match.version < MOST_ENTRIES_PUT_BACK:
        move = random.choice(match.referee.legal_moves(match.table, match.to_act[0]))
        script.send(HOST.id, commands.Play(move.notation))
    return script
