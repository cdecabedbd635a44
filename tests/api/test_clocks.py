"""Deadlines fire by themselves, once, and follow rewinds and restarts."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.games.snooping import BROKEN_BOT
from tests.support.matches import start
from tests.support.rewinds import let_seat_0_score, rewind, start_three
from tests.support.server import Server
from tests.support.stores import execute
from tests.support.waiting import eventually

NO_GRACE = ("--restart-grace", "0")
moment = datetime.fromisoformat


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    database = str(tmp_path_factory.mktemp("store") / "ludolog.db")
    with Server(database, *NO_GRACE, "--dispute-window", "2", "--abandon-after", "3") as server:
        yield server


def await_status(viewer, match, status):
    eventually(lambda: viewer.status(match) == status, f"the match to be {status}")


def timeouts(viewer, match):
    return [entry for entry in viewer.log(match) if entry["kind"] == "TIMED_OUT"]


def time_left(entry):
    return moment(entry["deadline"]) - moment(entry["at"])


def test_an_undo_gives_no_time_back(any_server):
    players = any_server.players(3)
    match, _ = start_three(players, secondsPerMove=600)
    deadline = players[0].match(match)["deadline"]
    players[0].play(match, "choose fist")
    players[0].undo(match)

    assert deadline is not None
    assert players[0].match(match)["deadline"] == deadline


def test_a_dispute_freezes_the_clock(any_server):
    players = any_server.players(3)
    match, started = start_three(players, secondsPerMove=600)
    players[0].withdraw(match, players[0].dispute(match, started))

    begun, raised, withdrawn = players[0].log(match)[-3:]
    assert time_left(withdrawn) == moment(begun["deadline"]) - moment(raised["at"])


def test_after_a_rewind_only_the_right_clock_runs_and_a_bot_plays_out_the_late_seat(impatient):
    first, second, _ = players = impatient.players(3)
    match, _ = start_three(players, secondsPerMove=2)
    scoring = let_seat_0_score(players, match)
    first.play(match, "roll")
    rewind(players, match, scoring)

    eventually(lambda: first.view(match)["toAct"] == [1, 2], "the bot to score and choose for seat 0")
    second.resign(match)

    (rewound,) = [entry for entry in first.log(match) if entry["kind"] == "REWOUND"]
    (timeout,) = timeouts(first, match)
    assert time_left(rewound) == timedelta(seconds=2)
    assert timeout["seat"] == 0
    assert moment(timeout["at"]) >= moment(rewound["deadline"])
    assert first.match(match)["outcome"]["winners"] == [2]


def test_a_bot_plays_a_resigned_seat_to_the_end_and_it_is_ranked_last(any_server):
    player = any_server.register()
    match = player.create("odd_one_out", 3)
    player.join(match)
    player.add_bot(match)
    player.add_bot(match)
    player.resign(match)

    await_status(player, match, "FINISHED")

    outcome = player.match(match)["outcome"]
    assert (outcome["reason"], outcome["ranks"][0]) == ("target_reached", 3)


def test_silence_ends_every_kind_of_wait(impatient):
    """The waits share one test so that they run out side by side."""
    first, second, arbiter = impatient.players(3)
    unanswered = start([first, second], secondsPerMove=600)
    unruled = start([first, second], secondsPerMove=600, arbiter=arbiter.id)
    for match in (unanswered, unruled):
        first.dispute(match, first.version(match))
    unfilled, abandoned, unaccepted = first.create(), start([first, second]), start([first, second])
    first.resign(unaccepted)

    def course(match):
        await_status(first, match, "PLAYING")
        return [entry["dispute"]["status"] for entry in first.log(match) if entry["dispute"]]

    def reason(match):
        await_status(first, match, "SEALED")
        return first.match(match)["outcome"]["reason"]

    assert course(unanswered) == ["OPEN", "DISMISSED"]
    assert course(unruled) == ["OPEN", "REFERRED", "DISMISSED"]
    assert [reason(match) for match in (unfilled, abandoned, unaccepted)] == [
        "void",
        "timeout",
        "resignation",
    ]


def test_a_late_move_is_taken_during_the_restart_grace(tmp_path):
    with Server(str(tmp_path / "ludolog.db"), "--restart-grace", "600") as server:
        players = server.players(3)
        match, _ = start_three(players, secondsPerMove=1)
        deadline = moment(players[0].match(match)["deadline"])
        eventually(lambda: datetime.now(UTC) > deadline, "the deadline to pass")

        let_seat_0_score(players, match)

        assert (players[0].view(match)["phase"], timeouts(players[0], match)) == ("scoring", [])


def test_clocks_and_bots_go_on_while_the_match_list_is_broken(database):
    with Server(database, "--restart-grace", "0", env={BROKEN_BOT: "yes"}) as server:
        players = server.players(2)
        execute(database, "ALTER TABLE match_list RENAME COLUMN summary TO broken")
        with_bots = players[0].create("snooping", 3)
        for _ in range(3):
            players[0].add_bot(with_bots)
        eventually(lambda: execute(database, "SELECT * FROM deadlines"), "the bot's turn to be noted")
        del server.env[BROKEN_BOT]
        server.restart()
        timed = start(players, secondsPerMove=1)

        await_status(players[0], timed, "FINISHED")
        await_status(players[0], with_bots, "SEALED")
        assert execute(database, "SELECT * FROM match_list") == []
