"""Keeps a database of today's schema version on each store: `python -m tests.upgrades.make_fixtures`.

Run it once for each new schema version. It never replaces a kept database.
"""

import gzip
import json
import random
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from application.accounts.tokens import token_hash
from domain.match.commands.terms import LONGEST_WAIT
from infrastructure.migrations import SCHEMA_VERSION
from tests.support.matches import start
from tests.support.postgres import find_binaries, fresh_database, running_postgres
from tests.support.server import Server, run_ludolog
from tests.support.stores import execute
from tests.support.whole_matches import play_one, rewind_by_consent, seal, start_with_bots

RELEASED = Path(__file__).parent / "released"
GAMES = ("battle", "dede", "dragons", "duel")

# Kept beside its answers, so that later fields do not enter the comparison. It leaves English wording out.
_QUESTION = """query ($id: ID!) { match(id: $id) {
    status version origin private label rulesVersion mySeat options invite commitment receipt seed deadline
    seats { player { id name } isBot conceded accepted } outcome { winners ranks scores reason }
    disputes { id status rewindTo reason asked agreed }
    log(first: 1000) { version kind at seat move receipt undone facts { name data } }
    view { phase toAct pending zones { name seat size pieces { kind tag marks } }
           counters { name seat value } legalMoves { notation } }
} }"""


def _with_known_token(server, name, token):
    player = server.register(name)
    execute(
        server.database,
        f"UPDATE devices SET token_hash = '{token_hash(token)}' WHERE player_id = '{player.id}'",
    )
    return replace(player, token=token)


def _play_up_to(version, players, match):
    choose = random.Random(0).choice
    while players[0].version(match) < version:
        assert play_one(players, match, choose), "the match ended early; run this again"
    return match


def _matches(players, erased):
    first, second = players
    matches = {}
    for game in GAMES:
        matches[f"unfinished {game}"] = _play_up_to(12, players, start(players, game))
        matches[f"sealed {game}"] = sealed = _play_up_to(10, players, start(players, game))
        _play_up_to(14, players, sealed)
        rewind_by_consent(players, sealed, 10)
        second.resign(sealed)
        seal(players, sealed)
    matches["long"] = _play_up_to(110, players, start(players, "dede"))
    matches["private"] = private = first.create(private=True, label="Soirée")
    first.join(private)
    second.join(private, invite=first.match(private, "invite")["invite"], commandId="kept-command")
    matches["disputed"] = _play_up_to(10, players, start(players))
    first.dispute(matches["disputed"], 7)
    matches["open"] = first.create()
    matches["erased player and bot"] = with_bot = start_with_bots([erased], "duel", 2)
    erased.resign(with_bot)
    seal([erased], with_bot)
    return matches


def _fill(database):
    """Play into an empty store. Gives what a later version must say of it."""
    waits = ("--dispute-window", str(LONGEST_WAIT), "--abandon-after", str(LONGEST_WAIT))
    with Server(database, *waits) as server:
        players = [_with_known_token(server, f"Équipe {n}", f"test-token-{n}") for n in (0, 1)]
        banned, erased = (
            _with_known_token(server, name, f"test-token-{name}") for name in ("banned", "erased")
        )
        matches = _matches(players, erased)
        for command, player in (("ban", banned), ("erase", erased)):
            run_ludolog("players", command, player.id, "--database", database).check_returncode()
        server.restart()
        answers = [
            {"token": viewer.token, "id": match, "match": viewer.query(_QUESTION, id=match)}
            for viewer in (*players, server.client())
            for match in matches.values()
        ]
        server.terminate()
    return {
        "players": [{"token": each.token, "id": each.id, "name": each.name} for each in players],
        "matches": matches,
        "question": _QUESTION,
        "answers": answers,
    }


def _sqlite():
    with tempfile.TemporaryDirectory() as folder:
        live, copy = Path(folder, "live.db"), Path(folder, "copy.db")
        expected = _fill(str(live))
        with closing(sqlite3.connect(live)) as connection:
            connection.execute("VACUUM INTO ?", [str(copy)])
        return copy.read_bytes(), expected


def _postgresql():
    with running_postgres() as postgres, fresh_database(postgres) as database:
        expected = _fill(database)
        command = [find_binaries() / "pg_dump", "--inserts", "--no-owner", "--no-privileges", database]
        lines = subprocess.run(command, check=True, capture_output=True).stdout.splitlines(keepends=True)
    # Without psql's own commands it is plain SQL, which any driver can load.
    return b"".join(line for line in lines if not line.startswith((b"\\restrict", b"\\unrestrict"))), expected


def main():
    for store, suffix, make in (("sqlite", "db", _sqlite), ("postgresql", "sql", _postgresql)):
        kept = RELEASED / f"{store}-{SCHEMA_VERSION}.{suffix}.gz"
        if not kept.exists():
            content, expected = make()
            answers = RELEASED / f"{store}-{SCHEMA_VERSION}.json.gz"
            answers.write_bytes(gzip.compress(json.dumps(expected).encode(), mtime=0))
            kept.write_bytes(gzip.compress(content, mtime=0))
        print(f"{kept.name}: {kept.stat().st_size} bytes")


if __name__ == "__main__":
    main()
