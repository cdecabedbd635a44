"""Whatever a game's code raises or gives, the server goes on, and so do its lists, statistics and clocks."""

import json

import pytest

from application.scheduling.scheduler import DUE_IN_A_PAGE
from tests.support.client import QueryFailed
from tests.support.matches import start
from tests.support.waiting import eventually
from tests.support.whole_matches import start_with_bots

RAISED = (
    "RuntimeError",
    "SystemExit",
    "KeyboardInterrupt",
    "CancelledError",
    "GeneratorExit",
    "StopIteration",
)
NONSENSE = ({"seats": [5]}, {"seats": [None]}, {"finish": [1]}, {"finish": [0.5, 1]}, {"audience": ["all"]})


def fails_inside(call, *arguments):
    with pytest.raises(QueryFailed) as failure:
        call(*arguments)
    return failure.value.code == "INTERNAL"


def test_a_failure_in_a_game_fails_one_request_and_stores_nothing(plugin, serving):
    with serving() as server:
        ann, bo = players = server.players(2)
        match, half_full = start(players, "brittle"), ann.create("brittle")
        ann.join(half_full)
        version = bo.play(match, "pass")["version"]
        requests = {
            "check_seat_count": (ann.create, "brittle"),
            "deal": (bo.join, half_full),
            "perform": (ann.play, match, "pass"),
            "candidates": (ann.view, match),
            "label": (ann.view, match),
            "text": (ann.log, match),
        }

        for place, request in requests.items():
            for error in RAISED:
                plugin.install({place: error})
                assert fails_inside(*request), (place, error)
        for faults in NONSENSE:
            plugin.install(faults)
            assert fails_inside(ann.play, match, "pass"), faults

        plugin.install()
        assert ann.play(match, "pass")["version"] == version + 1


def test_more_failing_bots_than_one_poll_reads_stop_no_clock_and_flood_no_log(plugin, serving):
    plugin.install({"bot": "SystemExit"})
    with serving() as server:
        ann, bo = players = server.players(2)
        stuck = []
        while len(stuck) <= DUE_IN_A_PAGE:
            stuck += matches_of_bots(server.register())
        beside_a_bot = start_with_bots([ann], "brittle", 2, secondsPerMove=2)
        duel = start(players, secondsPerMove=2)

        eventually(lambda: bo.status(duel) == "FINISHED", "another game's clock")
        eventually(lambda: ann.status(beside_a_bot) == "FINISHED", "the clock of a failing bot's own match")
        assert 1 <= server.log.count("cannot go on by itself") <= 3  # One a minute, and a test has three.

        plugin.install()
        eventually(lambda: ann.view(stuck[-1])["toAct"] == [0], "a stuck bot to be tried again")


def matches_of_bots(host, count=43):
    """Each has a bot to act, and its host. They are made in bulk, for speed."""

    def for_each(fields):
        aliased = (f"m{n}: {field} {{ ... on Accepted {{ matchId }} }}" for n, field in enumerate(fields))
        return [
            each["matchId"]
            for each in host.post(f"mutation {{ {' '.join(aliased)} }}").json()["data"].values()
        ]

    matches = for_each(['createMatch(input: {game: "brittle", seats: 2})'] * count)
    for mutation in ("joinMatch", "addBot"):
        for_each(f'{mutation}(matchId: "{match}")' for match in matches)
    return matches


def test_what_one_game_says_of_itself_breaks_no_list_statistic_or_export(plugin, serving, database):
    with serving(database) as server:
        ann, bo = players = server.players(2)
        for faults in (
            {"mood": "\0" + "".join(map(str, range(3000)))},
            {"fact's seat": ["both"]},
            {"dimensions": "SystemExit"},
        ):
            plugin.install(faults | {"catalogue": "SystemExit", "decks": [None], "board": "RuntimeError"})
            match = start(players, "brittle")
            ann.play(match, "pass")
            bo.resign(match)
            ann.accept(match)
            counted = f'stats(game: "duel", asOf: "{bo.accept(match)["position"]}")'
            assert ann.query(f"{{ {counted} {{ matches }} }}") == {"matches": 0}

        games = {
            game["id"]: game
            for game in ann.query("{ games { id catalogue { name } decks { name } board { key } } }")
        }
        assert games["brittle"] == {"id": "brittle", "catalogue": [], "decks": [], "board": []}
        assert games["duel"]["catalogue"]

        plugin.install({"catalogue": "SystemExit"})
        assert ann.query('{ stats(game: "brittle") { matches } }') == {"matches": 3}
        facts = map(json.loads, plugin.run("export", "facts", "--database", database).stdout.splitlines())
        assert [fact["seat"] for fact in facts if fact["name"] == "passed"] == [0, None, 0]
