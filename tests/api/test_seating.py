"""Opening a match, and who gets its seats."""

import asyncio

from tests.support import documents
from tests.support.client import Refused
from tests.support.matches import kinds, position, refused, start, zone


def seated(viewer, match):
    return [seat["player"] and seat["player"]["id"] for seat in viewer.match(match)["seats"]]


def test_a_new_match_seats_nobody_and_keeps_its_seed(server):
    alice = server.register()
    match = alice.create(label="Round 1 <b>")

    opened = alice.match(match)

    assert (opened["status"], opened["version"], opened["origin"]) == ("OPEN", 1, "LIVE")
    assert (opened["label"], opened["seed"], opened["mySeat"]) == ("Round 1 <b>", None, None)
    assert seated(alice, match) == [None, None]
    assert (alice.view(match)["toAct"], alice.view(match)["legalMoves"]) == ([], [])


def test_a_player_takes_the_lowest_empty_seat_and_the_last_one_starts_play(server):
    alice, bob, carol, dave = server.players(4)
    match = alice.create("odd_one_out", 3)
    alice.join(match)
    bob.join(match)
    alice.leave(match)
    carol.join(match)
    assert alice.status(match) == "OPEN"

    dave.join(match)

    assert seated(alice, match) == [carol.id, bob.id, dave.id]
    assert (alice.status(match), alice.match(match)["rated"]) == ("PLAYING", True)
    entries = [entry["kind"] for entry in alice.log(match)]
    assert entries == ["CREATED", "JOINED", "JOINED", "LEFT", "JOINED", "JOINED", "STARTED"]


def test_nobody_holds_two_seats(server):
    alice = server.register()
    match = alice.create()
    alice.join(match)

    with refused("FORBIDDEN", "seat"):
        alice.join(match)

    assert seated(alice, match) == [alice.id, None]


async def test_of_ten_players_racing_for_two_seats_exactly_two_get_in(server):
    racers = server.players(10)
    match = racers[0].create(position=position())

    def join(racer):
        try:
            racer.join(match)
        except Refused as refusal:
            return refusal.code
        return "seated"

    async with racers[0].socket() as socket:
        feed, *results = await asyncio.gather(
            socket.subscribe(documents.match_log("version kind"), id=match),
            *(asyncio.to_thread(join, racer) for racer in racers),
        )
        by_id = {racer.id: racer for racer, result in zip(racers, results, strict=True) if result == "seated"}
        for player in seated(racers[0], match):
            version = by_id[player].play(match, "end_turn")["version"]
        entries = await feed.through(version)

    assert sorted(results) == ["MATCH_FULL"] * 8 + ["seated"] * 2
    assert [entry["kind"] for entry in entries] == [
        "CREATED",
        "JOINED",
        "JOINED",
        "STARTED",
        "MOVED",
        "MOVED",
    ]


def test_only_invited_players_may_join(server):
    host, guest, stranger = server.players(3)
    match = host.create(players=[host.id, guest.id])

    with refused("FORBIDDEN", "invited"):
        stranger.join(match)
    guest.join(match)

    assert {player["id"] for player in stranger.match(match)["invited"]} == {host.id, guest.id}
    assert seated(stranger, match) == [guest.id, None]


async def test_a_private_match_does_not_exist_for_strangers(server):
    host, stranger = server.players(2)
    match = host.create(private=True, label=host.name)
    joined = host.join(match)

    for invite in (None, "wrong", "clé"):
        assert stranger.match(match, invite=invite) is None
        with refused("NOT_FOUND"):
            stranger.join(match, invite=invite)
    with refused("NOT_FOUND"):
        stranger.play(match, "draw_card")
    assert stranger.matches(filter={"label": host.name}, asOf=joined["position"])["totalCount"] == 0
    async with stranger.socket() as socket:
        errors = await (await socket.subscribe(documents.match_log(), id=match)).errors()
    assert errors[0]["extensions"]["code"] == "NOT_FOUND"


async def test_the_invite_lets_its_holder_watch_and_join(server):
    host, friend = server.players(2)
    match = host.create(private=True)
    invite = host.match(match)["invite"]
    spectator = server.client()

    async with spectator.socket() as socket:
        feed = await socket.subscribe(documents.match_log(), id=match, invite=invite)
        entries = await feed.through(friend.join(match, invite=invite)["version"])

    assert entries[-1]["actor"]["id"] == friend.id
    assert friend.match(match)["invite"] == invite
    assert spectator.match(match, invite=invite)["invite"] is None


def test_a_player_invited_to_a_private_match_needs_no_code(server):
    host, guest = server.players(2)
    match = host.create(private=True, players=[host.id, guest.id])

    guest.join(match)

    assert guest.match(match)["mySeat"] == 0


def test_a_match_from_a_position_starts_on_that_table_and_is_not_rated(server):
    alice, bob = server.players(2)
    wounded = {"kind": "surly_hound", "marks": {"damage": 2}}
    one_action = [{"name": "actions_left", "seat": 1, "value": 1}]
    table = position(
        {"creatures": [wounded]}, {"deck": ["charms"] + ["potions"] * 9}, toAct=1, counters=one_action
    )
    match = start([alice, bob], position=table)

    bob.play(match, "draw_card")

    view = bob.view(match)
    assert (kinds(view, "hand", 1), view["toAct"]) == (["charms"], [0])
    assert zone(view, "creatures", 0)["pieces"][0]["marks"] == {"damage": 2}
    assert bob.match(match, "origin rated") == {"origin": "SETUP", "rated": False}


def test_a_position_gives_the_first_dice(server):
    players = server.players(3)
    match = start(players, "odd_one_out", position={"phase": "scoring", "dice": [5]})

    players[0].play(match, "roll")

    assert players[1].log(match)[-1]["facts"][0]["data"] == {"seat": 0, "faces": 6, "raw": 5, "value": 5}
