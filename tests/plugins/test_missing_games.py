"""When a game is uninstalled, at fault on loading or too old, only its own matches suffer, and not for good."""

import json
from datetime import datetime

import pytest

from tests.plugins.installation import OPERATOR_TOKEN
from tests.support.client import QueryFailed
from tests.support.matches import refused, start
from tests.support.waiting import eventually
from tests.support.whole_matches import download_record, seal, start_with_bots

GAME = "game { id name rulesVersion minSeats optionsSchema catalogue { kind } }"
MISSING = {
    "id": "brittle",
    "name": "brittle",
    "rulesVersion": 2,
    "minSeats": 2,
    "optionsSchema": {},
    "catalogue": [],
}


def listed_games(client, **arguments):
    document = f"""query ($filter: MatchFilter, $asOf: String) {{
        matches(filter: $filter, asOf: $asOf) {{ edges {{ node {{ id {GAME} }} }} }}
    }}"""
    return {edge["node"]["id"]: edge["node"]["game"] for edge in client.query(document, **arguments)["edges"]}


async def test_the_matches_of_an_uninstalled_game_are_listed_wait_and_can_be_ended(plugin, serving):
    with serving() as server:
        ann, bo = players = server.players(2)
        sealed, voided, forfeited, resigned = (start(players, "brittle") for _ in range(4))
        bo.resign(sealed)
        seal(players, sealed)
        record, still_open = download_record(ann, sealed), ann.create("brittle")
        plugin.install({"bot": "RuntimeError"})
        with_a_bot = start_with_bots([ann], "brittle", 2)
        on_a_clock = start(players, "brittle", secondsPerMove=2)
        server.kill()
        plugin.uninstall()
        assert plugin.run("projections", "rebuild", "--database", server.database).returncode == 0
        server.start()

        duel = start(players, secondsPerMove=2)
        eventually(lambda: ann.status(duel) == "FINISHED", "the other game's clock")
        waiting = ann.match(on_a_clock, f"status deadline {GAME}")
        assert datetime.fromisoformat(waiting["deadline"]) < datetime.fromisoformat(ann.query("{ now }"))
        with refused("NOT_FOUND", "unknown game 'brittle'"):
            ann.play(on_a_clock, "pass")
        assert (ann.status(on_a_clock), waiting["game"]) == ("PLAYING", MISSING)
        assert "waits for its game: unknown game" in server.log

        assert {game["name"] for game in listed_games(ann).values()} == {"brittle", "Wizard Duel"}
        assert len(listed_games(ann, filter={"game": "brittle"})) == 7
        with pytest.raises(QueryFailed, match="unknown game"):
            listed_games(ann, filter={"game": "marbles"})
        async with ann.socket() as socket:
            for name in ("lobby", "myMatches"):
                feed = await socket.subscribe(f"subscription {{ {name} {{ id {GAME} }} }}")
                assert (await feed.until(lambda match: match["id"] == still_open))[-1]["game"] == MISSING
        assert download_record(ann, sealed) == record

        operator = server.client(OPERATOR_TOKEN)
        operator.close(voided)
        operator.close(forfeited, forfeitSeat=0)
        bo.resign(resigned)
        seal(players, resigned)
        assert [ann.match(each)["outcome"]["winners"] for each in (voided, forfeited, resigned)] == [
            [],
            [1],
            [0],
        ]
        exported = plugin.run("export", "facts", "--database", server.database)
        assert {json.loads(row)["match_id"] for row in exported.stdout.splitlines()} == {
            sealed,
            voided,
            resigned,
        }
        verified = plugin.run("verify", "--database", server.database)
        assert (verified.returncode, verified.stderr.count("unreadable: unknown game")) == (2, 7)
        assert "1 of 8 matches sound" in verified.stdout

        plugin.install()
        server.flags += ("--restart-grace", "600")
        server.restart()

        ann.play(on_a_clock, "pass")
        eventually(lambda: ann.view(with_a_bot)["toAct"] == [0], "the bot to move")
        assert "8 of 8 matches sound" in plugin.run("verify", "--database", server.database).stdout


def test_a_game_that_no_longer_serves_a_match_is_as_good_as_uninstalled(plugin, serving):
    with serving() as server:
        players = server.players(2)
        matches = [start(players, "brittle") for _ in range(3)]
        for faults, cause in (
            ({"import": "SystemExit"}, "is at fault"),
            ({"latest_version": 1}, "the newest installed is 1"),
            ({"check_seat_count": "SystemExit"}, "fails on this match's terms"),
        ):
            match = matches.pop()
            plugin.install(faults)
            server.restart()

            with refused("NOT_FOUND", cause):
                players[0].play(match, "pass")
            closed = server.client(OPERATOR_TOKEN).close(match)
            assert listed_games(players[0], asOf=closed["position"])[match]["id"] == "brittle"


def test_the_feed_goes_past_an_uninstalled_games_matches_and_tells_what_it_can(plugin, serving):
    selection = (
        "version move phrases { text } facts { name data text details { __typename } } changes { zone }"
    )
    with serving() as server:
        ann, _ = players = server.players(2)
        ann.play(start(players, "brittle"), "pass")
        whole = [event["entry"] for event in ann.events(selection)["events"]]
        server.kill()
        plugin.uninstall()
        server.start()
        entries = [event["entry"] for event in ann.events(selection)["events"]]
        exported = plugin.run("export", "events", "--database", server.database).stdout

    def facts(entries):
        return [(fact["name"], fact["data"]) for entry in entries for fact in entry["facts"]]

    assert (
        facts(entries)
        == facts(whole)
        == facts(json.loads(line)["entry"] for line in exported.splitlines())
        != []
    )
    assert (entries[-1]["phrases"], entries[-1]["changes"]) == ([{"text": "pass"}], [])
