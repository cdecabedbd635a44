"""docs/operations.md states the server's real flags and limits, and its backups can be restored."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name

import pytest

from api import limits
from ludolog.cli.serve import serve
from tests.support.client import QueryFailed
from tests.support.documents import match_log
from tests.support.matches import refused, start
from tests.support.postgres import find_binaries
from tests.support.server import REPOSITORY, Server, environment
from tests.support.stores import is_postgres
from tests.support.whole_matches import play_one, seal, verified_record

GUIDE = (REPOSITORY / "docs/operations.md").read_text(encoding="utf-8")

CONSTANTS = {
    "Bytes in a body or a frame": "api.limits:LARGEST_MESSAGE",
    "Nesting of a request's JSON": "api.limits:DEEPEST_JSON",
    "Tokens in a document": "api.limits:MOST_TOKENS",
    "Depth of a selection": "api.limits:DEEPEST_SELECTION",
    "Aliases in a document": "api.limits:MOST_ALIASES",
    "Fields, with fragments spread out": "api.limits:MOST_FIELDS",
    "Pairs of fields with one name in one selection": "api.limits:MOST_COMPARISONS",
    "Cost of an operation": "api.limits:HIGHEST_COST",
    "Cost from which an operation is heavy": "api.limits:HEAVY_COST",
    "Bytes of an answer from which it is heavy": "api.limits:HEAVY_BYTES",
    "Bytes in an answer, besides its longest `record`": "api.limits:LARGEST_ANSWER",
    "Seconds of work for an answer": "api.limits:LONGEST_ANSWER_SECONDS",
    "Seconds of processor time for one call of a game's code": "domain.match.watchdog:LONGEST_RUN_SECONDS",
    "Heavy operations running at once in a process": "api.limits:HEAVY_AT_ONCE",
    "Cost of downloading a record": "api.execution.costs:RECORD_COST",
    "Entries in a page of `log`": "application.read.match_reader:LONGEST_PAGE",
    "Matches in a page of `matches`": "projections.matches.queries:LONGEST_PAGE",
    "Players in `leaderboard`, or changes in a rating's `history`": "projections.ratings.queries:LONGEST_LEADERBOARD",
    "Matches that `lobby` or `myMatches` starts with": "projections.matches.queries:LONGEST_LIVE_LIST",
    "Seconds to send a body or `connection_init`": "api.limits:SECONDS_TO_SEND_A_REQUEST",
    "Seconds that a command waits for the database": "api.limits:LONGEST_WAIT_OF_A_COMMAND",
    "Seconds that `asOf` waits": "projections.engine.running:LONGEST_WAIT_SECONDS",
    "Operations of a player": "api.limits:OPERATIONS_OF_A_PLAYER",
    "Operations of an address": "api.limits:OPERATIONS_OF_AN_ADDRESS",
    "Cost of an address": "api.limits:COST_OF_AN_ADDRESS",
    "Account changes of an address": "api.limits:ACCOUNT_CHANGES_OF_AN_ADDRESS",
    "Unsealed matches that a player created or sits in": "projections.matches.open_matches:MOST_OPEN_MATCHES",
    "Operations on a socket": "api.limits:MOST_OPERATIONS_ON_A_SOCKET",
    "Subscriptions of a player": "api.limits:MOST_SUBSCRIPTIONS_OF_A_PLAYER",
    "Subscriptions of an address, with no token": "api.limits:MOST_SUBSCRIPTIONS_OF_AN_ADDRESS",
    "Sockets of an address": "api.limits:MOST_SOCKETS_OF_AN_ADDRESS",
    "Bytes waiting to be read, for all clients": "api.limits:MOST_UNREAD_BYTES",
    "Seconds that a client's buffers may stay full": "api.limits:SECONDS_TO_READ_A_MESSAGE",
    "Changes queued for `lobby` or `myMatches`": "application.read.live_lists:MOST_CHANGES_QUEUED",
    "Characters in a name": "domain.shared.text:LONGEST_NAME",
    "Characters in a player's id": "domain.shared.text:LONGEST_ID",
    "Characters in a label": "domain.shared.text:LONGEST_LABEL",
    "Characters in a command's id": "application.write.request:LONGEST_COMMAND_ID",
    "Characters in an operation's id on a socket": "api.transports.websocket:_LONGEST_ID",
    "Characters in entropy, or a text in options or a position": "domain.shared.text:LONGEST_ENTROPY",
    "Characters in a move": "domain.shared.text:LONGEST_MOVE",
    "Characters in a seat's signature": "domain.match.acts:LONGEST_SIGNATURE",
    "Undos, rewinds and corrections at a real table": "domain.match.commands.scribing:MOST_REWINDS",
    "Entries back to one that is corrected": "domain.match.commands.correcting:FURTHEST_BACK",
    "Entries that a correction makes again": "domain.match.commands.correcting:MOST_ENTERED_AGAIN",
    "Entries that a rewind's steps retrace": "domain.match.views.tabletop:MOST_ENTRIES_PUT_BACK",
    "Characters in a reason or a note": "domain.shared.text:LONGEST_NOTE",
    "Nesting of options or a position": "domain.shared.text:_DEEPEST_JSON",
    "Players invited to a match": "domain.match.commands.terms:MOST_INVITED",
    "Seconds on a clock": "domain.match.commands.terms:LONGEST_WAIT",
    "Free undos of a seat": "domain.match.commands.rewinding:MOST_UNDOS",
    "Dismissed or withdrawn disputes of a seat": "domain.match.commands.disputing:MOST_FAILED_DISPUTES",
    "Offers of a draw by a seat": "domain.match.commands.drawing:MOST_DRAW_OFFERS",
    "Players in a Swiss": "domain.tournament.deciding:MOST_IN_A_SWISS",
    "Players in a round robin": "domain.tournament.deciding:MOST_IN_A_ROUND_ROBIN",
    "Rounds of a tournament": "domain.tournament.terms:MOST_ROUNDS",
    "Events of a tournament, after which nobody can enter": "domain.tournament.deciding:MOST_EVENTS_TO_ENTER",
    "Tournaments in a page of `tournaments`": "projections.tournaments.queries:LONGEST_PAGE",
    "Disputes in a match": "domain.match.commands.disputing:MOST_DISPUTES",
    "Bytes in a record to verify or import, unzipped": "application.records.reading:LARGEST_RECORD",
    "Bytes in a line of a record": "application.records.reading:LONGEST_LINE",
    "Nesting of a line of a record": "application.records.reading:DEEPEST_NESTING",
    "Devices of an account": "application.accounts.devices:MOST_DEVICES",
    "Unused device codes of an account": "application.accounts.devices:MOST_DEVICE_CODES",
    "Seconds that a device code lasts": "application.accounts.devices:DEVICE_CODE_SECONDS",
    "Wrong codes from an address": "application.accounts.devices:MOST_WRONG_CODES",
    "Seconds in which one wrong code lapses": "application.accounts.devices:SECONDS_FOR_A_WRONG_CODE_TO_LAPSE",
    "Seconds that an answer is kept for a retry": "application.accounts.repeats:ANSWER_KEPT_SECONDS",
    "Bytes of persisted queries": "api.limits:MOST_PERSISTED_BYTES",
    "Tokens whose owner is known": "application.accounts.sessions:MOST_SESSIONS_KEPT",
    "Events in a page of `events`": "application.feed.live:LONGEST_PAGE",
    "Events that such a page searches": "application.feed.live:MOST_ROWS_SEARCHED",
    "Stored bytes after which it ends": "application.feed.live:LARGEST_PAGE",
    "New reviews of an address": "api.limits:REVIEWS_OF_AN_ADDRESS",
    "Moves in a match that is reviewed": "application.reviews.review:LONGEST_MATCH",
    "Seconds of processor time for a review": "ludolog._runtime.review_process:LONGEST_REVIEW_SECONDS",
    "Reviews waiting in a process": "application.reviews.desk:MOST_WAITING",
    "Seconds before one that failed is tried again": "application.reviews.desk:SECONDS_AFTER_A_FAILURE",
    "Matches kept by the event feed": "application.feed.folding:MOST_MATCHES_KEPT",
    "Idle matches": "application.store.cache:MOST_IDLE_AGGREGATES",
    "Matches kept by the match list, and again by the deadlines": "projections.folding.latest:_MOST_MATCHES_KEPT",
    "Parsed documents": "api.execution.operations:MOST_DOCUMENTS_KEPT",
    "Tokens in those documents": "api.execution.operations:MOST_TOKENS_KEPT",
    "Players' names": "application.accounts.players:_MOST_NAMES_KEPT",
    "Callers remembered for each rate": "api.admission:_MOST_BUCKETS",
}


def section(heading):
    """Up to the next heading of the same level."""
    return GUIDE.split(f"\n{heading}\n")[1].split(f"\n{heading.split()[0]} ")[0]


def rows(heading):
    cells = (line.strip("| ").split(" | ") for line in section(heading).splitlines() if line.startswith("| "))
    return {first: rest for first, *rest in cells if first not in ("Limit", "Flag")}


def figures(constant):
    value = resolve_name(constant)
    return [f"{figure:,}" for figure in (value if isinstance(value, limits.Rate) else [value])]


def follow(heading, folder, **variables):
    """Run a section's commands. Gives what they print."""
    (script,) = re.findall(r"```sh\n(.*?)```", section(heading), re.DOTALL)
    folders = (Path(sys.executable).parent, find_binaries(), os.environ["PATH"])
    path = os.pathsep.join(str(each) for each in folders if each)
    if (
        not shutil.which(tool := "sqlite3" if "SQLite" in heading else "pg_dump", path=path)
        and "CI" not in os.environ
    ):
        pytest.skip(f"the guide's backup needs {tool}")
    done = subprocess.run(
        ["bash", "-eu", "-c", script],
        cwd=folder,
        env=environment({"PATH": path, **variables}),
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_each_limit_has_the_figure_of_its_constant():
    assert rows("## Limits") == {label: figures(constant) for label, constant in CONSTANTS.items()}


def test_no_limit_of_the_api_is_left_out():
    assert {f"api.limits:{name}" for name in vars(limits) if name.isupper()} <= set(CONSTANTS.values())


def test_every_flag_is_listed_with_its_default():
    listed = rows("## Flags")

    assert set(listed) == {f"`{flag.opts[0]}`" for flag in serve.params}
    for flag in serve.params:
        if flag.default and isinstance(flag.default, int | str):
            assert listed[f"`{flag.opts[0]}`"][0] == f"`{flag.default}`"


async def test_a_backup_of_a_running_server_is_restored(own_server, store, fresh_store, tmp_path):
    kind = "PostgreSQL" if is_postgres(own_server.database) else "SQLite"
    players = own_server.players(2)
    sealed, unfinished = start(players), start(players)
    players[0].resign(sealed)
    seal(players, sealed)
    play_one(players, unfinished, min)
    logs = [player.log(unfinished) for player in players]

    follow(f"### Backing up {kind}", tmp_path, LUDOLOG_DATABASE=own_server.database)
    ahead = play_one(players, unfinished, min)["version"]
    own_server.terminate()

    (backup,) = tmp_path.glob("backup.*")
    assert backup.stat().st_mode & 0o077 == 0
    with fresh_store(store) as restored:
        assert "2 of 2 matches sound" in follow(f"### Restoring {kind}", tmp_path, RESTORED=restored)
        with Server(restored) as server:
            players = [server.client(player.token) for player in players]
            assert [player.log(unfinished) for player in players] == logs
            verified_record(server.client(), sealed)

            async with players[0].socket() as socket:
                feed = await socket.subscribe(match_log("version"), id=unfinished, after=ahead)
                (error,) = await feed.errors()
            assert error["extensions"]["code"] == "INVALID_INPUT"
            assert f"no version {ahead}" in error["message"]
            with pytest.raises(QueryFailed, match=f"no version {ahead}"):
                players[0].view(unfinished, ahead)
            with refused("STALE_VERSION"):
                players[0].play(unfinished, "draw_card", expectedVersion=ahead)

            position = play_one(players, unfinished, min)["position"]
            listed = {
                edge["node"]["id"]: edge["node"]["version"]
                for edge in players[0].matches(asOf=position)["edges"]
            }
            assert listed[unfinished] == ahead
