"""Bots act by themselves, from their own seat's view."""

from tests.games.snooping import BROKEN_BOT
from tests.support.matches import refused, start
from tests.support.server import Server
from tests.support.waiting import eventually


def bots_only(host, game, seats):
    match = host.create(game, seats, label=host.name)
    for _ in range(seats):
        host.add_bot(match)
    return match


def wait_until_sealed(host):
    """Asks only the read model, since reading the match itself might wake it."""
    listing = {"label": host.name, "status": "SEALED"}
    eventually(lambda: host.matches(filter=listing)["totalCount"], "the bots to finish")


def test_bots_play_and_seal_a_match_with_no_client_attached(server):
    host = server.register()
    match = bots_only(host, "duel", 2)

    wait_until_sealed(host)

    final = host.match(match)
    assert (len(final["outcome"]["winners"]), final["rated"]) == (1, False)
    assert [seat["isBot"] for seat in final["seats"]] == [True, True]


def test_a_bot_sees_no_hidden_piece(any_server):
    host = any_server.register()
    match = bots_only(host, "snooping", 3)

    wait_until_sealed(host)

    assert {entry["move"] for entry in host.log(match, open=True) if entry["move"]} == {"choose fist", "roll"}


def test_a_bots_turn_survives_a_crash(database):
    with Server(database, env={BROKEN_BOT: "yes"}) as server:
        host = server.register()
        match = bots_only(host, "snooping", 3)
        eventually(lambda: BROKEN_BOT in server.log, "the bot to try its turn")
        assert host.log(match)[-1]["kind"] == "STARTED"
        eventually(lambda: host.matches(filter={"status": "PLAYING"})["totalCount"], "the read side")

        del server.env[BROKEN_BOT]
        server.restart()

        wait_until_sealed(host)
        assert host.match(match)["outcome"]["reason"] == "target_reached"


def test_a_bot_plays_out_a_seat_that_resigns_while_two_others_remain(server):
    quitter, *others = players = server.players(3)
    match = start(players, "odd_one_out")

    quitter.resign(match)
    for player in others:
        player.play(match, "choose fist")

    eventually(lambda: any(e["kind"] == "MOVED" and e["seat"] == 0 for e in quitter.log(match)), "the bot")
    assert [seat["conceded"] for seat in quitter.match(match)["seats"]] == [True, False, False]


def test_only_the_creator_or_a_seated_player_may_add_a_bot(server):
    host, guest = server.players(2)
    match = host.create()
    with refused("FORBIDDEN"):
        guest.add_bot(match)

    guest.join(match)
    guest.add_bot(match)

    assert [seat["isBot"] for seat in host.match(match)["seats"]] == [False, True]
