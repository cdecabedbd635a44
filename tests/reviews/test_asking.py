"""Asking for a review: through the API, from the command line and from Python."""

import asyncio
import json
from contextlib import suppress

import pytest

from api import limits
from application.background import BackgroundTasks
from application.reviews import desk, review
from application.reviews.desk import ReviewDesk, ReviewFailed
from application.store.errors import NotReady
from domain.shared.refusal import Refusal
from infrastructure.reviews import SqlReviews
from ludolog import read_record
from ludolog._runtime.store import open_store
from tests.projections.histories import keep, played
from tests.reviews.lost import WINNING_MOVE, thrown_away
from tests.support.client import QueryFailed
from tests.support.matches import start
from tests.support.pinned import RECORDS, SCRIPTED
from tests.support.server import Server, run_ludolog
from tests.support.waiting import PATIENCE, eventually
from tests.support.whole_matches import download_record

REVIEW = (
    "review { curve { version chances } turningPoints { version seat swing luck betterMove } calibration }"
)


def once_ready(client, match):
    try:
        return client.match(match, REVIEW)["review"]
    except QueryFailed as failure:
        assert failure.code == "NOT_READY"
        return None


def test_it_is_worked_out_on_demand_kept_and_the_same_from_the_record(own_server, tmp_path):
    players, reader = own_server.players(2), own_server.client()
    match, version = thrown_away(players)
    (record := tmp_path / "record.jsonl").write_bytes(download_record(reader, match))

    assert once_ready(reader, match) is None
    found = eventually(lambda: once_ready(reader, match), "the review")
    own_server.restart()

    assert reader.match(match, REVIEW)["review"] == found
    (point,) = found["turningPoints"]
    assert point | {"swing": round(point["swing"])} == {
        "version": version,
        "seat": 0,
        "swing": -1,
        "luck": False,
        "betterMove": WINNING_MOVE,
    }
    assert json.loads(run_ludolog("review", "--json", str(record)).stdout) == found
    assert read_record(record).review().turning_points[0].better_move == WINNING_MOVE
    english, french = (run_ludolog("review", str(record), "--lang", each).stdout for each in ("en", "fr"))
    for told in (
        "Won by seat 1",
        "goes from 100% to 0%, by this choice",
        f"[{WINNING_MOVE}]",
        "a bot's estimate",
        f"{found['calibration']:.0%}",
    ):
        assert told in english
    assert "par ce choix" in french


def test_there_is_none_while_it_could_tell_a_secret_or_at_a_physical_table(any_server):
    alice, _ = players = any_server.players(2)
    playing, finished, at_a_table = (
        start(players),
        start(players),
        alice.create(tabletop=[{"name": "Ann"}, {"name": "Bo"}]),
    )
    alice.resign(finished)
    alice.close(at_a_table)
    tabletop = RECORDS / SCRIPTED / "a-duel-at-a-physical-table.jsonl.gz"

    for match in (playing, finished, at_a_table):
        assert alice.match(match, REVIEW) == {"review": None}
    assert run_ludolog("review", str(tabletop)).stderr.startswith(
        "Error: a match at a physical table has no review"
    )


def test_an_address_may_set_only_so_many_going(tmp_path):
    with Server(str(tmp_path / "ludolog.db"), env={"LUDOLOG_NO_RATE_LIMIT": "0"}) as server:
        players = server.players(2)
        *allowed, refused = (
            thrown_away(players)[0] for _ in range(int(limits.REVIEWS_OF_AN_ADDRESS.burst) + 1)
        )
        for match in allowed * 2:
            once_ready(players[0], match)

        with pytest.raises(QueryFailed, match="new reviews") as failure:
            players[0].match(refused, REVIEW)
        assert failure.value.code == "RATE_LIMITED"
        assert server.terminate() == 0


async def test_few_may_wait_and_one_that_failed_or_is_too_long_is_not_tried(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(desk, "MOST_WAITING", 1)
    tried, may_end = [], asyncio.Event()

    async def failing(course):
        tried.append(course)
        await may_end.wait()
        raise ZeroDivisionError

    with open_store(str(tmp_path / "ludolog.db")) as store:
        keep(store, *(matches := [played("duel", 0), played("battle", 0)]))
        one, other = (applied[-1].after for applied in matches)
        async with BackgroundTasks() as tasks, asyncio.timeout(PATIENCE):
            reviews = ReviewDesk(store.matches, SqlReviews(store.database), failing, tasks)
            with pytest.raises(NotReady):
                await reviews.review_of(one, int)
            with pytest.raises(Refusal, match="too many reviews"):
                await reviews.review_of(other, int)
            may_end.set()
            with pytest.raises(ReviewFailed):
                while True:
                    with suppress(NotReady):
                        await reviews.review_of(one, int)
            monkeypatch.setattr(review, "LONGEST_MATCH", 0)
            with pytest.raises(Refusal, match="more than 0 moves"):
                await reviews.review_of(other, int)

    assert len(tried) == 1
    assert "ZeroDivisionError" in caplog.text
