"""A match is played, replayed and verified under the rules that it began with."""

import io

import pytest

from application.evidence.keyring import Keyring
from application.evidence.notary import Notary
from application.read.match_reader import MatchReader
from application.records.verifying import verify_record
from domain.match.commands import AcceptResult, Create, Play
from domain.match.registry import GameRegistry
from domain.table import Refusal
from ludolog._runtime.store import open_store
from tests.application.processes import Process
from tests.games import odd_one_out as rules

PLAYERS = ("ann", "bob", "cy")
NEARLY_WON = {"counters": [{"name": "points", "seat": 0, "value": rules.TARGET - 1}]}
TERMS = Create(rules.OddOneOut.id, 3, position=NEARLY_WON)


def ban_the_fist(self, game, sign):
    return Refusal("fists are banned") if game.rules_version >= 2 and sign == "fist" else None


async def test_new_rules_that_ban_a_move_already_made_leave_the_match_as_it_was(database, monkeypatch):
    with open_store(database) as store:
        old = Process(store, GameRegistry([rules.OddOneOut]))
        match_id = await old.start(TERMS, PLAYERS)
        await old.send(match_id, "ann", Play("choose fist"))

        monkeypatch.setattr(rules.OddOneOut, "latest_version", 2)
        monkeypatch.setattr(rules.Choose, "check", ban_the_fist)
        new = Process(store, GameRegistry([rules.OddOneOut]))
        for player, move in [("bob", "choose fist"), ("cy", "choose fist"), ("ann", "roll")]:
            await new.send(match_id, player, Play(move))
        for player in PLAYERS:
            await new.send(match_id, player, AcceptResult())
        reader = await MatchReader.open(new.cache, match_id, "ann", None)
        notary = Notary(Keyring(store.keys), new.players, store.imported_signatures)
        record = io.BytesIO(b"".join(await reader.record(notary)))

        assert "choose fist" in [move.notation for move in (await reader.view(5, None, False)).legal_moves]
        assert verify_record(record, new.cache.repository.games).applied[-1].after.setup.rules_version == 1
        with pytest.raises(Refusal, match="banned"):
            await new.send(await new.start(TERMS, PLAYERS), "ann", Play("choose fist"))
