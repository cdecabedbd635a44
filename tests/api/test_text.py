"""Whatever people type is held to a length and to characters that both stores keep as they are."""

import json
import secrets
import unicodedata
from dataclasses import replace
from types import SimpleNamespace

import pytest

from application.write.request import LONGEST_COMMAND_ID
from domain.shared import text
from tests.support.client import QueryFailed, Refused
from tests.support.matches import refused, start


def rule(alice, bob, note):
    arbiter = alice.register(secrets.token_hex(8))
    match = start([alice, bob], arbiter=arbiter.id)
    started = alice.version(match)
    alice.resign(match)
    dispute = alice.dispute(match, started)
    bob.answer(match, dispute, False)
    arbiter.rule(match, dispute, "DISMISS", note)


def dispute(alice, bob, reason):
    match = start([alice, bob])
    alice.dispute(match, alice.resign(match)["version"] - 1, reason)


def play(alice, bob, move):
    match = start([alice, bob])
    [alice, bob][alice.view(match)["toAct"][0]].play(match, move)


STORED = {
    "name": (text.LONGEST_NAME, lambda a, _, typed: a.register(typed)),
    "label": (text.LONGEST_LABEL, lambda a, _, typed: a.create(label=typed)),
    "commandId": (LONGEST_COMMAND_ID, lambda a, _, typed: a.join(a.create(), commandId=typed)),
    "entropy": (text.LONGEST_ENTROPY, lambda a, _, typed: a.join(a.create(), entropy=typed)),
    "closing note": (text.LONGEST_NOTE, lambda a, _, typed: a.close(a.create(), typed)),
    "reason": (text.LONGEST_NOTE, dispute),
    "ruling": (text.LONGEST_NOTE, rule),
    "filter": (text.LONGEST_LABEL, lambda a, _, typed: a.matches(filter={"label": typed})),
}
LOOKED_UP = {
    "move": (text.LONGEST_MOVE, play),
    "arbiter": (text.LONGEST_ID, lambda a, _, typed: a.create(arbiter=typed)),
    "invited": (text.LONGEST_ID, lambda a, _, typed: a.create(players=[typed])),
    "options": (text.LONGEST_ENTROPY, lambda a, _, typed: a.create(options={"unknown": typed})),
}
TEXTS = STORED | LOOKED_UP


def escaping(client):
    """The same player, sending JSON in ASCII: the only way to send a lone surrogate."""

    def post(path, headers, **body):
        headers = {**headers, "Content-Type": "application/json"}
        return client.http.post(path, content=json.dumps(body["json"]), headers=headers)

    return replace(client, http=SimpleNamespace(post=post))


def complaint(send, *arguments):
    try:
        send(*arguments)
    except (Refused, QueryFailed) as error:
        return f"{error.code} {error}"
    return ""


@pytest.mark.parametrize("what", TEXTS)
def test_text_is_held_to_its_length_and_to_storable_characters(server, what):
    longest, send = TEXTS[what]
    people = [escaping(player) for player in server.players(2)]
    full = secrets.token_hex(8).ljust(longest, "é")

    within = complaint(send, *people, full)
    assert not within if what in STORED else "characters long" not in within
    for typed, cause in [
        (full + "é", f"at most {longest} characters long"),
        ("a\x00b", "a control character (U+0000)"),
        ("a\ud800b", "a lone surrogate (U+D800)"),
    ]:
        said = complaint(send, *people, typed)
        assert said.startswith("INVALID_INPUT") and cause in said


def test_a_name_keeps_its_accents_and_is_taken_in_every_form(server):
    suffix = secrets.token_hex(4)
    name = f"Dédé Straße {suffix}"

    dede = server.register(unicodedata.normalize("NFD", name))

    assert dede.name == name
    for alike in (name, name.upper(), name.replace("D", "\uff24"), name.replace("é", "e\u200d\u0301")):
        with refused("NAME_TAKEN"):
            server.register(alike)
        assert (
            dede.query("query ($name: String!) { player(name: $name) { id } }", name=alike)["id"] == dede.id
        )
    assert server.register(f"Dede Straße {suffix}").id != dede.id
