"""The manual's nginx configuration and its command line, run for real with TLS."""

import json

import httpx
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from api.limits import LARGEST_MESSAGE
from tests.conftest import IN_CI
from tests.support.client import Client
from tests.support.documents import match_log
from tests.support.matches import start
from tests.support.nginx import NGINX, running_nginx
from tests.support.server import Server
from tests.support.waiting import PATIENCE, eventually
from tests.support.websocket import Socket
from tests.support.whole_matches import play_one, play_to_the_end, seal, verified_record

APP = "https://app.example.com"
CLIENT_ADDRESS = "127.0.0.2"
"""Not the proxy's own, so that the two can be told apart."""


@pytest.fixture(scope="module")
def behind(tmp_path_factory):
    if NGINX is None:
        (pytest.fail if IN_CI else pytest.skip)("nginx is not installed")
    flags = ("--trusted-proxies", "127.0.0.1", "--allow-origin", APP, "--log-level", "debug")
    with Server(str(tmp_path_factory.mktemp("store") / "ludolog.db"), *flags) as server:
        yield server


@pytest.fixture(scope="module")
def proxy(behind, tmp_path_factory):
    with running_nginx(tmp_path_factory.mktemp("nginx"), behind.port) as proxy:
        yield proxy


@pytest.fixture
def https(proxy):
    transport = httpx.HTTPTransport(verify=proxy.trust, local_address=CLIENT_ADDRESS)
    with httpx.Client(
        base_url=f"https://127.0.0.1:{proxy.port}", transport=transport, timeout=PATIENCE, trust_env=False
    ) as client:
        yield client


@pytest.fixture
def players(https, behind):
    return [Client(https, player.token) for player in behind.players(2)]


def handshake(proxy, origin=None):
    url = f"wss://127.0.0.1:{proxy.port}/graphql"
    return connect(url, ssl=proxy.trust, origin=origin, subprotocols=["graphql-transport-ws"], proxy=None)


def test_a_match_is_played_over_https_and_its_record_verifies(players, https):
    match = start(players)
    play_to_the_end(players, match, lambda moves: "draw_card" if "draw_card" in moves else moves[0])
    seal(players, match)

    assert verified_record(players[0], match).version == players[0].version(match)
    assert https.get("/").headers["strict-transport-security"] == "max-age=31536000"


async def test_a_websocket_carries_commands_and_a_live_feed(players, proxy):
    match = start(players)
    async with handshake(proxy) as connection:
        socket = Socket(connection)
        await socket.send({"type": "connection_init", "payload": {"token": players[0].token}})
        feed = await socket.subscribe(match_log("version kind"), id=match)
        await feed.through(4)

        await socket.subscribe(f'mutation {{ resign(matchId: "{match}") {{ __typename }} }}')

        assert await feed.next() == {"version": 5, "kind": "RESIGNED"}


def test_an_event_stream_delivers_each_entry_as_it_happens(players, https):
    match = start(players)
    request = {"query": f'subscription {{ matchLog(matchId: "{match}", after: 4) {{ version }} }}'}
    with https.stream("POST", "/graphql", json=request, headers={"Accept": "text/event-stream"}) as stream:
        events = (json.loads(line[5:]) for line in stream.iter_lines() if line.startswith("data:"))
        for _ in range(3):
            played = play_one(players, match, min)
            assert next(events) == {"data": {"matchLog": {"version": played["version"]}}}


def test_the_server_learns_the_clients_address_and_not_one_that_it_claims(https, behind, logged):
    https.get("/whence", headers={"X-Forwarded-For": "203.0.113.7"})

    (request,) = eventually(
        lambda: [r for r in logged(behind, "request") if r["path"] == "/whence"], "the log"
    )
    assert request["client"] == CLIENT_ADDRESS


async def test_only_the_proxys_own_origin_and_the_allowed_one_are_let_in(proxy, https):
    for origin in (f"https://127.0.0.1:{proxy.port}", APP):
        async with handshake(proxy, origin) as connection:
            assert connection.subprotocol == "graphql-transport-ws"
    with pytest.raises(InvalidStatus, match="403"):
        await handshake(proxy, "https://stranger.example")
    for origin, status in ((APP, 200), ("https://stranger.example", 400)):
        asking = {"Origin": origin, "Access-Control-Request-Method": "POST"}
        assert https.options("/graphql", headers=asking).status_code == status


@pytest.mark.parametrize(
    "path", ["/metrics", "/metrics?a=b", "/%6detrics", "/metrics/", "/metrics%0a", "/metrics%3f"]
)
def test_the_metrics_are_hidden_however_the_path_is_spelled(https, behind, path):
    assert behind.http.get("/metrics").is_success
    assert https.get(path, follow_redirects=True).status_code == 404


def test_the_largest_request_passes_and_a_larger_one_gets_the_servers_own_answer(https):
    def post(size):
        body = b'{"query": "{ now }"}'.ljust(size)
        return https.post("/graphql", content=body, headers={"Content-Type": "application/json"})

    assert "now" in post(LARGEST_MESSAGE).json()["data"]
    assert "errors" in post(LARGEST_MESSAGE + 1).json()


def test_the_access_log_holds_no_invite_code(https, proxy):
    https.get("/matches/unknown/record.jsonl", params={"invite": "sesame"})

    eventually(lambda: "/matches/unknown/record.jsonl" in proxy.access_log.read_text(), "the access log")
    assert "sesame" not in proxy.access_log.read_text()
