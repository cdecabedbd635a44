"""A token that is rotated, reset, banned or erased stops working in every process, on open sockets too."""

from application.accounts.names import ERASED_NAME
from tests.accounts.watching import ME, losing_sockets, operate, statuses
from tests.support import stores
from tests.support.matches import start
from tests.support.server import run_ludolog
from tests.support.waiting import eventually
from tests.support.whole_matches import download_record, seal, verified_record


async def test_the_old_token_works_until_the_rotated_one_is_used(both):
    alice = both[0].register()
    async with losing_sockets(both, alice):
        lost, token = (
            alice.query("mutation { rotateToken { ... on Registered { token } } }")["token"] for _ in range(2)
        )
        assert statuses(both, alice.token) == {200}
        assert both[1].client(token).query(ME) == {"id": alice.id}

    assert statuses(both, alice.token) == statuses(both, lost) == {401}


async def test_a_ban_holds_until_it_is_lifted_and_spares_others(both):
    alice, bob = both[0].players(2)
    async with bob.socket() as spared:
        async with losing_sockets(both, alice):
            operate(both[0], "ban", alice.name.upper())
        assert await (await spared.subscribe(ME)).next() == {"id": bob.id}
    assert statuses(both, alice.token) == {403}

    operate(both[0], "unban", alice.id)

    assert statuses(both, alice.token) == {200}


async def test_a_reset_token_replaces_the_old_one_at_once(both):
    alice = both[0].register()
    async with losing_sockets(both, alice):
        token = operate(both[0], "reset-token", alice.name).strip()

    assert statuses(both, alice.token) == {401}
    assert both[1].client(token).query(ME) == {"id": alice.id}


async def test_erasing_forgets_the_name_and_leaves_the_record_verifiable(both):
    alice, bob = both[0].players(2)
    match = start([alice, bob])
    alice.resign(match)
    seal([alice, bob], match)

    def shown():
        return {each.client().match(match)["seats"][0]["player"]["name"] for each in both}

    assert shown() == {alice.name}
    async with losing_sockets(both, alice):
        operate(both[0], "erase", alice.name)

    eventually(lambda: shown() == {ERASED_NAME}, "both servers to forget the name")
    assert statuses(both, alice.token) == {401}
    assert verified_record(bob, match)
    assert alice.name not in download_record(bob, match).decode() + stores.dump(both[0].database)
    assert both[1].register(alice.name).id != alice.id


def test_a_name_that_is_another_players_id_bans_neither(any_server):
    alice = any_server.register()
    impostor = any_server.register(alice.id)

    done = run_ludolog("players", "ban", alice.id, "--database", any_server.database)

    assert done.returncode != 0
    assert alice.name in done.stderr and impostor.id in done.stderr
    assert statuses([any_server], alice.token) == statuses([any_server], impostor.token) == {200}
