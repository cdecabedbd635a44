"""`ludolog export events`."""

import json
import re
import threading
from contextlib import closing, contextmanager
from datetime import datetime
from itertools import cycle

import pytest

from application.feed.cursors import Cursor
from application.feed.events import EventFilter
from domain.match.events import TOPICS
from ludolog._runtime import feed_lines
from ludolog._runtime.store import open_store
from tests.projections.histories import fill
from tests.support.forking import Forked
from tests.support.server import Server, environment, run_ludolog
from tests.support.waiting import PATIENCE, eventually

PIECE = "{ kind tag marks }"
EXPORTED = f"""
    version kind at seat actor {{ id }} move facts {{ name data }} status phase toAct pending rewoundTo note
    changes {{ zone counter seat value added {PIECE} removed {PIECE} }} outcome {{ winners ranks scores reason }}
    disputeState {{ disputeId status raisedBy rewindTo reason chance verdict note }} isAnswer insteadOf receipt
"""


@pytest.fixture(scope="module")
def mixed(tmp_path_factory):
    database = str(tmp_path_factory.mktemp("feed") / "ludolog.db")
    with open_store(database) as store:
        fill(store)
    return database


def exported(database, *flags):
    done = run_ludolog("export", "events", "--database", database, *flags)
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()], re.search(r"--after (\S+)", done.stderr)[
        1
    ]


def public_entries(database):
    """Straight from the log."""
    with open_store(database) as store:
        rows = store.log.following(0, 10**6, TOPICS.values())
        private = {row.aggregate_id for row in rows if row.version == 1 and row.event().entry.command.private}
        assert private
        return [(str(row.aggregate_id), row.version) for row in rows if row.aggregate_id not in private]


def identities(events):
    return [(event["matchId"], event["entry"]["version"]) for event in events]


@contextmanager
def following(database, output):
    arguments = ["export", "events", "--follow", "--database", database, "--output", str(output)]
    errors = output.with_suffix(".log")
    process = Forked(arguments, environment(), str(output.parent), errors, errors)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def test_it_writes_what_the_api_gives(mixed):
    lines, _ = exported(mixed)
    served, position = [], None
    with Server(mixed, "--restart-grace", "3600") as server:
        while len(served) < len(lines):
            page = server.client().events(EXPORTED, after=position)
            served, position = served + page["events"], page["position"]

    assert identities(lines) == public_entries(mixed)
    assert {"REWOUND", "DISPUTE", "SEALED"} <= {line["entry"]["kind"] for line in lines}
    for line, event in zip(lines, served, strict=True):
        ours, theirs = line.pop("entry"), event.pop("entry")
        assert datetime.fromisoformat(ours.pop("at")) == datetime.fromisoformat(theirs.pop("at"))
        assert ours == theirs | {"actor": theirs["actor"] and theirs["actor"]["id"]}
        assert event.items() <= line.items()


def test_it_filters_and_resumes(mixed):
    lines, end = exported(mixed)

    wanted = [line for line in lines[100:] if (line["game"], line["entry"]["kind"]) == ("dede", "MOVED")]
    assert wanted
    assert exported(mixed, "--after", lines[99]["position"], "--game", "dede", "--kind", "moved") == (
        wanted,
        end,
    )
    assert exported(mixed, "--after", end) == exported(mixed, "--after", "now") == ([], end)


def test_workers_write_the_same_lines_as_one_process(mixed, monkeypatch):
    monkeypatch.setattr(feed_lines, "WORTH_SHARING", 0)
    monkeypatch.setattr(feed_lines, "usable_cores", lambda: 2)
    with open_store(mixed) as store:
        feed, own_reads = feed_lines.FeedLines(store.matches, mixed, EventFilter()), []
        monkeypatch.setattr(
            feed, "next", lambda cursor, read=feed.next: own_reads.append(cursor) or read(cursor)
        )
        with closing(feed.since(Cursor())) as parts:
            lines = [json.loads(line) for part in parts for line in part.lines]

    assert lines == exported(mixed)[0]
    assert len(own_reads) == 1


@pytest.mark.parametrize(
    ("arguments", "naming"),
    [
        (["events", "--after", "7-0123456789ab"], "went back"),
        (["events", "--after", "soon"], "not a position"),
        (["events", "--include-private"], "public matches"),
        (["events", "--format", "csv"], "jsonl"),
        (["moves", "--follow"], "only for events"),
        (["moves", "--after", "7-0123456789ab"], "sealed_position"),
    ],
)
def test_a_bad_flag_is_named(mixed, arguments, naming):
    done = run_ludolog("export", *arguments, "--database", mixed)

    assert (done.returncode != 0, done.stdout) == (True, "")
    assert naming in done.stderr


@pytest.mark.parametrize("content", ["my notes\n", "my notes", '{"position":"1"}\nmy notes'])
def test_following_leaves_any_other_file_alone(mixed, tmp_path, content):
    (output := tmp_path / "notes.jsonl").write_text(content)

    done = run_ludolog("export", "events", "--follow", "--database", mixed, "--output", str(output))

    assert "holds something other than events" in done.stderr
    assert output.read_text() == content


def test_following_mends_a_torn_line_shares_its_file_with_nobody_and_stops_cleanly(mixed, tmp_path):
    output = tmp_path / "events.jsonl"
    _, end = exported(mixed, "--output", str(output))
    whole = output.read_bytes()
    output.write_bytes(whole[: whole.index(b"\n", len(whole) // 2) + 40])

    with following(mixed, output) as process:
        eventually(lambda: output.read_bytes() == whole, "the rest")
        rival = run_ludolog("export", "events", "--follow", "--database", mixed, "--output", str(output))
        process.terminate()
        assert process.wait(PATIENCE) == 0

    assert "another export is writing" in rival.stderr
    assert f"--after {end}" in output.with_suffix(".log").read_text()


def test_a_consumer_killed_again_and_again_beside_two_servers_ends_with_exactly_the_public_events(
    database, tmp_path
):
    (output := tmp_path / "events.jsonl").touch()
    has_had_enough = threading.Event()

    def keep_bots_playing(server):
        host = server.register()
        for private in cycle([True, False, False]):
            match = host.create(private=private)
            host.add_bot(match)
            host.add_bot(match)
            eventually(lambda match=match: host.status(match) == "SEALED", "the bots")
            if has_had_enough.is_set():
                return

    with Server(database) as one, Server(database) as two:
        hosts = [threading.Thread(target=keep_bots_playing, args=[server]) for server in (one, two)]
        for host in hosts:
            host.start()
        try:
            for _ in range(8):
                size = output.stat().st_size
                with following(database, output):
                    eventually(lambda size=size: output.stat().st_size > size, "more events")
        finally:
            has_had_enough.set()
            for host in hosts:
                host.join()
    expected = public_entries(database)
    with following(database, output):
        eventually(lambda: output.read_bytes().count(b"\n") >= len(expected), "the last events")

    assert identities(map(json.loads, output.read_text().splitlines())) == expected
