"""An app's own users, with tokens from a real OpenID provider."""

import hashlib
import hmac
import json
import time
from concurrent.futures import ThreadPoolExecutor

import jwt
import pytest
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from jwt.utils import base64url_encode
from websockets.exceptions import ConnectionClosed

from tests.accounts.provider import AUDIENCE, Key, running_provider
from tests.accounts.watching import ME, losing_sockets, operate, statuses
from tests.support import stores
from tests.support.documents import match_log
from tests.support.event_streams import stream
from tests.support.matches import refused, start
from tests.support.server import Server, run_ludolog

NAME = "{ me { name } }"


@pytest.fixture(scope="module")
def provider(node):
    with running_provider(node) as provider:
        provider.publish(Key())
        yield provider


@pytest.fixture(scope="module")
def app(provider, tmp_path_factory):
    with Server(str(tmp_path_factory.mktemp("store") / "ludolog.db"), *provider.flags) as server:
        yield server


async def test_the_first_use_makes_one_player_who_plays_on_every_transport(provider, database):
    flags = (*provider.flags, "--registration", "closed")
    with Server(database, *flags) as one, Server(database, *flags) as two, ThreadPoolExecutor(4) as threads:
        first_uses = [server.client(provider.token(0, name="Ann")) for server in (one, two) * 2]
        (identity,) = set(threads.map(lambda client: client.query(ME)["id"], first_uses))
        ann, bo = first_uses[0], two.client(provider.token(1))
        match = start([ann, bo])

        async with ann.socket() as socket:
            assert await (await socket.subscribe(ME)).next() == {"id": identity}
        with stream(ann, NAME) as events:
            assert next(events).data == {"data": {"me": {"name": "Ann"}}}
        assert [each.match(match, "mySeat")["mySeat"] for each in (ann, bo)] == [0, 1]
        assert "user-0" not in stores.dump(database) and ann.token not in one.log


def test_a_name_comes_from_the_claims_and_never_passes_for_another(provider, app):
    local = app.register("Carol")
    claims = [
        {"preferred_username": "dee@example.org", "name": "Dee Dee"},
        {"name": "C\u0430rol"},
        {"name": "operator"},
        {"name": "\u202e\x00", "nickname": 7},
        {"name": "x" * 300},
    ]

    names = [app.client(provider.token(10 + n, **each)).query(NAME)["name"] for n, each in enumerate(claims)]

    assert [name.rstrip("0123456789") for name in names] == [
        "Dee Dee",
        "C\u0430rol ",
        "operator ",
        "Player ",
        "x" * 40,
    ]
    assert local.query(NAME) == {"name": "Carol"}


def claims_of(provider, **changes):
    usual = {"iss": provider.issuer, "aud": AUDIENCE, "sub": "user-2", "exp": int(time.time()) + 3600}
    return {name: value for name, value in (usual | changes).items() if value is not None}


def with_header(provider, sign=lambda _: b"", **header):
    body = b".".join(base64url_encode(json.dumps(part).encode()) for part in (header, claims_of(provider)))
    return (body + b"." + base64url_encode(sign(body))).decode()


def keyed_by_the_public_key(provider):
    secret = provider.key.private.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)
    return with_header(
        provider, lambda body: hmac.digest(secret, body, hashlib.sha256), alg="HS256", kid=provider.key.id
    )


def signed(**changes):
    return lambda provider: provider.key.sign(claims_of(provider, **changes))


FAULTS = {
    "audience": ("another audience", lambda provider: provider.token(2, audience="https://other.example")),
    "no audience": ("lacks the claim aud", signed(aud=None)),
    "issuer": ("another issuer", signed(iss="https://other.example")),
    "expired": ("expired", lambda provider: signed(exp=int(time.time()) - 1)(provider)),
    "endless": ("lacks the claim exp", signed(exp=None)),
    "an expiry in words": ("well-formed", signed(exp="soon")),
    "early": ("not valid yet", signed(nbf=2**33)),
    "nobody's": ("lacks the claim sub", signed(sub="")),
    "unsigned": ("algorithm", lambda provider: with_header(provider, alg="none")),
    "a list of algorithms": ("algorithm", lambda provider: with_header(provider, alg=["RS256"])),
    "symmetric": ("algorithm", keyed_by_the_public_key),
    "not the key's algorithm": (
        "algorithm",
        lambda provider: jwt.encode(
            claims_of(provider), provider.key.private, "PS512", {"kid": provider.key.id}
        ),
    ),
    "forged": ("no key", lambda provider: Key().sign(claims_of(provider), kid=provider.key.id)),
    "with its own key": (
        "no key",
        lambda provider: (key := Key("ES256")).sign(claims_of(provider), jwk=key.jwk),
    ),
    "no JWT": ("well-formed", lambda _: "a.b.c"),
}


@pytest.mark.parametrize(("cause", "make"), FAULTS.values(), ids=FAULTS)
def test_a_token_at_fault_is_refused_with_the_cause(provider, app, cause, make):
    assert statuses([app], signed()(provider)) == {200}

    reply = app.client(make(provider)).post(ME)

    assert reply.status_code == 401
    assert cause in reply.json()["errors"][0]["message"]


async def test_a_token_that_expires_loses_its_socket_and_its_stream(provider, app):
    match = app.register().create()
    player = app.client(provider.token(3, seconds=4))

    async with player.socket() as socket:
        with stream(player, match_log("version"), id=match) as events:
            assert [event.name for event in events] == ["next"]
        with pytest.raises(ConnectionClosed, match="4403"):
            await socket.receive()

    assert statuses([app], player.token) == {401}


async def test_a_ban_holds_for_every_token_of_an_identity(provider, app):
    player = app.client(provider.token(4))

    async with losing_sockets([app, app], player):
        operate(app, "ban", player.query(ME)["id"])

    assert statuses([app], provider.token(4)) == {403}


@pytest.mark.parametrize("mutation", ["rotateToken", "createDeviceCode", "createRecoveryCode"])
def test_a_providers_token_cannot_be_traded_for_a_lasting_one(provider, app, mutation):
    with refused("FORBIDDEN"):
        app.client(provider.token(5)).mutate(mutation, "")


@pytest.mark.parametrize("command", ["reset-token", "recovery-code"])
def test_the_operator_cannot_give_a_providers_player_a_lasting_token(provider, app, command):
    player = app.client(provider.token(5)).query(ME)["id"]

    result = run_ludolog("players", command, player, "--database", app.database)

    assert (result.returncode, result.stdout) == (1, "")
    assert "signs in with the identity provider" in result.stderr


async def test_keys_rotate_and_the_provider_may_be_down(node, tmp_path):
    with running_provider(node) as provider, Server(str(tmp_path / "ludolog.db"), *provider.flags) as server:
        old, new, newest = Key(), Key("ES256"), Key("EdDSA")
        unchecked = server.client(old.sign(claims_of(provider))).post(ME)
        assert (unchecked.status_code, "identity provider" in unchecked.text) == (503, True)

        provider.publish(old)
        first = server.client(provider.token(0))
        me = first.query(ME)
        provider.publish(new, old)
        assert server.client(provider.token(0)).query(ME) == first.query(ME) == me

        async with losing_sockets([server, server], first):
            provider.publish(newest, new)
            assert server.client(provider.token(0)).query(ME) == me
        assert statuses([server], first.token) == {401}

        unseen = provider.token(0)
        provider.process.kill()
        assert server.client(unseen).query(ME) == me


def test_a_provider_that_calls_itself_otherwise_is_not_trusted(provider, tmp_path):
    flags = ("--oidc-issuer", f"{provider.issuer}/", "--oidc-audience", AUDIENCE)
    with Server(str(tmp_path / "ludolog.db"), *flags) as server:
        assert statuses([server], provider.token(0)) == {503}
        assert "--oidc-issuer must be just that" in server.log


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--oidc-issuer", "https://id.example"], "go together"),
        (["--oidc-audience", AUDIENCE], "go together"),
        (["--oidc-issuer", "http://id.example", "--oidc-audience", AUDIENCE], "https://"),
    ],
)
def test_flags_at_fault_stop_the_start(flags, cause):
    done = run_ludolog("serve", "--port", "0", *flags)

    assert (done.returncode, cause in done.stderr) == (2, True)
