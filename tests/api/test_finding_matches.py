"""`matches`, `lobby` and `myMatches`."""

import pytest

from tests.support.client import QueryFailed
from tests.support.matches import position, start

LOBBY = "subscription ($game: ID) { lobby(game: $game) { id status game { id } seats { player { id } } } }"
MINE = "subscription { myMatches { id status version toAct } }"


def ids(page):
    return [edge["node"]["id"] for edge in page["edges"]]


def test_matches_are_filtered_and_include_the_command_given_as_of(server):
    alice, bob, carol = server.players(3)
    label = alice.name
    waiting = alice.create("odd_one_out", 3, label=label)
    carol.join(waiting)
    playing = start([alice, bob], label=label, position=position())
    moved = alice.play(playing, "end_turn")

    def found(**wanted):
        return server.client().matches(filter={"label": label, **wanted}, asOf=moved["position"])

    assert set(ids(found())) == {waiting, playing}
    assert (
        ids(found(game="odd_one_out"))
        == ids(found(status="OPEN"))
        == ids(found(player=carol.id))
        == [waiting]
    )
    assert ids(found(origin="SETUP")) == ids(found(waitingFor=bob.id)) == [playing]
    assert ids(found(waitingFor=alice.id)) == []
    summary = found(player=bob.id)["edges"][0]["node"]
    assert (summary["version"], summary["moves"], summary["toAct"]) == (moved["version"], 1, [1])
    assert [seat["player"]["name"] for seat in summary["seats"]] == [alice.name, bob.name]


def test_pages_hold_each_match_once_although_matches_change_between_them(server):
    alice = server.register()
    created = [alice.create(label=alice.name) for _ in range(5)]
    pages, cursor = [], None

    for match in created[::2]:
        as_of = alice.join(match)["position"]
        pages.append(alice.matches(filter={"label": alice.name}, first=2, after=cursor, asOf=as_of))
        cursor = pages[-1]["pageInfo"]["endCursor"]

    assert sorted(match for page in pages for match in ids(page)) == sorted(created)
    assert [page["pageInfo"]["hasNextPage"] for page in pages] == [True, True, False]
    assert [page["totalCount"] for page in pages] == [5, 5, 5]


@pytest.mark.parametrize("arguments", [{"first": -1}, {"after": "nonsense"}, {"asOf": "nonsense"}], ids=str)
def test_bad_paging_arguments_are_invalid_input(any_server, arguments):
    with pytest.raises(QueryFailed) as failure:
        any_server.client().matches(**arguments)

    assert failure.value.code == "INVALID_INPUT"


async def test_the_lobby_gives_open_public_matches_and_then_their_changes(server):
    alice, bob, carol = players = server.players(3)
    underway = start(players, "odd_one_out")
    private = alice.create("odd_one_out", 3, private=True)
    waiting = alice.create("odd_one_out", 3)
    alice.matches(asOf=alice.join(waiting)["position"])

    async with server.client().socket() as socket:
        feed = await socket.subscribe(LOBBY, game="odd_one_out")
        seen = await feed.until(lambda match: match["id"] == waiting)
        assert seen[-1]["status"] == "OPEN"
        alice.join(private)
        alice.create("duel")
        bob.join(waiting)
        seen += await feed.until(lambda match: match["id"] == waiting and match["seats"][1]["player"])
        carol.join(waiting)
        seen += await feed.until(lambda match: match["id"] == waiting and match["status"] == "PLAYING")

    assert {match["game"]["id"] for match in seen} == {"odd_one_out"}
    assert not {underway, private} & {match["id"] for match in seen}


async def test_my_matches_gives_the_callers_unsealed_matches_and_then_their_changes(server):
    alice, bob = players = server.players(2)
    over = start(players)
    bob.resign(over)
    for player in players:
        player.accept(over)
    created = alice.create(private=True)
    invited = bob.create(private=True, players=[alice.id, bob.id])
    bob.create()
    seated = start([bob, alice], position=position())
    bob.matches(asOf=bob.play(seated, "draw_card")["position"])

    async with alice.socket() as socket:
        feed = await socket.subscribe(MINE)
        assert {(await feed.next())["id"] for _ in range(3)} == {created, invited, seated}
        bob.create()
        version = bob.play(seated, "end_turn")["version"]

        assert await feed.next() == {"id": seated, "status": "PLAYING", "version": version, "toAct": [1]}


async def test_my_matches_needs_a_token(any_server):
    async with any_server.client().socket() as socket:
        errors = await (await socket.subscribe(MINE)).errors()

    assert errors[0]["extensions"]["code"] == "UNAUTHENTICATED"
