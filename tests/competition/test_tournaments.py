"""A tournament through the API: entering, rounds, no-shows, void tables and standings."""

import csv
import io

import pytest

from tests.support.client import QueryFailed
from tests.support.matches import refused, start
from tests.support.server import run_ludolog
from tests.support.tournaments import Event, accept, create, play_out, play_turns, turns_begun
from tests.support.waiting import eventually


def points(tournament):
    return {row["player"]["id"]: row["points"] for row in tournament["standings"]}


def favourite_wins(event, number, ranking):
    for table in event.round(number)["tables"]:
        event.win(table, min(event.seats(table), key=ranking.index))


def test_a_swiss_is_paired_by_points_and_counted(server):
    organiser, *players = server.players(5)
    event = Event.started(organiser, players)
    assert event.read()["plannedRounds"] == 2

    favourite_wins(event, 1, players)
    leaders_table = event.round(2)["tables"][0]
    leaders = {player for player, won in points(event.read()).items() if won}
    assert {player["id"] for player in leaders_table["players"]} == leaders
    favourite_wins(event, 2, players)

    table = event.finished()["standings"]
    first_round = [{player["id"] for player in each["players"]} for each in event.round(1)["tables"]]
    if {players[0].id, players[1].id} in first_round or {players[0].id, players[2].id} in first_round:
        expected = [(2, 2, 1), (1, 2, 2), (1, 2, 2), (0, 2, 4)]
    else:  # The best met the worst, so the two in the middle have had opponents of different strength.
        expected = [(2, 1, 1), (1, 3, 2), (1, 1, 3), (0, 3, 4)]
    assert [(row["points"], row["tieBreak"], row["place"]) for row in table] == expected
    assert (table[0]["player"]["id"], table[3]["player"]["id"]) == (players[0].id, players[3].id)


def test_in_a_round_robin_all_meet_all_and_each_has_one_bye(any_server):
    organiser, *players = any_server.players(4)
    event = Event.started(organiser, players, format="ROUND_ROBIN")
    with refused("WRONG_STATUS", "no late entry"):
        event.enter(any_server.register())

    for number in (1, 2, 3):
        favourite_wins(event, number, players)

    final = event.finished()
    assert [(row["player"]["id"], row["points"], row["byes"]) for row in final["standings"]] == [
        (player.id, 3 - index, 1) for index, player in enumerate(players)
    ]
    assert [row["tieBreak"] for row in final["standings"]] == [3, 1, 0]


@pytest.mark.parametrize("game", ["duel", "dragons", "battle", "dede"])
def test_seats_are_reserved_and_seat_0_begins(any_server, game):
    organiser, stranger, *players = any_server.players(10)
    event = Event.started(organiser, players, game=game)

    for table in event.round(1)["tables"]:
        first, second = event.seats(table)
        with refused("FORBIDDEN", "only invited"):
            stranger.join(table["matchId"])
        assert (
            second.matches(filter={"waitingFor": second.id}, asOf=second.join(table["matchId"])["position"])[
                "edges"
            ]
            == []
        )
        with refused("FORBIDDEN", "reserved"):
            second.add_bot(table["matchId"])
        first.join(table["matchId"])
        assert (first.match(table["matchId"], "mySeat"), turns_begun(first, table["matchId"])) == (
            {"mySeat": 0},
            [0],
        )


def test_a_player_who_does_not_sit_in_time_forfeits(punctual):
    organiser, *players = punctual.players(3)
    event = Event.started(organiser, players, secondsToSit=3, rounds=2)
    table = event.round(1)["tables"][0]
    present, absent = event.seats(table)
    present.join(table["matchId"])

    event.round(2)  # Nobody comes to this one.

    final = event.finished()
    assert points(final) == {present.id: 1, absent.id: 0}
    assert [each["tables"][0]["outcome"]["winners"] for each in final["rounds"]] == [[0], []]
    assert present.match(table["matchId"], "rated outcome { reason } seats { absent }") == {
        "rated": False,
        "outcome": {"reason": "forfeit"},
        "seats": [{"absent": False}, {"absent": True}],
    }
    with refused("FORBIDDEN", "forfeited"):
        absent.join(table["matchId"])


@pytest.mark.parametrize("how", ["declines", "is forfeited"])
def test_a_larger_table_plays_on_without_its_absentee_and_does_not_wait_for_them(any_server, how):
    arbiter, *players = any_server.players(4)
    event = Event.started(arbiter, players, game="dragons", seatsPerTable=3, rounds=1, arbiter=arbiter.id)
    table = event.round(1)["tables"][0]
    match, (absent, *present) = table["matchId"], event.seats(table)
    present[0].join(match)
    with refused("INVALID_INPUT", "is taken"):
        arbiter.close(match, forfeitSeat=1)

    absent.decline(match) if how == "declines" else arbiter.close(match, forfeitSeat=0)
    present[1].join(match)
    arbiter.call_time(match)
    play_out(event.seats(table), match)
    accept(present, match)

    assert event.finished()["rounds"][0]["tables"][0]["outcome"]["ranks"][0] == 3


def test_the_end_of_a_rounds_time_ends_its_matches_on_their_scores(punctual):
    organiser, *players = punctual.players(3)
    event = Event.started(organiser, players, secondsPerRound=1, secondsToAnswer=1, rounds=1)
    table = event.round(1)["tables"][0]
    match, seats = table["matchId"], event.sit(table)

    called = eventually(
        lambda: (now := organiser.match(match, "timeCalled deadline"))["timeCalled"] and now, "the call"
    )
    play_out(seats, match)

    assert called["deadline"] is not None
    assert event.finished()["rounds"][0]["tables"][0]["outcome"]["reason"] == "time_called"
    assert turns_begun(organiser, match) == [0, 1]


def test_the_arbiter_calls_a_whole_round_and_a_table_that_starts_later_too(any_server):
    arbiter, organiser, *players = any_server.players(6)
    event = Event.started(organiser, players, arbiter=arbiter.id)
    early, late = event.round(1)["tables"]
    event.sit(early)
    with refused("FORBIDDEN", "arbiter"):
        event.send(organiser, "callRound")

    assert event.send(arbiter, "callRound")["rounds"][0]["timeCalled"]

    for table in (early, late):
        if table is late:
            event.sit(table)
        eventually(lambda: arbiter.match(table["matchId"], "timeCalled")["timeCalled"], "the call")  # noqa: B023
    with refused("WRONG_STATUS", "already"):
        event.send(arbiter, "callRound")


def test_a_disputed_table_holds_up_its_round_and_a_void_one_is_replayed_or_skipped(server):
    arbiter, *players = server.players(3)
    event = Event.started(arbiter, players, arbiter=arbiter.id, rounds=2)
    table = event.round(1)["tables"][0]
    match, (first, second) = table["matchId"], event.sit(table)
    second.resign(match)
    dispute = second.dispute(match, to=4, reason="I slipped.")
    first.answer(match, dispute, agree=False)

    live = "rounds { tables { status live { status dispute { status reason } } } }"
    disputed = {"status": "DISPUTED", "dispute": {"status": "REFERRED", "reason": "I slipped."}}
    assert event.read(live)["rounds"] == [{"tables": [{"status": "UNDER_WAY", "live": disputed}]}]
    with refused("WRONG_STATUS", "voided"):
        event.send(arbiter, "replayTable", matchId=match)

    arbiter.rule(match, dispute, "VOID")
    eventually(lambda: event.round(1)["tables"][0]["status"] == "VOID", "the void table")
    with refused("FORBIDDEN"):
        event.send(first, "replayTable", matchId=match)
    (again,) = event.send(arbiter, "replayTable", matchId=match)["rounds"][0]["tables"]
    assert (again["replaces"], again["players"], again["status"]) == ([match], table["players"], "UNDER_WAY")
    event.win(again, second)

    last = event.round(2)["tables"][0]["matchId"]
    voiding = f'closeMatch(matchId: "{last}", note: "Off.") {{ __typename }}'
    skipping = f'skipTable(tournamentId: "{event.id}", matchId: "{last}") {{ __typename }}'
    answer = arbiter.post(f"mutation {{ {voiding} {skipping} }}").json()
    assert answer["data"]["skipTable"] == {"__typename": "TournamentAccepted"}
    assert points(event.finished()) == {first.id: 0, second.id: 1}


def test_late_entry_dropping_out_and_removal_take_effect_in_the_next_round(any_server):
    organiser, late, *players = any_server.players(6)
    event = Event.started(organiser, players, rounds=2)
    event.enter(late)
    event.send(players[0], "leaveTournament")
    with refused("FORBIDDEN", "organiser"):
        event.send(players[2], "removeFromTournament", playerId=players[1].id)
    event.send(organiser, "removeFromTournament", playerId=players[1].id)
    with refused("FORBIDDEN", "removed"):
        event.enter(players[1])

    favourite_wins(event, 1, players)

    second = event.round(2)
    paired = [*second["byes"], *second["tables"][0]["players"]]
    assert {player["id"] for player in paired} == {late.id, players[2].id, players[3].id}
    rows = {row["player"]["id"]: row for row in event.read()["standings"]}
    assert (rows[players[0].id]["participation"], rows[players[0].id]["points"]) == ("DROPPED_OUT", 1)
    assert rows[players[1].id]["participation"] == "REMOVED"
    with refused("WRONG_STATUS", "last round"):
        event.enter(any_server.register())


def test_a_tournament_with_too_few_left_finishes_early_and_a_cancelled_one_counts_no_more(any_server):
    organiser, *players = any_server.players(3)
    deserted, cancelled = (Event.started(organiser, players, rounds=3) for _ in range(2))

    deserted.send(players[1], "leaveTournament")
    cancelled.send(organiser, "cancelTournament")
    for event in (cancelled, deserted):
        favourite_wins(event, 1, players)

    assert len(deserted.finished()["rounds"]) == 1
    assert (cancelled.read()["status"], set(points(cancelled.read()).values())) == ("CANCELLED", {0})


@pytest.mark.parametrize("arbiter_plays", [False, True])
def test_its_matches_are_rated_unless_its_arbiter_plays(any_server, arbiter_plays):
    arbiter, *players = any_server.players(5)
    event = Event.started(arbiter, [*players[arbiter_plays:], *[arbiter] * arbiter_plays], arbiter=arbiter.id)

    for table in event.round(1)["tables"]:
        match, seats = table["matchId"], event.sit(table)
        play_turns(seats, match, 4)
        seats[0].resign(match)
        assert arbiter.match(match, "rated arbiter { id }") == {
            "rated": not arbiter_plays,
            "arbiter": None if arbiter in seats else {"id": arbiter.id},
        }
    with refused("WRONG_STATUS" if arbiter_plays else "FORBIDDEN"):
        event.enter(arbiter)


def test_only_its_own_matches_have_its_label(any_server):
    organiser, *players = any_server.players(3)
    event = Event.opened(organiser, players)
    label = event.read()["label"]
    with refused("FORBIDDEN", "belongs to a tournament"):
        players[0].create(label=f" {label} ")
    start(players, label="tournament:00000000-0000-0000-0000-000000000000")

    match = event.send(organiser, "startTournament")["rounds"][0]["tables"][0]["matchId"]

    found = organiser.matches(filter={"label": label}, asOf=players[0].join(match)["position"])
    assert [edge["node"]["id"] for edge in found["edges"]] == [match]
    assert organiser.match(match, "fixture { tournamentId tournamentName round table }")["fixture"] == {
        "tournamentId": event.id,
        "tournamentName": "Club night",
        "round": 1,
        "table": 1,
    }


@pytest.mark.parametrize(
    ("terms", "naming"),
    [
        ({"name": " "}, "may not be empty"),
        ({"name": "a\nb"}, "control character"),
        ({"name": "x" * 101}, "at most 100"),
        ({"seatsPerTable": 3}, "is for 2 seats"),
        ({"seatsPerTable": 0}, "at least 2"),
        ({"game": "dragons", "seatsPerTable": 3, "format": "ROUND_ROBIN"}, "tables of 2"),
        ({"rounds": 0}, "rounds"),
        ({"options": {"colour": 1}}, "colour"),
        ({"options": [1]}, "options"),
        *(
            ({wait: 0}, wait)
            for wait in ("secondsPerMove", "secondsPerRound", "secondsToSit", "secondsToAnswer")
        ),
    ],
)
def test_terms_that_cannot_be_played_are_refused_with_the_cause(any_server, terms, naming):
    with refused("INVALID_INPUT", naming):
        create(any_server.register(), **terms)


def test_commands_out_of_place_are_refused_and_a_repeated_one_has_no_second_effect(server):
    organiser, ann, bo = server.players(3)
    assert create(organiser, "once") == create(organiser, "once")
    with refused("NOT_FOUND", "no player"):
        create(organiser, arbiter="nobody")
    with refused("UNAUTHENTICATED"):
        create(server.client())
    event = Event.opened(organiser, [ann])
    with refused("WRONG_STATUS", "takes 2 players"):
        event.send(organiser, "startTournament")
    with refused("WRONG_STATUS", "already"):
        event.enter(ann)
    event.enter(bo)
    with refused("FORBIDDEN", "organiser"):
        event.send(ann, "startTournament")

    started = event.send(organiser, "startTournament", commandId="go")

    assert event.send(organiser, "startTournament", commandId="go") == started
    with refused("WRONG_STATUS", "has started"):
        event.send(organiser, "startTournament")
    for other in (started["rounds"][0]["tables"][0]["matchId"], "nonsense"):
        assert Event(other, ann, {}).read() is None
        with refused("NOT_FOUND", "no tournament"):
            Event(other, ann, {}).enter(ann)
    assert ann.match(event.id) is None


def test_tournaments_are_listed_newest_first_a_page_at_a_time(own_server):
    organiser, *players = own_server.players(3)
    oldest, running = Event.opened(organiser, []).id, Event.started(organiser, players).id
    last = create(organiser, game="dede")

    def listed(arguments):
        found = organiser.query(f'{{ tournaments(asOf: "{last["position"]}", {arguments}) {{ id }} }}')
        return [each["id"] for each in found]

    assert listed("first: 2") == [last["tournament"]["id"], running]
    assert listed(f'after: "{running}"') == listed('status: OPEN, game: "duel"') == [oldest]
    with pytest.raises(QueryFailed, match="first"):
        listed("first: 51")


async def test_a_subscriber_sees_seats_fill_and_the_feed_ends_with_the_tournament(server):
    organiser, *players = server.players(3)
    event = Event.opened(organiser, players)
    selection = "status rounds { tables { live { status } } } standings { points }"
    async with server.client().socket() as socket:
        feed = await socket.subscribe(
            f'subscription {{ tournamentUpdates(id: "{event.id}") {{ {selection} }} }}'
        )
        assert (await feed.next())["status"] == "OPEN"
        table = event.send(organiser, "startTournament")["rounds"][0]["tables"][0]
        await feed.until(lambda now: now["rounds"])
        seats = event.sit(table)
        await feed.until(lambda now: now["rounds"][0]["tables"][0]["live"] == {"status": "PLAYING"})
        seats[0].resign(table["matchId"])
        accept(seats, table["matchId"])

        last = (await feed.rest())[-1]

    assert (last["status"], last["standings"]) == ("FINISHED", [{"points": 1}, {"points": 0}])


def test_standings_export_as_inert_csv_and_are_counted_again_from_records(own_server, tmp_path):
    players = [own_server.register(name) for name in ("=1+1", 'Zoé, "Z"', "Cy")]
    event = Event.started(own_server.register(), players)
    for number in (1, 2):
        favourite_wins(event, number, players)
    final, records = event.finished(), []
    for table in (each["tables"][0] for each in final["rounds"]):
        records.append(str(path := tmp_path / f"{table['matchId']}.jsonl"))
        path.write_text(players[0].match(table["matchId"], "record")["record"])

    served = own_server.http.get(f"/tournaments/{event.id}/standings.csv")

    rows = list(csv.DictReader(io.StringIO(served.content.decode("utf-8-sig"))))
    assert {row["name"] for row in rows} == {"'=1+1", 'Zoé, "Z"', "Cy"}
    assert [(row["player_id"], float(row["points"])) for row in rows] == list(points(final).items())
    for source in ([*records, records[0]], ["--tournament", event.id, "--database", own_server.database]):
        counted = run_ludolog("standings", "--csv", *source)
        assert (counted.stdout.splitlines(), counted.stderr) == (served.content.decode().splitlines(), "")
    assert "no record of round 1" in run_ludolog("standings", records[1]).stderr
    assert own_server.http.get("/tournaments/none/standings.csv").status_code == 404

    path.write_text(path.read_text().replace('"round":2', '"round":1'))
    assert run_ludolog("standings", *records).returncode == 1
    friendly = start(players[:2])
    players[0].resign(friendly)
    accept(players[:2], friendly)
    path.write_text(players[0].match(friendly, "record")["record"])
    assert "not from a tournament" in run_ludolog("standings", *records).stderr
