"""A database of any released schema version opens whole. The files in released/ never change."""

import gzip
import json
import re
from pathlib import Path

import psycopg
import pytest

from application.accounts.names import name_key
from application.accounts.tokens import token_hash
from application.tournaments.tournament_type import EVENT_SCHEMA as TOURNAMENT_EVENT_SCHEMA
from domain.match.commands.terms import LONGEST_WAIT
from infrastructure.migrations import SCHEMA_VERSION
from tests.accounts.watching import losing_sockets, statuses
from tests.support.client import Client
from tests.support.matches import refused
from tests.support.server import Server, run_ludolog
from tests.support.stores import execute, is_postgres
from tests.support.whole_matches import play_one, play_to_the_end, seal, verified_record
from tests.upgrades.make_fixtures import GAMES, RELEASED
from tests.upgrades.restoring import restore_released_database

NO_DEADLINES = ("--restart-grace", str(LONGEST_WAIT))


def unzipped(name):
    return gzip.decompress((RELEASED / name).read_bytes())


@pytest.fixture(params=range(1, SCHEMA_VERSION + 1), ids="schema-{}".format)
def kept(request, database):
    """Loads a kept database into `database`, and gives what was said of it when it was made."""
    if is_postgres(database):
        with psycopg.connect(database) as connection:
            connection.execute(unzipped(f"postgresql-{request.param}.sql.gz"))
        return json.loads(unzipped(f"postgresql-{request.param}.json.gz"))
    Path(database).write_bytes(unzipped(f"sqlite-{request.param}.db.gz"))
    return json.loads(unzipped(f"sqlite-{request.param}.json.gz"))


def assert_all_sound(database, count):
    done = run_ludolog("verify", "--database", database)
    assert (done.returncode, done.stderr) == (0, "")
    assert f"{count} of {count} matches sound" in done.stdout


def test_it_migrates_and_verifies(kept, database):
    assert execute(database, "SELECT count(*) FROM snapshots") != [(0,)]

    assert run_ludolog("migrate", "--database", database).returncode == 0

    assert execute(database, "SELECT max(version) FROM ludolog_schema") == [(SCHEMA_VERSION,)]
    assert_all_sound(database, len(kept["matches"]))


def test_everyone_is_known_and_sees_what_they_saw(kept, database):
    with Server(database, *NO_DEADLINES) as server:
        for answer in kept["answers"]:
            assert server.client(answer["token"]).query(kept["question"], id=answer["id"]) == answer["match"]
        for player in kept["players"]:
            me = server.client(player["token"]).query("{ me { id name } }")
            assert me == {"id": player["id"], "name": player["name"]}
            assert (
                server.client().query(
                    "query ($name: String!) { player(name: $name) { id name } }", name=player["name"].upper()
                )
                == me
            )
        assert server.client("test-token-banned").post("{ me { id } }").status_code == 403
        assert server.client("test-token-erased").post("{ me { id } }").status_code == 401


async def test_its_players_link_a_second_device_and_remove_the_first(kept, database):
    with Server(database, *NO_DEADLINES) as one, Server(database, *NO_DEADLINES) as two:
        first = Client(one.http, **kept["players"][0])
        second = two.client().redeem(first.device_code()["code"])

        async with losing_sockets([one, two], first):
            second.remove_device(second.devices()[0]["id"])

        assert (statuses([one, two], first.token), statuses([one, two], second.token)) == ({401}, {200})
        assert second.match(kept["matches"]["private"], "mySeat") == {"mySeat": 0}
        with refused("NAME_TAKEN"):
            one.register(first.name.replace("p", "\u0440"))


def test_twins_and_a_rotation_under_way_survive_the_first_migration(database):
    restore_released_database(database, 1)
    for number, name in enumerate(["alice", "\u0430lice", "\u3164"]):
        row = (str(number), name, name_key(name), token_hash(f"old-{number}"), token_hash(f"new-{number}"))
        values = ", ".join(f"'{value}'" for value in row)
        execute(
            database,
            f"INSERT INTO players (id, name, name_key, token_hash, next_token_hash) VALUES ({values})",
        )

    with Server(database, *NO_DEADLINES) as server:
        for number, name in enumerate(["alice", "\u0430lice", "\u3164"]):
            for token in (f"old-{number}", f"new-{number}"):
                assert server.client(token).query("{ me { name } }") == {"name": name}
            assert statuses([server], f"old-{number}") == {401}
            assert server.client().query(f'{{ player(name: "{name}") {{ id }} }}') == {"id": str(number)}


def test_its_matches_go_on_to_the_end(kept, database):
    matches = kept["matches"]
    with Server(database, *NO_DEADLINES) as server:
        first, second = players = [Client(server.http, **player) for player in kept["players"]]

        private = matches["private"]
        version, invite = first.match(private, "version invite").values()
        assert second.join(private, invite=invite, commandId="kept-command")["version"] == version

        disputed = matches["disputed"]
        second.answer(disputed, second.disputes(disputed)[-1]["id"], True)
        assert first.disputes(disputed)[-1]["status"] == "UPHELD"

        duel = matches["unfinished duel"]
        play_to_the_end(players, duel, lambda moves: "draw_card" if "draw_card" in moves else moves[0])
        seal(players, duel)
        for name in ("long", *(f"unfinished {game}" for game in GAMES if game != "duel")):
            assert play_one(players, matches[name], min)
            second.resign(matches[name])
            seal(players, matches[name])
            verified_record(server.client(), matches[name])

        position = first.join(matches["open"])["position"]
        assert first.matches(asOf=position)["totalCount"] == len(matches)
    assert_all_sound(database, len(matches))


def test_no_kept_file_names_a_folder_or_a_connection():
    files = sorted(path for path in RELEASED.iterdir() if path.is_file())

    assert len(files) == 4 * SCHEMA_VERSION + TOURNAMENT_EVENT_SCHEMA
    for file in files:
        assert not re.search(rb"/(home|root|tmp|usr|var|work|Users)/|postgresql://", unzipped(file.name)), (
            file.name
        )
