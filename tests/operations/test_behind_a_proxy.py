"""Origins, forwarded addresses, security headers, and what the log may hold."""

import json
import logging
import secrets

import pytest
from click.testing import CliRunner
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from ludolog._runtime.logs import JsonLines
from ludolog.cli import main
from ludolog.cli.serve import serve
from tests.support.server import Server

FRIEND, STRANGER = "https://friend.example", "https://stranger.example"
FORWARDED = {"X-Forwarded-For": "198.51.100.1, 203.0.113.7"}


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    flags = ("--log-level", "debug", "--trusted-proxies", "10.0.0.0/8,127.0.0.1")
    origins = {"LUDOLOG_ALLOW_ORIGIN": "http://localhost:5173, https://Friend.example:443/"}
    with Server(str(tmp_path_factory.mktemp("store") / "ludolog.db"), *flags, env=origins) as server:
        yield server


@pytest.fixture(scope="module")
def direct(tmp_path_factory):
    with Server(str(tmp_path_factory.mktemp("store") / "ludolog.db"), "--log-level", "debug") as server:
        yield server


def handshake(server, origin=None, query=""):
    url = f"ws://127.0.0.1:{server.port}/graphql{query}"
    return connect(url, origin=origin, subprotocols=["graphql-transport-ws"], proxy=None)


def test_only_an_allowed_origin_passes_the_preflight(proxied, direct):
    def allowed(server, origin):
        asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "authorization"}
        response = server.http.options("/graphql", headers={"Origin": origin, **asking})
        return response.is_success and response.headers["access-control-allow-origin"] == origin

    assert allowed(proxied, FRIEND)
    assert not allowed(proxied, STRANGER)
    assert not allowed(direct, FRIEND)


async def test_only_an_allowed_origin_opens_a_websocket(proxied):
    async with handshake(proxied, FRIEND) as line:
        assert line.subprotocol == "graphql-transport-ws"
    with pytest.raises(InvalidStatus, match="403"):
        await handshake(proxied, STRANGER)


def test_a_forwarded_address_is_believed_only_from_a_trusted_proxy(proxied, direct, logged):
    for server, client in ((proxied, "203.0.113.7"), (direct, "127.0.0.1")):
        server.http.get("/healthz", headers=FORWARDED)
        assert logged(server, "request")[-1]["client"] == client


@pytest.mark.parametrize("path", ["/", "/graphql", "/healthz", "/nowhere", "/static/graphiql/start.js"])
def test_every_response_has_the_strict_policy_and_names_no_server(direct, path):
    headers = direct.http.get(path).headers

    assert "default-src 'self'" in headers["content-security-policy"]
    assert "frame-ancestors 'none'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["x-content-type-options"] == "nosniff"
    assert "server" not in headers


def test_graphiql_may_have_inline_styles_but_no_inline_script(direct):
    policy = direct.http.get("/graphql", headers={"Accept": "text/html"}).headers["content-security-policy"]

    assert [rule.split()[0] for rule in policy.split(";") if "unsafe" in rule] == ["style-src"]


async def test_no_token_or_invite_reaches_the_fullest_log(direct, logged):
    player, invite = direct.register(), secrets.token_hex(8)
    direct.http.get("/matches/unknown/record.jsonl", params={"invite": invite})
    async with player.socket(), handshake(direct, query=f"?invite={invite}"):
        pass

    assert [entry["status"] for entry in logged(direct, "request")[-2:]] == [101, 101]
    assert player.token not in direct.log
    assert invite not in direct.log


def test_a_log_line_hides_secrets_and_escapes_text():
    text = "sesame at /record?invite=abc \n\x1b[2J\u2028"

    line = JsonLines(["sesame"]).format(logging.makeLogRecord({"msg": text, "levelname": "INFO"}))

    assert line.isascii() and line.isprintable()
    assert json.loads(line)["message"] == "[hidden] at /record?[hidden] \n\x1b[2J\u2028"


def test_every_flag_is_also_a_variable():
    for flag in serve.params:
        assert flag.envvar == f"LUDOLOG_{flag.name.upper()}"


@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [
        ("--operator-token", "7 chars", "at least 8"),
        ("--allow-origin", "example.org/app", "not an origin"),
        ("--trusted-proxies", "proxy", "addresses or networks"),
        ("--workers", "0", "not in the range"),
    ],
)
def test_a_bad_setting_is_refused_with_its_cause(flag, value, cause):
    result = CliRunner().invoke(main, ["serve", flag, value])

    assert result.exit_code == 2
    assert cause in result.output
