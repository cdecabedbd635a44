"""A move can be taken back freely only where that harms nobody."""

import pytest

from tests.support.matches import refused
from tests.support.rewinds import let_seat_0_score, start_three, table


def test_an_undo_restores_every_viewers_table_and_marks_the_move(server):
    players = server.players(3)
    match, started = start_three(players)
    viewers = [*players, server.client()]
    before = [table(viewer, match) for viewer in viewers]
    players[0].play(match, "choose fist")

    players[0].undo(match)

    assert [table(viewer, match) for viewer in viewers] == before
    tail = [(e["kind"], e["undone"], e["rewoundTo"]) for e in players[0].log(match)[started:]]
    assert tail == [("MOVED", True, None), ("REWOUND", False, started)]
    with refused("ILLEGAL_MOVE", "no move"):
        players[0].undo(match)


@pytest.mark.parametrize(("move", "reveal"), [("roll", "die was rolled"), ("take", "card was drawn")])
def test_undo_after_a_roll_or_a_draw_names_the_reveal(any_server, move, reveal):
    players = any_server.players(3)
    match, _ = start_three(players)
    let_seat_0_score(players, match)
    played = players[0].play(match, move)

    with refused("NEEDS_CONSENT", reveal):
        players[0].undo(match)
    assert players[0].version(match) == played["version"]


def test_undo_needs_consent_once_another_seat_has_acted_or_its_secret_is_shown(any_server):
    players = any_server.players(3)
    match, _ = start_three(players)
    let_seat_0_score(players, match)

    with refused("NEEDS_CONSENT", "another seat"):
        players[1].undo(match)
    with refused("NEEDS_CONSENT", "shown"):
        players[2].undo(match)


def test_undo_is_for_a_seat_at_the_version_that_it_saw(any_server):
    players = any_server.players(3)
    match, started = start_three(players)
    players[0].play(match, "choose fist")

    with refused("STALE_VERSION"):
        players[0].undo(match, expectedVersion=started)
    with refused("FORBIDDEN", "no seat"):
        any_server.register().undo(match)


def test_a_seat_has_fifty_free_undos(any_server):
    players = any_server.players(3)
    match, _ = start_three(players)
    for _ in range(50):
        players[0].play(match, "choose fist")
        players[0].undo(match)
    players[0].play(match, "choose fist")

    with refused("NEEDS_CONSENT", "50"):
        players[0].undo(match)


def test_commands_resent_after_a_rewind_get_their_first_answers_and_do_nothing(server):
    players = server.players(3)
    match, _ = start_three(players)
    played = players[0].play(match, "choose fist", commandId="move")
    undone = players[0].undo(match, commandId="undo")

    assert players[0].play(match, "choose fist", commandId="move") == played
    with refused("COMMAND_ID_REUSED"):
        players[0].play(match, "choose palm", commandId="move")
    assert players[0].version(match) == undone["version"]

    replayed = players[0].play(match, "choose palm")
    assert players[0].undo(match, commandId="undo") == undone
    assert players[0].version(match) == replayed["version"]
