"""The end of a match: resigning, accepting the result, and what sealing reveals."""

from hashlib import sha256

from tests.support.matches import kinds, refused, start, zone


def sealed(players, /, **settings):
    match = start(players, **settings)
    players[0].resign(match)
    for player in players:
        player.accept(match)
    return match


def test_resigning_gives_the_last_seat_the_win(server):
    alice, bob = server.players(2)
    match = start([alice, bob])

    alice.resign(match)

    finished = bob.match(match)
    assert (finished["status"], finished["seed"]) == ("FINISHED", None)
    assert (finished["outcome"]["winners"], finished["outcome"]["ranks"]) == ([1], [2, 1])
    assert [seat["conceded"] for seat in finished["seats"]] == [True, False]
    assert [(p.view(match)["toAct"], p.view(match)["legalMoves"]) for p in (alice, bob)] == [([], [])] * 2


def test_a_match_is_sealed_only_when_every_human_seat_has_accepted(server):
    alice, bob = server.players(2)
    match = start([alice, bob])
    alice.resign(match)

    bob.accept(match)
    with refused("FORBIDDEN"):
        server.register().accept(match)
    assert bob.status(match) == "FINISHED"
    accepted = alice.accept(match)

    final = bob.match(match)
    assert (final["status"], final["version"], final["receipt"]) == (
        "SEALED",
        *map(accepted.get, ("version", "receipt")),
    )


def test_sealing_reveals_the_seed_that_was_committed_to(server):
    match = server.client().match(sealed(server.players(2)))

    assert sha256(bytes.fromhex(match["seed"])).hexdigest() == match["commitment"]


def test_sealing_opens_every_card_to_anyone(server):
    match = sealed(server.players(2))
    stranger = server.client()

    face_up = stranger.view(match, open=True)

    assert all(len(zone["pieces"]) == zone["size"] for zone in face_up["zones"])
    assert kinds(stranger.view(match, seat=1), "hand", 1) == kinds(face_up, "hand", 1) != []
    assert zone(stranger.view(match, seat=1), "hand", 0)["pieces"] == []


def test_sealing_is_final(server):
    alice, _ = players = server.players(2)
    match = sealed(players)

    for command in (alice.resign, alice.accept, alice.leave):
        with refused("WRONG_STATUS"):
            command(match)


def test_a_private_match_stays_private_once_sealed(server):
    players = server.players(2)
    match = sealed(players, private=True, players=[player.id for player in players])

    assert players[1].status(match) == "SEALED"
    assert server.client().match(match) is None
