"""Declining an invitation, and rematches."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.matches import position, refused
from tests.support.tournaments import Event, turns_begun


def test_a_match_is_voided_once_all_who_were_invited_have_declined(server):
    host, ann, bo, stranger = server.players(4)
    match = host.create(players=[host.id, ann.id, bo.id], private=True)
    host.join(match)
    with refused("FORBIDDEN", "hold seat"):
        host.decline(match)
    with refused("NOT_FOUND"):
        stranger.decline(match)

    declined = ann.decline(match, commandId="no")

    assert ann.decline(match, commandId="no") == declined
    assert ann.matches(filter={"status": "OPEN", "player": host.id}, asOf=declined["position"])["edges"] == []
    assert host.match(match, "status declined { id }") == {"status": "OPEN", "declined": [{"id": ann.id}]}
    with refused("FORBIDDEN", "declined"):
        ann.join(match, invite=host.match(match, "invite")["invite"])
    bo.decline(match)
    assert host.match(match, "status outcome { reason }") == {
        "status": "SEALED",
        "outcome": {"reason": "void"},
    }


async def test_every_caller_gets_the_same_rematch_in_which_the_other_player_begins(server):
    *seats, stranger = server.players(3)
    match = seats[0].create(secondsPerMove=600, label="league", private=True)
    for player in seats:
        player.join(match, invite=seats[0].match(match, "invite")["invite"])
    with refused("WRONG_STATUS", "result"):
        seats[0].rematch(match)
    (began,) = turns_begun(seats[0], match)
    seats[0].resign(match)
    with refused("NOT_FOUND"):
        stranger.rematch(match)

    async with seats[1].socket() as socket:
        mine = await socket.subscribe("subscription { myMatches { id rematchOf } }")
        with ThreadPoolExecutor() as pool:
            (again,) = set(pool.map(lambda player: player.rematch(match), seats * 3))
        assert (await mine.until(lambda each: each["rematchOf"]))[-1] == {"id": again, "rematchOf": match}

    for player in seats:
        player.join(again)
    assert seats[1 - began].match(again, "mySeat secondsPerMove label private") == {
        "mySeat": 0,
        "secondsPerMove": 600,
        "label": "league",
        "private": True,
    }
    assert turns_begun(seats[0], again) == [0]
    assert seats[0].rematch(match) == again


def test_a_rematch_keeps_its_bots_and_its_position(any_server):
    ann = any_server.register()
    match = ann.create(position=position({"deck": ["charms"] * 9}, {"deck": ["potions"] * 9}))
    ann.join(match)
    ann.add_bot(match, level="RANDOM")
    ann.resign(match)

    again = ann.rematch(match)

    assert ann.match(again, "origin seats { botLevel reservedFor { id } }") == {
        "origin": "SETUP",
        "seats": [
            {"botLevel": "RANDOM", "reservedFor": None},
            {"botLevel": None, "reservedFor": {"id": ann.id}},
        ],
    }
    ann.join(again)
    assert (ann.status(again), ann.rematch(match)) == ("PLAYING", again)


def test_the_rematch_of_a_tournaments_table_is_outside_it_and_can_be_declined(any_server):
    arbiter, *players = any_server.players(3)
    event = Event.started(arbiter, players, arbiter=arbiter.id)
    table = event.round(1)["tables"][0]
    event.win(table, players[0])
    with refused("FORBIDDEN", "played"):
        arbiter.rematch(table["matchId"])

    again = players[1].rematch(table["matchId"])
    players[0].decline(again)

    with refused("WRONG_STATUS", "was declined"):
        players[0].rematch(table["matchId"])
    assert arbiter.match(again, "status label fixture { round } arbiter { id }") == {
        "status": "SEALED",
        "label": None,
        "fixture": None,
        "arbiter": None,
    }
