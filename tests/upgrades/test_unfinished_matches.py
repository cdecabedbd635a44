"""Matches that a release left unfinished play on as they did under it. The kept files never change."""

import json
from contextlib import ExitStack
from uuid import UUID

import pytest

from tests.support.pinned import read_unfinished, stored_entries, unfinished_matches
from tests.support.server import Server
from tests.support.stores import events_table, execute
from tests.upgrades.restoring import NO_DEADLINES, insert_rows, restore_released_database

OPERATOR_TOKEN = "the-operator-token-of-this-test-module"
VIEW = """view { phase toAct pending zones { name seat size pieces { kind tag marks } }
                 counters { name seat value } legalMoves { notation } }"""
MUTATIONS = {
    "join": "joinMatch",
    "leave": "leaveMatch",
    "correct": "correctEntry",
    "decline": "declineInvitation",
}
"""Those that are not named as their command is stored."""


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def server_with(request, fresh_store):
    """Gives the server for a schema version. Its store holds every match that was kept under that version."""
    store = "sqlite" if request.param == "sqlite" else request.getfixturevalue("postgres")
    matches = [read_unfinished(path) for path in unfinished_matches()]
    with ExitStack() as stack:
        servers = {}
        for schema in {match["schema"] for match in matches}:
            database = stack.enter_context(fresh_store(store))
            restore_released_database(database, schema)
            insert_rows(database, [match for match in matches if match["schema"] == schema])
            server = Server(database, *NO_DEADLINES, "--operator-token", OPERATOR_TOKEN)
            servers[schema] = stack.enter_context(server)
        yield servers.__getitem__


def camel_case(name):
    first, *rest = name.split("_")
    return first + "".join(map(str.title, rest))


def send(client, match, command, **arguments):
    """Send a command, given as it is stored, through its mutation."""
    fields = {camel_case(name): value for name, value in command.items()}
    name = fields.pop("name")
    if name == "create":
        return client.command("createMatch", input=fields, **arguments)
    if "dispute" in fields:
        arguments["disputeId"] = fields.pop("dispute")
    if name == "rule_on_dispute":
        fields = {"ruling": fields}
    if name == "join":
        arguments["invite"] = match["invite"]
    if "key" in fields:
        arguments["publicKey"] = {"kty": "OKP", "crv": "Ed25519", "x": fields.pop("key")}
    return client.command(MUTATIONS.get(name, camel_case(name)), matchId=match["id"], **fields, **arguments)


def entries_after(database, match, version):
    rows = execute(
        database,
        f"""SELECT state FROM {events_table(database)} WHERE originator_id = '{UUID(match["id"]).hex}'
            AND originator_version > {version} ORDER BY originator_version""",
    )
    return [json.loads(state)["entry"] for (state,) in rows]


def timeless(entry):
    """The release played on by a made-up clock."""
    kept = {field: value for field, value in entry.items() if field not in ("at", "due")}
    return kept | {"dispute": entry["dispute"] | {"time_left": None}} if "dispute" in entry else kept


@pytest.mark.parametrize("path", unfinished_matches(), ids=lambda path: path.name.removesuffix(".json.gz"))
def test_it_plays_on_as_it_did_under_the_release(path, server_with):
    match = read_unfinished(path)
    server, last = server_with(match["schema"]), stored_entries(match)[-1]
    clients = {player["id"]: server.client(player["token"]) for player in match["players"]}
    clients["operator"] = server.client(OPERATOR_TOKEN)

    for sent in match["repeats"]:
        answer = send(clients[sent["actor"]], match, sent["command"], commandId=sent["command_id"])
        assert {field: answer[field] for field in sent["answer"]} == sent["answer"]
        assert answer["matchId"] == match["id"]
    found = server.client().match(match["id"], "status version", match["invite"])
    assert found == {"status": last["status"], "version": last["version"]}

    for step in match["following"]:
        client = clients[step["actor"]]
        assert client.match(match["id"], VIEW, match["invite"])["view"] == step["before"]
        assert send(client, match, step["command"])["version"] == step["entries"][-1]["version"]

    expected = [timeless(entry) for step in match["following"] for entry in step["entries"]]
    assert [timeless(entry) for entry in entries_after(server.database, match, last["version"])] == expected
    assert server.client().match(match["id"], VIEW, match["invite"])["view"] == match["last_view"]
