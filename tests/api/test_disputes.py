"""Seats settle a dispute among themselves, and a rewind deletes nothing."""

import asyncio

from tests.support import documents
from tests.support.matches import kinds, refused, start
from tests.support.rewinds import let_seat_0_score, rewind, start_three, table


def test_a_dispute_freezes_play_until_every_other_seat_agrees(server):
    first, second, third = players = server.players(3)
    match, started = start_three(players)
    viewers = [*players, server.client()]
    before = [table(viewer, match) for viewer in viewers]
    let_seat_0_score(players, match)
    dispute = first.dispute(match, started)
    second.answer(match, dispute, True)

    with refused("WRONG_STATUS", "frozen"):
        first.play(match, "roll")
    with refused("WRONG_STATUS", "frozen"):
        second.dispute(match, started)
    with refused("FORBIDDEN", "you raised it"):
        first.answer(match, dispute, True)
    with refused("WRONG_STATUS", "already"):
        second.answer(match, dispute, True)
    third.answer(match, dispute, True)

    assert [(d["status"], d["agreed"]) for d in first.disputes(match)] == [("UPHELD", [1, 2])]
    assert [table(viewer, match) for viewer in viewers] == before


def test_answering_an_old_dispute_never_approves_a_newer_one(any_server):
    first, second = players = any_server.players(2)
    match = start(players)
    started = first.version(match)
    old = first.dispute(match, started)
    with refused("FORBIDDEN", "raised"):
        second.withdraw(match, old)
    first.withdraw(match, old)
    first.dispute(match, started)

    with refused("WRONG_STATUS", "withdrawn"):
        second.answer(match, old, True)
    with refused("NOT_FOUND"):
        second.answer(match, "no-such-dispute", True)
    assert [d["status"] for d in first.disputes(match)] == ["WITHDRAWN", "OPEN"]


def test_an_objection_dismisses_and_three_failures_end_a_seats_disputes(any_server):
    first, second, _ = players = any_server.players(3)
    match, started = start_three(players)
    let_seat_0_score(players, match)
    before = table(first, match)
    first.withdraw(match, first.dispute(match, started))
    for _ in range(2):
        second.answer(match, first.dispute(match, started), False)

    assert [d["status"] for d in first.disputes(match)] == ["WITHDRAWN", "DISMISSED", "DISMISSED"]
    assert table(first, match) == before
    with refused("FORBIDDEN", "no more"):
        first.dispute(match, started)
    assert second.dispute(match, started)


def test_further_rewinds_go_only_to_the_current_line(any_server):
    players = any_server.players(3)
    match, started = start_three(players)
    scoring = let_seat_0_score(players, match)
    rewind(players, match, started + 1)

    for version, cause in ((scoring, "undone"), (started - 1, "started"), (999, "999")):
        with refused("INVALID_INPUT", cause):
            players[0].dispute(match, version)
    with refused("FORBIDDEN"):
        any_server.register().dispute(match, started)
    rewind(players, match, started)

    assert table(players[0], match) == table(players[0], match, version=started)
    assert [e["undone"] for e in players[0].log(match) if e["kind"] == "MOVED"] == [True] * 3


def test_same_chance_repeats_the_dice_and_fresh_chance_does_not(any_server):
    players = any_server.players(3)
    match, _ = start_three(players)
    scoring = let_seat_0_score(players, match)

    def roll_and_rewind(chance):
        players[0].play(match, "roll")
        counters = players[0].view(match)["counters"]
        rewind(players, match, scoring, chance=chance)
        return str(counters)

    first = roll_and_rewind("SAME")
    assert [roll_and_rewind("SAME") for _ in range(4)] == [first] * 4
    assert any(roll_and_rewind("FRESH") != first for _ in range(20))


def test_same_chance_keeps_a_pile_and_fresh_chance_shuffles_it(any_server):
    players = any_server.players(3)
    match, _ = start_three(players)
    scoring = let_seat_0_score(players, match)

    def take_and_rewind(chance):
        players[0].play(match, "take")
        prizes = kinds(players[0].view(match), "prizes", 0)
        rewind(players, match, scoring, chance=chance)
        return prizes

    first = take_and_rewind("SAME")
    assert [take_and_rewind("SAME") for _ in range(4)] == [first] * 4
    assert any(take_and_rewind("FRESH") != first for _ in range(20))


def test_a_preview_counts_moves_dice_and_what_each_seat_saw(any_server):
    players = any_server.players(3)
    match, started = start_three(players)
    let_seat_0_score(players, match)
    players[0].play(match, "roll")

    selection = f"rewindPreview(to: {started}) {{ movesUndone diceRolled exposures {{ seat piecesSeen }} }}"
    assert any_server.client().match(match, selection)["rewindPreview"] == {
        "movesUndone": 4,
        "diceRolled": 1,
        "exposures": [{"seat": seat, "piecesSeen": 2} for seat in range(3)],
    }


def test_a_rewind_reopens_a_finished_match_and_the_undone_line_replays_from_any_seat(server):
    first, second, third = players = server.players(3)
    match, started = start_three(players)
    first.play(match, "choose fist")
    live = [player.view(match) for player in players]
    first.resign(match)
    second.resign(match)
    third.accept(match)
    assert first.status(match) == "FINISHED"

    rewind(players, match, started)

    reopened = first.match(match)
    assert (reopened["status"], reopened["outcome"]) == ("PLAYING", None)
    assert not any(seat["conceded"] or seat["accepted"] for seat in reopened["seats"])

    second.resign(match)
    third.resign(match)
    for player in players:
        player.accept(match)
    undone = [server.client().log(match, seat=seat)[started] for seat in range(3)]
    assert [entry["view"] for entry in undone] == live
    assert all(entry["undone"] for entry in undone)
    with refused("WRONG_STATUS", "sealed"):
        first.dispute(match, started)


def test_a_conceded_seat_is_asked_only_by_a_rewind_that_restores_it(any_server):
    first, _, third = players = any_server.players(3)
    match, started = start_three(players)
    resigned = third.resign(match)["version"]
    for version in (resigned, started):
        first.withdraw(match, first.dispute(match, version))

    assert [d["asked"] for d in first.disputes(match)] == [[1], [1, 2]]


def test_a_client_that_reconnects_finds_the_open_dispute_and_its_deadline(server):
    first, second, third = players = server.players(3)
    match, started = start_three(players)
    dispute = first.dispute(match, started)
    second.answer(match, dispute, True)
    found = third.match(match)

    async def resume():
        async with third.socket() as socket:
            feed = await socket.subscribe(documents.match_log(), id=match, after=started)
            stored = await feed.through(found["version"])
            return stored, await feed.through(third.answer(match, dispute, True)["version"])

    stored, live = asyncio.run(resume())

    assert [(d["id"], d["status"], d["agreed"]) for d in found["disputes"]] == [(dispute, "OPEN", [1])]
    assert found["deadline"] is not None
    assert (stored[-1]["dispute"], stored[-1]["deadline"]) == (found["disputes"][0], found["deadline"])
    assert [entry["version"] - started for entry in stored + live] == [1, 2, 3, 4]
    assert live[-1]["rewoundTo"] == started


def test_a_preview_says_what_result_and_concessions_a_rewind_would_cancel(server):
    winner, loser = players = server.players(2)
    match = start(players)
    began = winner.version(match)

    def preview(to):
        asked = f"rewindPreview(to: {to}) {{ movesUndone cancelsOutcome {{ winners reason }} restoresSeats }}"
        return list(winner.match(match, asked)["rewindPreview"].values())

    assert preview(began) == [0, None, []]
    resigned = loser.resign(match)["version"]
    loser.dispute(match, began)

    assert preview(began) == [0, {"winners": [0], "reason": "resignation"}, [1]]
    assert preview(resigned) == [0, None, []]
