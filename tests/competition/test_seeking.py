"""Matchmaking."""

import asyncio
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from dataclasses import replace
from uuid import uuid4

import pytest
from sqlalchemy import text

from domain.matchmaking import Seek, Wish, tables_among
from ludolog._runtime.store import open_store
from tests.support.matches import refused
from tests.support.server import Server
from tests.support.waiting import eventually

MINE = "subscription { myMatches { id seats { reservedFor { id } } } }"


def found(player):
    return eventually(lambda: (player.my_seek() or {}).get("matchId"), "a match")


def tables(ratings, waited, seats=2):
    seeks = [Seek(f"p{n}", Wish("duel", seats, None), rating, n) for n, rating in enumerate(ratings)]
    return [[seek.rating for seek in table] for table in tables_among(seeks, now=1000 * waited)]


def test_the_closest_ratings_are_paired_and_the_window_widens_with_the_wait():
    assert tables([10, 0, 12, 30, 9], waited=0) == [[9, 10]]
    assert tables([10, 0, 12, 30, 9], waited=10) == [[9, 10], [0, 12]]
    assert tables([0, 20], waited=16) == []
    assert tables([0, 20], waited=17) == [[0, 20]]
    assert tables([5, 1, 7, 20, 6], waited=0, seats=3) == [[5, 6, 7]]


async def test_those_with_the_same_wish_get_a_match_with_their_seats_reserved(own_server):
    ann, bo, other_clock, other_game, stranger = own_server.players(5)
    other_clock.seek()
    other_game.seek("battle", secondsPerMove=60)
    async with ann.socket() as socket:
        mine = await socket.subscribe(MINE)
        ann.seek(secondsPerMove=60, commandId="once")
        bo.seek("DUEL", secondsPerMove=60)

        match = await mine.next()

    assert {seat["reservedFor"]["id"] for seat in match["seats"]} == {ann.id, bo.id}
    assert (found(bo), other_clock.my_seek()["matchId"], other_game.my_seek()["matchId"]) == (
        match["id"],
        None,
        None,
    )
    with refused("FORBIDDEN"):
        stranger.join(match["id"])
    for command in (bo.seek, bo.cancel_seek):
        with refused("WRONG_STATUS", match["id"]):
            command()
    for player in (ann, bo):
        player.join(match["id"])
    ann.seek(secondsPerMove=60, commandId="once")
    assert (ann.my_seek(), ann.match(match["id"], "status rated")) == (
        None,
        {"status": "PLAYING", "rated": True},
    )
    with refused("COMMAND_ID_REUSED"):
        ann.seek(commandId="once")


def test_a_seek_is_replaced_or_cancelled_and_a_late_repeat_of_either_changes_nothing(own_server):
    ann = own_server.register()
    ann.cancel_seek()
    ann.seek("dede", seats=3)
    since = ann.my_seek()["since"]
    ann.seek("dede", seats=3, commandId="first")
    assert ann.my_seek()["since"] == since

    ann.cancel_seek(commandId="stop")
    ann.seek("dede", seats=3, commandId="first")
    assert ann.my_seek() is None

    ann.seek("dragons", seats=4)
    ann.cancel_seek(commandId="stop")
    assert (ann.my_seek()["game"], ann.my_seek()["seats"]) == ("dragons", 4)


@pytest.mark.parametrize(
    ("wish", "code", "naming"),
    [
        ({"game": "chess"}, "NOT_FOUND", "chess"),
        ({"seats": 3}, "INVALID_INPUT", "2 seats"),
        ({"secondsPerMove": 0}, "INVALID_INPUT", "secondsPerMove"),
        ({"commandId": "a\0"}, "INVALID_INPUT", "control"),
    ],
)
def test_a_seek_that_no_match_could_meet_is_refused(any_server, wish, code, naming):
    with refused(code, naming):
        any_server.register().seek(**wish)


async def test_a_seek_lapses_when_its_player_has_gone_and_lasts_while_they_are_connected(database):
    with Server(database) as one, Server(database) as other, open_store(database) as store:
        gone, staying, newcomer = one.players(3)

        def present_until(player):
            with store.database.transaction() as connection:
                return connection.scalar(
                    text("SELECT present_until FROM seeks WHERE player_id = :id"), {"id": player.id}
                )

        async with replace(staying, http=other.http).socket():
            staying.seek("battle")
            gone.seek()
            unseen = present_until(gone)
            async with gone.socket():
                await asyncio.to_thread(
                    eventually, lambda: present_until(gone) != unseen, "the connection to be seen"
                )

            await asyncio.to_thread(eventually, lambda: gone.my_seek() is None, "the seek to lapse")

            newcomer.seek("battle")
            assert await asyncio.to_thread(found, newcomer) == found(staying)


def test_a_table_whose_process_died_before_creating_its_match_gets_it_from_another(own_server):
    ann, bo = own_server.players(2)
    ann.seek(secondsPerMove=1)
    bo.seek(secondsPerMove=2)
    own_server.kill()
    with open_store(own_server.database) as store, store.database.transaction() as connection:
        connection.execute(
            text("UPDATE seeks SET match_id = :id, present_until = 0"), {"id": (match := str(uuid4()))}
        )

    own_server.start()

    assert found(ann) == found(bo) == match


async def test_200_players_who_seek_at_once_over_two_processes_each_get_exactly_one_match(database):
    with Server(database) as one, Server(database) as other:
        players = [(one, other)[number % 2].register() for number in range(200)]
        async with AsyncExitStack() as stack:
            sockets = [await stack.enter_async_context(player.socket()) for player in players]
            feeds = [await socket.subscribe(MINE) for socket in sockets]

            seek = 'mutation { seekMatch(game: "duel") { ... on Done { ok } } }'
            answers = await asyncio.gather(*(socket.subscribe(seek) for socket in sockets))

            assert [await answer.next() for answer in answers] == [{"ok": True}] * 200
            matches = [(await feed.next())["id"] for feed in feeds]
        with ThreadPoolExecutor(4) as pool:
            joined = list(pool.map(lambda player, match: player.join(match), players, matches))

        assert list(Counter(matches).values()) == [2] * 100
        as_of = str(max(int(each["position"]) for each in joined))
        assert [
            players[0].matches(filter=only, asOf=as_of)["totalCount"] for only in ({}, {"status": "PLAYING"})
        ] == [100, 100]
        assert "ERROR" not in one.log + other.log
