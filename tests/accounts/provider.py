"""npm's `oidc-provider` as a process, with keys that the tests make."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

import httpx
import jwt
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, rsa

AUDIENCE = "https://ludolog.example"

_PRIVATE_KEYS = {
    "RS256": lambda: rsa.generate_private_key(65537, 2048),
    "ES256": lambda: ec.generate_private_key(ec.SECP256R1()),
    "EdDSA": ed25519.Ed25519PrivateKey.generate,
}


class Key:
    def __init__(self, algorithm="RS256"):
        self.algorithm, self.id, self.private = algorithm, uuid4().hex, _PRIVATE_KEYS[algorithm]()
        members = jwt.get_algorithm_by_name(algorithm).to_jwk(self.private, as_dict=True)
        members.pop("key_ops", None)
        self.jwk = members | {"kid": self.id, "alg": algorithm, "use": "sig"}

    def sign(self, claims, **header):
        return jwt.encode(claims, self.private, self.algorithm, {"kid": self.id, **header})


class Provider:
    def __init__(self, process):
        self.process = process
        self.issuer = process.stdout.readline().strip()
        self.flags = ("--oidc-issuer", self.issuer, "--oidc-audience", AUDIENCE)

    def publish(self, *keys):
        """The first signs."""
        self.key = keys[0]
        print(json.dumps({"keys": [key.jwk for key in keys]}), file=self.process.stdin, flush=True)
        assert "ready\n" in iter(self.process.stdout.readline, "")

    def token(self, user, seconds=3600, audience=AUDIENCE, **claims):
        reply = httpx.post(
            f"{self.issuer}/token",
            data={"grant_type": "client_credentials", "resource": audience},
            auth=(f"user-{user}", "secret"),
            headers={"x-seconds": str(seconds), "x-claims": json.dumps(claims)},
            trust_env=False,
        )
        return reply.raise_for_status().json()["access_token"]


@contextmanager
def running_provider(node):
    """It answers 503 until it is given keys."""
    command = [node, Path(__file__).with_suffix(".js")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Provider(process)
        finally:
            process.kill()
