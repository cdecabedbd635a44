"""The costliest request for each command: on a crowded match, repeated under aliases, and asking for everything."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from uuid import uuid4

from bench.neighbours import documents
from bench.neighbours.largest import ARBITER, GUEST, HOST, NOTE, Largest, crowded_position, full_tournament
from bench.neighbours.requests import Command, Request
from bench.stores import PLAYERS
from domain.games.duel.pool import LESSONS
from domain.match.commands.correcting import MOST_ENTERED_AGAIN
from ludolog._runtime.store import open_store
from tests.support.client import Client
from tests.support.server import Server
from tests.support.tabletop import choices, open_table
from tests.support.tournaments import Event
from tests.support.waiting import eventually

_STARTED = 4
_MOVE = f"play_lesson {next(iter(LESSONS))}"
_NOTE = json.dumps(NOTE, ensure_ascii=False)

Prepared = tuple[Client, str]
"""Who sends a command, and its arguments."""


def commands(largest: Largest) -> Iterator[Request]:
    for name in vars(_Stage):
        if not name.startswith("_"):
            mutation = name.partition("_")[0] + "".join(map(str.title, name.split("_")[1:]))
            yield Command(f"Mutation.{mutation}", partial(_request, largest, mutation, getattr(_Stage, name)))
    yield Command("joinMatch, long", partial(_request, largest, "joinMatch", _Stage._join_the_long_match))
    yield Command(
        "createMatch, a fork", partial(_request, largest, "createMatch", _Stage._fork_the_crowded_match)
    )


def _request(
    largest: Largest, mutation: str, prepare: Callable[["_Stage"], Prepared], server: Server
) -> tuple[str, str | None]:
    sender, arguments = prepare(_Stage(server, largest))
    field = f"Mutation.{mutation}"
    if mutation != "rotateToken":
        arguments += f' commandId: "{uuid4()}"'  # So each repeat is accepted too.
    given = {field: arguments} if arguments else {}
    return documents.costliest([field], given)[1], sender.token


class _Stage:
    """Each public method brings a new match to where the command of its name is accepted."""

    def __init__(self, server: Server, largest: Largest) -> None:
        self._server, self._largest = server, largest
        self._host, self._guest, self._arbiter = (
            server.client(largest.tokens[player]) for player in (HOST, GUEST, ARBITER)
        )

    def register(self) -> Prepared:
        return self._host, f'name: "{uuid4().hex}"'

    def rotate_token(self) -> Prepared:
        return self._server.register(), ""

    def create_device_code(self) -> Prepared:
        return self._server.register(), ""

    def create_recovery_code(self) -> Prepared:
        return self._server.register(), ""

    def link_device(self) -> Prepared:
        return self._host, f'code: "{self._server.register().device_code()["code"]}", name: "Phone"'

    def remove_device(self) -> Prepared:
        player = self._server.register()
        player.link("Phone")
        return player, f'id: "{player.devices()[-1]["id"]}"'

    def create_match(self) -> Prepared:
        return self._host, 'input: {game: "duel", seats: 2, position: $position}'

    def join_match(self) -> Prepared:
        return self._guest, f'matchId: "{self._seated(self._host)}"'

    def add_bot(self) -> Prepared:
        """The bot takes the first seat, so it has the crowded table to think about."""
        match = self._seated(self._guest)
        self._guest.leave(match)
        self._host.add_bot(match)
        return self._host, f'matchId: "{match}"'

    def leave_match(self) -> Prepared:
        return self._host, f'matchId: "{self._seated(self._host)}"'

    def play(self) -> Prepared:
        return self._host, f'matchId: "{self._started()}", move: "play_spell forked_lightning t1000"'

    def resign(self) -> Prepared:
        return self._guest, f'matchId: "{self._started()}"'

    def accept_result(self) -> Prepared:
        self._guest.resign(match := self._started())
        self._guest.accept(match)
        return self._host, f'matchId: "{match}"'

    def close_match(self) -> Prepared:
        return self._arbiter, f'matchId: "{self._started()}", note: {_NOTE}'

    def undo(self) -> Prepared:
        return self._host, f'matchId: "{self._moved()}"'

    def correct_entry(self) -> Prepared:
        """As many entries as may be are made again, in the game whose moves take longest to check."""
        match, random = open_table(self._host, "dragons"), Random(0)
        while self._host.version(match) < 3 + MOST_ENTERED_AGAIN:
            self._host.play(match, random.choice(choices(self._host, match)))
        return self._host, f'matchId: "{match}", version: 3, move: "{self._host.log(match)[2]["move"]}"'

    def raise_dispute(self) -> Prepared:
        return self._host, f'matchId: "{self._moved()}", rewindTo: {_STARTED}, reason: {_NOTE}'

    def answer_dispute(self) -> Prepared:
        return self._host, f"{self._disputed(self._guest)}, agree: true"

    def withdraw_dispute(self) -> Prepared:
        return self._host, self._disputed(self._host)

    def rule_on_dispute(self) -> Prepared:
        dispute = self._disputed(self._guest, objector=self._host)
        return self._arbiter, f"{dispute}, ruling: {{verdict: REWIND, note: {_NOTE}}}"

    def decline_invitation(self) -> Prepared:
        return self._guest, f'matchId: "{self._host.create(position=crowded_position(), players=[GUEST.id])}"'

    def offer_draw(self) -> Prepared:
        return self._guest, f'matchId: "{self._started()}"'

    def answer_draw(self) -> Prepared:
        self._guest.offer_draw(match := self._started())
        return self._host, f'matchId: "{match}", agree: true'

    def call_time(self) -> Prepared:
        return self._arbiter, f'matchId: "{self._started()}"'

    def rematch(self) -> Prepared:
        self._guest.resign(match := self._started())
        return self._host, f'matchId: "{match}"'

    def seek_match(self) -> Prepared:
        return self._host, 'game: "dede", seats: 8'

    def cancel_seek(self) -> Prepared:
        return self._host, ""

    def create_tournament(self) -> Prepared:
        return self._host, 'input: {name: "Cup", game: "dede", format: SWISS, seatsPerTable: 8}'

    def join_tournament(self) -> Prepared:
        return self._guest, f'tournamentId: "{self._tournament().id}"'

    def leave_tournament(self) -> Prepared:
        (event := self._tournament()).enter(self._guest)
        return self._guest, f'tournamentId: "{event.id}"'

    def remove_from_tournament(self) -> Prepared:
        return self._host, f'tournamentId: "{self._tournament().id}", playerId: "{PLAYERS[0].id}"'

    def start_tournament(self) -> Prepared:
        return self._host, f'tournamentId: "{self._tournament().id}"'

    def cancel_tournament(self) -> Prepared:
        return self.start_tournament()

    def call_round(self) -> Prepared:
        (event := self._tournament()).send(self._host, "startTournament")
        return self._arbiter, f'tournamentId: "{event.id}"'

    def replay_table(self) -> Prepared:
        (event := self._tournament()).send(self._host, "startTournament")
        self._arbiter.close(match := event.round(1)["tables"][0]["matchId"])
        eventually(lambda: event.round(1)["tables"][0]["status"] == "VOID", "the void table")
        return self._arbiter, f'tournamentId: "{event.id}", matchId: "{match}"'

    def skip_table(self) -> Prepared:
        return self.replay_table()

    def _tournament(self) -> Event:
        with open_store(self._server.database) as store:
            store.tournaments.save((entered := full_tournament()).applied)
        return Event(str(entered.tournament.id), self._host, {})

    def _fork_the_crowded_match(self) -> Prepared:
        fork = f'{{match: "{self._largest.sealed["crowded"]}", version: 99}}'
        return self._host, f'input: {{game: "duel", seats: 2, fork: {fork}}}'

    def _join_the_long_match(self) -> Prepared:
        return self._host, f'matchId: "{self._largest.long_and_open}"'

    def _seated(self, *players: Client) -> str:
        match = self._host.create(position=crowded_position(), arbiter=ARBITER.id)
        for player in players:
            player.join(match)
        return match

    def _started(self) -> str:
        return self._seated(self._host, self._guest)

    def _moved(self) -> str:
        self._host.play(match := self._started(), _MOVE)
        return match

    def _disputed(self, raiser: Client, objector: Client | None = None) -> str:
        dispute = raiser.dispute(match := self._moved(), _STARTED, NOTE)
        if objector is not None:
            objector.answer(match, dispute, agree=False)
        return f'matchId: "{match}", disputeId: "{dispute}"'
