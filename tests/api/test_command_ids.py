"""A command that is sent again has one effect, and gets its first answer."""

from concurrent.futures import ThreadPoolExecutor

from tests.support.matches import position, refused, start
from tests.support.server import Server

DUEL = {"game": "duel", "seats": 2}


def test_a_repeat_at_once_or_later_gets_the_first_answer(server):
    alice, bob = server.players(2)
    match = start([alice, bob], position=position())
    first = alice.play(match, "draw_card", commandId="one")

    assert alice.play(match, "draw_card", commandId="one") == first
    alice.play(match, "end_turn")
    last = bob.resign(match)["version"]
    assert alice.play(match, "draw_card", commandId="one") == first
    assert alice.version(match) == last


def test_a_repeat_is_not_stale_although_its_expected_version_is(server):
    alice, _ = players = server.players(2)
    match = start(players, position=position())
    sending = {"commandId": "one", "expectedVersion": alice.version(match)}

    assert alice.play(match, "draw_card", **sending) == alice.play(match, "draw_card", **sending)


def test_repeats_in_parallel_have_one_effect(server):
    alice, _ = players = server.players(2)
    match = start(players, position=position())
    version = alice.version(match)

    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: alice.play(match, "draw_card", commandId="one"), range(8)))

    assert answers == [answers[0]] * 8
    assert alice.version(match) == version + 1


def test_a_repeat_gets_the_first_answer_after_a_crash_and_from_another_process(own_server):
    alice, bob = own_server.players(2)
    creation = {"input": {**DUEL, "position": position()}, "commandId": "create"}
    match = alice.command("createMatch", **creation)["matchId"]

    def send_all(server):
        first, second = server.client(alice.token), server.client(bob.token)
        return [
            first.command("createMatch", **creation),
            first.join(match, commandId="join"),
            second.join(match, commandId="join"),
            first.play(match, "draw_card", commandId="draw"),
        ]

    answers = send_all(own_server)
    own_server.restart()
    assert send_all(own_server) == answers
    assert alice.version(match) == answers[-1]["version"]

    with Server(own_server.database) as other, ThreadPoolExecutor(6) as pool:
        assert send_all(other) == answers
        senders = [alice, other.client(alice.token)] * 3
        raced = list(pool.map(lambda sender: sender.play(match, "end_turn", commandId="end"), senders))
    assert raced == [raced[0]] * 6
    assert alice.version(match) == answers[-1]["version"] + 1


def test_an_id_cannot_be_reused_for_another_command(server):
    alice, _ = players = server.players(2)
    match = start(players, position=position())
    version = alice.play(match, "draw_card", commandId="one")["version"]
    alice.command("createMatch", input=DUEL, commandId="two")

    with refused("COMMAND_ID_REUSED"):
        alice.play(match, "end_turn", commandId="one")
    with refused("COMMAND_ID_REUSED"):
        alice.resign(match, commandId="one")
    with refused("COMMAND_ID_REUSED"):
        alice.command("createMatch", input={**DUEL, "label": "other"}, commandId="two")
    assert alice.version(match) == version


def test_a_refused_command_does_not_use_up_its_id(server):
    alice, bob = server.players(2)
    match = start([alice, bob], position=position())
    with refused("NOT_YOUR_TURN"):
        bob.play(match, "draw_card", commandId="one")
    version = alice.play(match, "end_turn")["version"]

    assert bob.play(match, "draw_card", commandId="one")["version"] == version + 1


def test_ids_are_scoped_to_their_sender_and_match(server):
    alice, bob = server.players(2)
    matches = {p.command("createMatch", input=DUEL, commandId="create")["matchId"] for p in (alice, bob)}

    for match in matches:
        alice.join(match, commandId="join")
        bob.join(match, commandId="join")

    assert [alice.status(match) for match in matches] == ["PLAYING", "PLAYING"]
