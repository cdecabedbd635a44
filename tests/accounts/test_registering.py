"""Registering again after a lost answer, and a server on which nobody may."""

from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

from tests.accounts.watching import ME, operate
from tests.support.matches import refused
from tests.support.server import Server


def test_a_retry_gets_the_same_account_and_secrets_from_any_process(both):
    name, command = uuid4().hex, str(uuid4())

    with ThreadPoolExecutor(4) as threads:
        answers = list(
            threads.map(lambda server: server.client().register(name, commandId=command), both * 2)
        )

    assert len({(each.id, each.token, each.recovery_code) for each in answers}) == 1
    assert answers[0].query(ME) == {"id": answers[0].id}
    assert len(answers[0].devices()) == 1


def test_nobody_else_gets_the_account(server):
    name, command = uuid4().hex, str(uuid4())
    alice = server.client().register(name, commandId=command)

    for guess in ({}, {"commandId": str(uuid4())}):
        with refused("NAME_TAKEN"):
            server.client().register(name, **guess)
    alice.query(ME)
    with refused("NAME_TAKEN"):
        server.client().register(name, commandId=command)


def test_a_command_id_that_could_be_guessed_is_refused(any_server):
    name = uuid4().hex

    with refused("INVALID_INPUT", "16 random characters"):
        any_server.client().register(name, commandId="1")

    assert any_server.register(name).name == name


def test_of_two_who_race_for_one_look_only_one_wins(both):
    def tries(server, name):
        return "token" in server.client().query(
            f'mutation {{ register(name: "{name}") {{ ... on Registered {{ token }} }} }}'
        )

    with ThreadPoolExecutor(2) as threads:
        for stem in (uuid4().hex for _ in range(10)):
            assert sum(threads.map(tries, both, (f"{stem}o", f"{stem}\u043e"))) == 1


def test_with_registration_closed_only_the_operator_adds_players(tmp_path):
    with Server(str(tmp_path / "ludolog.db"), "--registration", "closed") as server:
        with refused("FORBIDDEN", "closed"):
            server.register()
        alice = server.client(operate(server, "add", "Alice").strip())

        assert server.client().query("{ registrationOpen }") is False
        with refused("FORBIDDEN", "only way in"):
            alice.remove_device(alice.devices()[0]["id"])
        assert alice.link().name == "Alice"
        assert server.client().redeem(operate(server, "recovery-code", "alice")).name == "Alice"
