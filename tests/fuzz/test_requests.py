"""Damaged requests to a real server: each is answered, and none is an internal error."""

import json
import re
from contextlib import suppress
from urllib.parse import quote_from_bytes

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.fuzz.mutations import mutated, rounds, spliced
from tests.support.matches import start
from tests.support.server import Server
from tests.support.waiting import PATIENCE

RESULT = "{ ... on Refused { message } ... on Accepted { match { label options } } }"
TYPES = {
    **dict.fromkeys(["id", "game"], "ID!"),
    **dict.fromkeys(["text", "after", "asOf"], "String!"),
    "n": "Int!",
    "json": "JSON",
    "filter": "MatchFilter",
    "input": "CreateMatchInput!",
    "command": "ID",
}
OPERATIONS = [
    "query { player(name: $text) { id } game(id: $game) { id } }",
    "query { match(id: $id, invite: $text) { view(version: $n) { phase } log(after: $n) { kind } } }",
    "query { match(id: $id) { view(seat: $n) { phase } log(first: $n) { kind } } }",
    "query { match(id: $id) { rewindPreview(to: $n) { movesUndone } } }",
    "query { matches(filter: $filter, first: $n, after: $after, asOf: $asOf) { totalCount } }",
    "query { leaderboard(game: $game, first: $n, asOf: $asOf) { wins } }",
    "query { stats(game: $game, seats: $n, label: $text, rulesVersion: $n) { winRates(by: $text) { key } } }",
    "mutation { register(name: $text) { ... on Refused { message } } }",
    f"mutation {{ createMatch(input: $input, commandId: $command) {RESULT} }}",
    f"mutation {{ createMatch(input: $input) {RESULT} }}",
    f"mutation {{ joinMatch(matchId: $id, entropy: $text, options: $json, commandId: $command) {RESULT} }}",
    f"mutation {{ play(matchId: $id, move: $text, expectedVersion: $n, commandId: $command) {RESULT} }}",
    f"mutation {{ raiseDispute(matchId: $id, rewindTo: $n, reason: $text) {RESULT} }}",
    f"mutation {{ answerDispute(matchId: $id, disputeId: $game, agree: true) {RESULT} }}",
]
SUBSCRIPTIONS = [
    "subscription { matchLog(matchId: $id, after: $n, invite: $text) { version } }",
    "subscription { lobby(game: $game) { id } }",
]
HEADERS = ["Accept", "Authorization", "Content-Type", "Origin", "X-Forwarded-For"]


@pytest.fixture(scope="module")
def target(tmp_path_factory):
    """A server, a player, and a sound value for each variable."""
    with Server(str(tmp_path_factory.mktemp("fuzz") / "ludolog.db")) as server:
        player, rival = server.players(2)
        settings = {"game": "duel", "seats": 2, "label": "a", "options": {}, "secondsPerMove": 600}
        values = {
            "id": start([player, rival]),
            "game": "duel",
            "text": "turn_order",
            "n": 4,
            "command": "c",
            "after": "bWF0Y2g6OQ==",
            "asOf": "1",
            "json": {"deck": None},
            "filter": {"game": "duel", "label": "a", "player": player.id, "waitingFor": player.id},
            "input": settings
            | {"players": [player.id, rival.id], "arbiter": None, "position": {"dice": [1]}},
        }
        yield server, player, values


@pytest.fixture(autouse=True)
def _no_traceback(target):
    server = target[0]
    earlier = len(server.log)
    yield
    assert "Traceback" not in server.log[earlier:], server.log[earlier:]


def request_for(random, values, operations=OPERATIONS):
    kind, selection = random.choice(operations).split(" ", 1)
    names = sorted(set(re.findall(r"\$(\w+)", selection)))
    declared = ", ".join(f"${name}: {TYPES[name]}" for name in names)
    variables = {name: values[name] for name in names}
    return {"query": f"{kind} Op({declared}) {selection}", "variables": variables, "operationName": "Op"}


def damaged(random, message):
    if random.random() < 0.5:
        return spliced(random, json.dumps(message).encode())
    return json.dumps(mutated(random, message)).encode()


def post(player, body, headers=None):
    sound = {"Content-Type": "application/json", "Authorization": f"Bearer {player.token}"}
    check(player.http.post("/graphql", content=body, headers=sound | (headers or {})), body)


def check(reply, sent):
    assert reply.status_code < 500, sent
    assert '"INTERNAL"' not in reply.text, sent


def test_damaged_variables(target):
    _, player, values = target
    for random in rounds(400):
        request = request_for(random, values)
        post(player, json.dumps(request | {"variables": mutated(random, request["variables"])}).encode())


def test_damaged_bodies_and_addresses(target):
    server, player, values = target
    for random in rounds(150):
        request = request_for(random, values)
        post(player, damaged(random, request))
        query = quote_from_bytes(spliced(random, request["query"].encode()))
        variables = quote_from_bytes(damaged(random, request["variables"]))
        match = quote_from_bytes(spliced(random, values["id"].encode()), safe="")
        path = random.choice(
            [f"/graphql?query={query}&variables={variables}", f"/matches/{match}/record.jsonl"]
        )
        check(server.http.get(path), path)


def test_damaged_headers(target):
    _, player, _ = target
    sound = [
        f"Bearer {player.token}",
        "application/json; charset=utf-8",
        "text/event-stream;q=0.5",
        "http://[::1]",
    ]
    for random in rounds(100):
        value = re.sub(rb"[\x00-\x1f]", b"", spliced(random, random.choice(sound).encode())).strip()
        post(player, b'{"query": "{ me { id } }"}', {random.choice(HEADERS): value})


def test_damaged_frames(target):
    server, player, values = target
    url = f"ws://127.0.0.1:{server.port}/graphql"
    last = {"type": "subscribe", "id": "last", "payload": {"query": "{ now }"}}
    for random in rounds(120):
        request = request_for(random, values, random.choice([OPERATIONS, SUBSCRIPTIONS]))
        frames = [
            {"type": "connection_init", "payload": {"token": player.token}},
            {"type": "subscribe", "id": "1", "payload": request},
            random.choice([{"type": "ping", "payload": {}}, {"type": "complete", "id": "1"}]),
        ]
        texts = [json.dumps(frame) for frame in [*frames, last]]
        at = random.choice([0, 1, 1, 1, 2])
        texts[at] = damaged(random, frames[at]).decode(errors="replace")
        with connect(url, subprotocols=["graphql-transport-ws"], proxy=None, max_queue=None) as socket:
            with suppress(ConnectionClosed):
                for text in texts:
                    socket.send(text)
            try:
                while json.loads(reply := socket.recv(PATIENCE)).get("id") != "last":
                    assert '"INTERNAL"' not in reply, texts
            except ConnectionClosed as closed:
                assert closed.rcvd is not None and 4400 <= closed.rcvd.code < 4500, texts
