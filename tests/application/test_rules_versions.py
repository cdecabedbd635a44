"""A match is played, replayed and verified under the rules that it began with."""

import io

import pytest

from application.archive import Archive
from application.commands import Commands, Request
from application.patience import Patience
from application.players import Players
from application.reading import Reading
from application.records.verifying import verify_record
from application.streams import Streams
from domain.match.commands import AcceptResult, Create, Join, Play
from domain.match.registry import GameRegistry
from domain.table import Refusal
from ludolog._store import open_store
from tests.games import odd_one_out as rules

PLAYERS = ("ann", "bob", "cy")
NEARLY_WON = {"counters": [{"name": "points", "seat": 0, "value": rules.TARGET - 1}]}


class Deployment:
    def __init__(self, store):
        self.shelf = GameRegistry([rules.OddOneOut])
        self.streams, self.players = Streams(Archive(store.log, self.shelf)), Players(store.accounts)
        self.commands = Commands(self.streams, self.players, Patience())

    async def start(self):
        terms = Create(rules.OddOneOut.id, 3, position=NEARLY_WON)
        match_id = (await self.commands.create(Request("ann", terms), terms)).match.id
        for player in PLAYERS:
            await self.send(match_id, player, Join())
        return match_id

    async def send(self, match_id, player, command):
        return await self.commands.submit(match_id, Request(player, command))


def ban_the_fist(self, game, sign):
    return Refusal("fists are banned") if game.rules_version >= 2 and sign == "fist" else None


async def test_new_rules_that_ban_a_move_already_made_leave_the_match_as_it_was(database, monkeypatch):
    with open_store(database) as store:
        old = Deployment(store)
        match_id = await old.start()
        await old.send(match_id, "ann", Play("choose fist"))

        monkeypatch.setattr(rules.OddOneOut, "latest_version", 2)
        monkeypatch.setattr(rules.Choose, "check", ban_the_fist)
        new = Deployment(store)
        for player, move in [("bob", "choose fist"), ("cy", "choose fist"), ("ann", "roll")]:
            await new.send(match_id, player, Play(move))
        for player in PLAYERS:
            await new.send(match_id, player, AcceptResult())
        reading = await Reading.open(new.streams, match_id, "ann", None)
        record = io.BytesIO((await reading.record(new.players)).encode())

        assert "choose fist" in [move.notation for move in (await reading.view(5, None, False)).legal_moves]
        assert verify_record(record, new.shelf).moments[-1].match.setup.rules_version == 1
        with pytest.raises(Refusal, match="banned"):
            await new.send(await new.start(), "ann", Play("choose fist"))
