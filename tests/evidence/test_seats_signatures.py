"""What the server takes as a seat's key and signature, and what it refuses."""

import pytest
from jwt.utils import base64url_encode

from tests.evidence.auditing import Audit, doubts, lines_of
from tests.support.matches import refused, start
from tests.support.signing import SeatKey, act, countersign, key_of, signature, start_with_keys

JWK = SeatKey("any").jwk
OF_ORDER_8 = "26e8958fc2b227b045c3f489f2ef98f0d5dfac05d3c63339b13802886d53fc05"


def test_every_command_that_gives_something_away_can_be_signed(server, tmp_path):
    ann, bo = players = server.players(2)
    match = start_with_keys(players)
    asking = {"rewind_to": 4, "reason": "Un “faux” pas 🎲", "chance": "FRESH"}

    first = ann.dispute(
        match, 4, asking["reason"], signature=signature(ann, match, "raise_dispute", **asking)
    )
    ann.withdraw(match, first, signature=signature(ann, match, "withdraw_dispute", dispute=first))
    second = ann.dispute(
        match, 4, asking["reason"], signature=signature(ann, match, "raise_dispute", **asking)
    )
    bo.answer(
        match, second, True, signature=signature(bo, match, "answer_dispute", dispute=second, agree=True)
    )
    bo.resign(match, signature=signature(bo, match, "resign"))
    countersign(players, match)

    audit = Audit(tmp_path, server)
    assert audit.verdict(lines := lines_of(ann, match))["warnings"] == []
    assert sum("signature" in entry for entry in lines[1:]) == 7
    assert audit.by_the_stand_alone_checker() == 0
    assert ann.match(match, "seats { publicKey }")["seats"] == [
        {"publicKey": key_of(each).jwk} for each in players
    ]


def test_a_device_without_the_key_still_acts_and_the_record_shows_it(any_server, audit):
    players = any_server.players(2)
    match = start_with_keys(players)

    players[0].link().resign(match)
    countersign(players, match)

    assert doubts(audit.verdict(lines_of(players[0], match))) == ["UNSIGNED_CONCESSION"]


def test_a_signature_outlasts_the_others_moves_and_acceptances_but_not_its_own_seats(any_server, audit):
    players = any_server.players(2)
    match = start_with_keys(players)
    first = players[0].view(match)["toAct"][0]
    mover, other = players[first], players[1 - first]
    resignations = [signature(each, match, "resign") for each in (mover, other)]
    mover.play(match, "draw_card")

    with refused("STALE_VERSION"):
        mover.resign(match, signature=resignations[0])
    other.resign(match, signature=resignations[1])
    for player, accepting in [(each, signature(each, match, "accept_result")) for each in players]:
        player.accept(match, signature=accepting)

    assert audit.verdict(lines_of(mover, match))["warnings"] == []
    assert audit.by_the_stand_alone_checker() == 0


def test_an_acceptance_does_not_pass_to_a_changed_result(any_server):
    arbiter, *players = any_server.players(3)
    match = start_with_keys(players, arbiter=arbiter.id)
    seen = players[1].resign(match)["version"]
    accepting = signature(players[0], match, "accept_result")

    arbiter.close(match, forfeitSeat=0)

    for proof in ({"signature": accepting}, {"expectedVersion": seen}):
        with refused("STALE_VERSION"):
            players[0].accept(match, **proof)


@pytest.mark.parametrize(
    ("make", "code", "cause"),
    [
        (lambda key, claims: SeatKey("other").sign(claims), "INVALID_INPUT", "did not make"),
        (lambda key, claims: key.sign(claims, "JWT"), "INVALID_INPUT", "ludolog-act"),
        (
            lambda key, claims: key.sign(claims | {"command": {"name": "undo"}}),
            "INVALID_INPUT",
            '{"name":"resign"}',
        ),
        (lambda key, claims: key.sign(claims | {"match": "another"}), "INVALID_INPUT", "`match`"),
        (lambda key, claims: key.sign(claims | {"version": "4"}), "INVALID_INPUT", "`version`"),
        (lambda key, claims: key.sign(claims | {"version": 10**30}), "STALE_VERSION", "version"),
        (lambda key, claims: key.sign(claims | {"receipt": "00"}), "STALE_VERSION", "`receipt`"),
        (lambda key, claims: key.sign(claims).rpartition(".")[0] + ".", "INVALID_INPUT", "compact JWS"),
        (lambda key, claims: "", "INVALID_INPUT", "compact JWS"),
        (lambda key, claims: "a.b." + "A" * 86, "INVALID_INPUT", "compact JWS"),
        (lambda key, claims: "\x00", "INVALID_INPUT", "control character"),
        (lambda key, claims: "a" * 20_000, "INVALID_INPUT", "at most"),
    ],
)
def test_a_bad_signature_is_refused_with_the_cause_and_nothing_is_stored(any_server, make, code, cause):
    me, _ = players = any_server.players(2)
    match = start_with_keys(players)

    with refused(code, cause):
        me.resign(match, signature=make(key_of(me), act(me, match, "resign")))

    assert me.version(match) == 4


def test_a_seat_that_bound_no_key_cannot_sign(any_server):
    me, _ = players = any_server.players(2)
    match = start(players)

    with refused("INVALID_INPUT", "no key"):
        me.resign(match, signature=signature(me, match, "resign"))


def test_a_key_leaves_with_its_player(any_server):
    first, second = any_server.players(2)
    first.join(match := first.create(), publicKey=JWK)

    first.leave(match)
    second.join(match)

    assert first.match(match, "seats { publicKey }")["seats"][0] == {"publicKey": None}


@pytest.mark.parametrize(
    ("key", "cause"),
    [
        (JWK["x"], "JWK"),
        (JWK | {"crv": "X25519"}, "Ed25519"),
        (JWK | {"d": JWK["x"]}, "private"),
        (JWK | {"x": JWK["x"] + "="}, "32 bytes"),
        (JWK | {"x": None}, "32 bytes"),
        (JWK | {"x": "A" * 43}, "anyone could sign"),
        (JWK | {"x": base64url_encode(bytes.fromhex(OF_ORDER_8)).decode()}, "anyone could sign"),
    ],
)
def test_a_bad_key_is_refused_with_the_cause(any_server, key, cause):
    player = any_server.register()

    with refused("INVALID_INPUT", cause):
        player.join(player.create(), publicKey=key)


def test_a_list_of_matches_shows_the_keys_too(any_server):
    player = any_server.register()
    joined = player.join(player.create(), publicKey=JWK)

    listed = player.query(
        """query ($me: ID, $asOf: String) {
            matches(filter: {player: $me}, asOf: $asOf) { edges { node { seats { publicKey } } } }
        }""",
        me=player.id,
        asOf=joined["position"],
    )

    assert listed["edges"] == [{"node": {"seats": [{"publicKey": JWK}, {"publicKey": None}]}}]
