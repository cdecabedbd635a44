"""The feed through the API: every public entry once and in order, as a spectator saw it then."""

import pytest

from application.feed import live
from application.feed.events import EventFilter
from domain.match.entries import Kind
from domain.shared.languages import Language
from ludolog._runtime.store import open_store
from tests.projections.histories import keep, played
from tests.support import documents
from tests.support.backups import standby_of
from tests.support.client import QueryFailed
from tests.support.event_streams import stream
from tests.support.matches import start
from tests.support.outages import retried

FIRST_TO_ACT = {"toAct": 0}


def now(client):
    return client.events(after="now")["position"]


def listed(events, *matches):
    """Other tests' matches may still be playing on a shared server."""
    return [(each["matchId"], each["entry"]["version"]) for each in events if each["matchId"] in matches]


def test_pages_give_each_public_entry_once_in_the_order_of_commits(server):
    players, reader = server.players(2), server.client()
    position = now(reader)
    one, hidden, two = (
        players[0].create(private=private, position=FIRST_TO_ACT) for private in (False, True, False)
    )
    players[0].join(two)
    players[0].join(hidden)
    players[1].join(one)

    events, has_more = [], True
    while has_more:
        page = players[0].events(after=position, first=1)
        events, position, has_more = events + page["events"], page["position"], page["hasMore"]

    assert listed(events, one, hidden, two) == [(one, 1), (two, 1), (two, 2), (one, 2)]
    assert [each["position"] for each in events] == sorted({each["position"] for each in events})


def test_an_event_is_the_spectators_entry_and_a_rewind_says_what_it_undoes(any_server):
    alice, _ = players = any_server.players(2)
    position = now(alice)
    match = start(
        players, position={"toAct": 0, "zones": [{"name": "hand", "seat": 0, "pieces": ["charms"]}]}
    )
    moved = alice.play(match, "play_lesson charms")["version"]
    alice.undo(match)

    entries = [
        e["entry"] for e in alice.events(documents.ENTRY, after=position)["events"] if e["matchId"] == match
    ]

    spectators = any_server.client().log(match)
    assert [each["version"] for each in spectators if each["undone"]] == [moved]
    assert entries == [each | {"undone": False} for each in spectators]
    assert (entries[-1]["kind"], entries[-1]["rewoundTo"]) == ("REWOUND", moved - 1)


def test_a_filter_narrows_the_feed_and_the_position_moves_past_the_rest(any_server):
    alice, _ = players = any_server.players(2)
    position = now(alice)
    duel = start(players, label="narrow", position=FIRST_TO_ACT)
    battle = start(players, "battle")

    def found(**wanted):
        return listed(alice.events(after=position, filter=wanted)["events"], duel, battle)

    assert found(game="Battle", kinds=["CREATED", "STARTED"]) == [(battle, 1), (battle, 4)]
    assert found(label=" narrow ") == found(origin="SETUP") == [(duel, version) for version in (1, 2, 3, 4)]
    nothing = alice.events(after=position, filter={"label": "no such label"})
    assert (nothing["events"], nothing["hasMore"]) == ([], False)
    assert listed(alice.events(after=nothing["position"])["events"], duel, battle) == []


@pytest.mark.parametrize(
    ("arguments", "code", "naming"),
    [
        ({"after": "yesterday"}, "INVALID_INPUT", "not a position"),
        ({"after": "-1"}, "INVALID_INPUT", "not a position"),
        ({"after": "9" * 30}, "INVALID_INPUT", "not a position"),
        ({"after": "9" * 18}, "STALE_VERSION", "no such event"),
        ({"after": "1-000000000000"}, "STALE_VERSION", "no such event"),
        ({"first": 1001}, "INVALID_INPUT", "1000"),
        ({"filter": {"game": "chess"}}, "NOT_FOUND", "duel"),
        ({"filter": {"label": "a\0"}}, "INVALID_INPUT", "filter"),
    ],
)
def test_a_bad_argument_is_named(server, arguments, code, naming):
    with pytest.raises(QueryFailed, match=naming) as failure:
        server.client().events(**arguments)

    assert failure.value.code == code


async def test_a_subscription_sends_stored_events_and_then_live_ones_in_its_language(server):
    alice, _ = players = server.players(2)
    match = alice.create(position=FIRST_TO_ACT)
    position = alice.join(match)["position"]
    players[1].join(match)

    async with alice.socket() as english, alice.speaking("fr").socket() as french:
        document = documents.event_feed("version facts { text }")
        feeds = [await socket.subscribe(document, after=position) for socket in (english, french)]
        stored = [await feed.until(lambda event: listed([event], match) == [(match, 4)]) for feed in feeds]
        alice.play(match, "draw_card")
        live = [(await feed.until(lambda event: event["matchId"] == match))[-1] for feed in feeds]

    assert listed(stored[0], match) == [(match, 3), (match, 4)]
    assert listed(live, match) == [(match, 5)] * 2
    assert live[0]["entry"]["facts"] != live[1]["entry"]["facts"]


def test_an_event_stream_resumes_from_its_last_id(any_server):
    alice, _ = players = any_server.players(2)
    reading = {"after": now(alice), "filter": {"label": "streamed"}}
    start(players, label="streamed")

    with stream(alice, documents.event_feed(), **reading) as events:
        first = next(events)
    with stream(alice, documents.event_feed(), last_event_id=first.id, **reading) as events:
        second = next(events)

    assert first.id == first.data["data"]["eventFeed"]["position"]
    assert second.data["data"]["eventFeed"]["entry"]["version"] == 2


async def test_a_position_that_the_log_has_lost_is_refused_even_once_it_is_used_again(own_server):
    alice, _ = players = own_server.players(2)
    match = start(players, position=FIRST_TO_ACT)
    kept = now(alice)
    async with alice.socket() as socket:
        feed = await socket.subscribe(documents.event_feed(), after=kept)
        with standby_of(own_server.database) as fail_over:
            alice.play(match, "draw_card")
            lost = (await feed.next())["position"]
            fail_over()
        assert (await feed.errors())[0]["extensions"]["code"] == "STALE_VERSION"
    retried(lambda: alice.resign(match))

    with pytest.raises(QueryFailed, match="went back"):
        alice.events(after=lost)
    (instead,) = alice.events(after=kept)["events"]
    assert (instead["position"].partition("-")[0], instead["entry"]["kind"]) == (
        lost.partition("-")[0],
        "RESIGNED",
    )


async def test_a_page_ends_early_when_it_has_searched_long_or_grown_large(tmp_path, monkeypatch):
    with open_store(str(tmp_path / "ludolog.db")) as store:
        keep(store, *(played("duel", name) for name in range(5)))
        feed, total = live.Feed(store.matches), store.log.last_position()
        monkeypatch.setattr(live, "MOST_ROWS_SEARCHED", 100)
        searched = await feed.page(None, 1000, EventFilter(kinds=frozenset([Kind.SEALED])), Language.ENGLISH)
        monkeypatch.undo()
        monkeypatch.setattr(live, "LARGEST_PAGE", 1)
        large = await feed.page(None, 1000, EventFilter(), Language.ENGLISH)

    assert 0 < len(searched.events) < 5
    assert searched.has_more
    assert large.has_more
    assert searched.cursor.position < total
    assert 0 < len(large.events) == large.cursor.position < total
