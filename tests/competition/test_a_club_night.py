"""Nine players, four rounds of Dragons at tables of three, and one of two processes killed in every round."""

import io
import json
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import ludolog
from tests.support.server import Server, run_ludolog
from tests.support.tournaments import Event, accept, play_out, play_turns
from tests.support.waiting import eventually


def through(server, event):
    event.organiser = replace(event.organiser, http=server.http)
    event.players = {player: replace(client, http=server.http) for player, client in event.players.items()}


def play(event, number, table):
    """Up to its last acceptance, which it returns the player for."""
    arbiter, match, seats = event.organiser, table["matchId"], event.seats(table)
    trouble = {(1, 3): "a no-show", (2, 1): "a dispute", (3, 2): "a call of time"}.get(
        (number, table["number"])
    )
    present = seats[1:] if trouble == "a no-show" else seats
    if trouble == "a no-show":
        eventually(lambda: arbiter.status(match) == "PLAYING", "the time to sit to run out")
    if trouble == "a dispute":
        play_turns(seats, match, 1)
        dispute = seats[0].dispute(match, to=5)
        seats[1].answer(match, dispute, agree=False)
        assert arbiter.disputes(match)[0]["status"] == "REFERRED"
        arbiter.rule(match, dispute, "REWIND")
    if trouble == "a call of time":
        play_turns(seats, match, len(seats) + 1)
        arbiter.call_time(match)
        play_out(seats, match)
    else:
        for loser in present[1:]:
            loser.resign(match)
    accept(present[1:], match)
    return present[0]


def counted_by_hand(records):
    points, opponents = Counter(), []
    for record in map(ludolog.read_record, (io.BytesIO(text.encode()) for text in records)):
        for seat, player in enumerate(record.seats):
            points[player] += Fraction(seat in record.outcome.winners, len(record.outcome.winners))
            opponents.append((player, [other for other in record.seats if other != player]))
    tie_breaks = Counter()
    for player, others in opponents:
        tie_breaks[player] += sum(points[other] for other in others) / len(others)
    return {player: (float(points[player]), float(tie_breaks[player])) for player in points}


def test_no_table_is_made_twice_and_the_standings_equal_a_count_from_the_records(database, tmp_path):
    with Server(database, "--restart-grace", "0") as one, Server(database, "--restart-grace", "0") as other:
        arbiter, *players = one.players(10)
        terms = {"game": "dragons", "seatsPerTable": 3, "rounds": 4, "arbiter": arbiter.id, "secondsToSit": 8}
        event = Event.started(arbiter, players, **terms)
        for number in (1, 2, 3, 4):
            victim, survivor = (one, other) if number % 2 else (other, one)
            tables = event.round(number)["tables"]
            for table in tables:
                for player in event.seats(table)[(number, table["number"]) == (1, 3) :]:
                    player.join(table["matchId"])
            if number == 2:
                event.send(event.players[players[0].id], "leaveTournament")
            last = [(play(event, number, table), table["matchId"]) for table in tables]
            for player, match in last:
                replace(player, http=victim.http).accept(match)
            victim.kill()  # It has just heard the last seal, and is counting it or pairing the next round.
            through(survivor, event)
            victim.start()

        final = event.finished()

        tables = [table for each in final["rounds"] for table in each["tables"]]
        assert [len(table["players"]) for table in tables[:6]] == [3] * 6
        assert sorted(len(table["players"]) for table in tables[6:]) == [2, 2, 3, 3, 3, 3]
        created = event.organiser.events(filter={"kinds": ["CREATED"]})["events"]
        assert sorted(each["matchId"] for each in created) == sorted(table["matchId"] for table in tables)
        records = [event.organiser.match(table["matchId"], "record")["record"] for table in tables]
        assert [json.loads(text.splitlines()[-1])["receipt"] for text in records] == [
            t["receipt"] for t in tables
        ]
        assert {
            row["player"]["id"]: (row["points"], row["tieBreak"]) for row in final["standings"]
        } == counted_by_hand(records)
        assert {table["outcome"]["reason"] for table in tables} == {"resignation", "time_called"}

        for number, text in enumerate(records):
            (tmp_path / f"{number}.jsonl").write_text(text)
        recounted = run_ludolog("standings", "--csv", *map(str, tmp_path.glob("*.jsonl")))
        served = one.http.get(f"/tournaments/{event.id}/standings.csv").content.decode()
        assert (recounted.stdout.splitlines(), recounted.stderr) == (served.splitlines(), "")
        assert "ERROR" not in one.log + other.log
