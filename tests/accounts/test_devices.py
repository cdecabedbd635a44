"""An account on several devices, and the codes that link them."""

from contextlib import ExitStack
from urllib.parse import unquote
from uuid import uuid4

import pytest

from api.qr_codes import qr_picture
from application.accounts import devices
from tests.accounts.watching import ME, losing_sockets, operate, statuses
from tests.support import stores
from tests.support.client import QueryFailed
from tests.support.matches import refused, start
from tests.support.server import Server
from tests.support.waiting import eventually


def listed(client):
    return [(device["name"], device["current"]) for device in client.devices()]


def test_a_code_links_a_second_device_once_and_both_play(both):
    laptop, bob = both[0].client().register(uuid4().hex, deviceName="Laptop"), both[0].register()
    match, code = start([laptop, bob]), laptop.device_code()["code"]

    phone = both[1].client().redeem(f" {code.lower().replace('-', ' ').replace('0', 'o')}\n", "Léa's <phone>")

    assert (phone.id, phone.recovery_code) == (laptop.id, None)
    assert listed(laptop) == [("Laptop", True), ("Léa's <phone>", False)]
    assert listed(phone) == [("Laptop", False), ("Léa's <phone>", True)]
    assert phone.view(match) == laptop.view(match)
    assert phone.resign(match)
    with refused("NOT_FOUND", "code"):
        both[0].client().redeem(code)


def test_a_device_is_listed_with_its_last_use(server):
    laptop = server.register()
    phone = laptop.link()
    assert laptop.devices()[1]["lastUsedAt"] is None
    before = phone.query("{ now }")

    assert eventually(lambda: laptop.devices()[1]["lastUsedAt"], "the use to be noted") >= before


def test_the_link_and_its_picture_lead_to_this_server(any_server):
    made = any_server.register().mutate("createDeviceCode", "... on DeviceCode { code link qrCode }")

    assert made["link"] == f"{any_server.url}/#/link/{made['code']}"
    assert made["qrCode"] == qr_picture(made["link"])
    assert unquote(made["qrCode"]).startswith("data:image/svg+xml;charset=utf-8,<svg ")


def test_a_code_expires(server):
    alice = server.register()
    code = alice.device_code()["code"]
    earlier = f"expires_at - {1000 * devices.DEVICE_CODE_SECONDS}"

    stores.execute(
        server.database, f"UPDATE account_codes SET expires_at = {earlier} WHERE player_id = '{alice.id}'"
    )

    with refused("NOT_FOUND"):
        server.client().redeem(code)
    assert server.client().redeem(alice.recovery_code).id == alice.id


def test_only_the_newest_codes_work(any_server):
    alice = any_server.register()
    oldest, *newer = (alice.device_code()["code"] for _ in range(devices.MOST_DEVICE_CODES + 1))

    with refused("NOT_FOUND"):
        any_server.client().redeem(oldest)
    assert {any_server.client().redeem(code).id for code in newer} == {alice.id}


async def test_a_removed_device_loses_its_sockets_everywhere_and_its_codes(both):
    laptop = both[0].register()
    phone, left_behind = laptop.link(), laptop.device_code()["code"]

    async with phone.socket() as spared:
        async with losing_sockets(both, laptop):
            phone.remove_device(phone.devices()[0]["id"])
            assert statuses(both[:1], laptop.token) == {401}
        assert await (await spared.subscribe(ME)).next() == {"id": phone.id}

    assert (statuses(both, laptop.token), statuses(both, phone.token)) == ({401}, {200})
    assert listed(phone) == [("Phone", True)]
    with refused("NOT_FOUND"):
        both[1].client().redeem(left_behind)


def test_a_token_that_is_still_cached_after_its_removal_gets_no_code(server):
    thief = server.register()
    thief.query(ME)
    stores.execute(server.database, f"DELETE FROM devices WHERE player_id = '{thief.id}'")

    assert "UNAUTHENTICATED" in thief.post("mutation { createDeviceCode { ... on Refused { code } } }").text


def test_rotating_one_devices_token_spares_the_others(server):
    laptop = server.register()
    phone = laptop.link()

    rotated = server.client(phone.mutate("rotateToken", "... on Registered { token }")["token"])

    assert listed(rotated) == [("First device", False), ("Phone", True)]
    assert (statuses([server], laptop.token), statuses([server], phone.token)) == ({200}, {401})


def test_a_recovery_code_works_once_and_is_replaced(server):
    alice = server.register()
    alice.remove_device(alice.devices()[0]["id"])

    back = server.client().redeem(alice.recovery_code, "New browser")

    assert (back.id, listed(back)) == (alice.id, [("New browser", True)])
    newest = back.mutate("createRecoveryCode", "... on RecoveryCode { recoveryCode }")["recoveryCode"]
    for spent in (alice.recovery_code, back.recovery_code):
        with refused("NOT_FOUND"):
            server.client().redeem(spent)
    assert server.client().redeem(newest).id == alice.id


def test_every_command_gets_its_first_answer_when_repeated(server):
    alice, command = server.register(), str(uuid4())

    def twice(send):
        first, second = send(), send()
        assert first == second
        return first

    code = twice(lambda: alice.device_code(commandId="1"))["code"]
    twice(lambda: server.client().redeem(code, commandId=command))
    recovery = twice(
        lambda: alice.mutate("createRecoveryCode", "... on RecoveryCode { recoveryCode }", commandId="2")
    )
    twice(lambda: server.client().redeem(recovery["recoveryCode"], "Tablet", commandId=command))
    phone = alice.devices()[1]["id"]
    twice(lambda: alice.remove_device(phone, commandId="3"))

    assert listed(alice) == [("First device", True), ("Tablet", False)]
    assert server.register().device_code(commandId="1")["code"] != code


def test_a_full_account_makes_no_code_but_can_be_recovered(any_server):
    alice = any_server.register()
    idlest, *_ = (alice.link(f"Browser {n}") for n in range(1, devices.MOST_DEVICES))
    used = f"SELECT last_used_at FROM devices WHERE id = '{alice.devices()[0]['id']}'"
    eventually(lambda: stores.execute(any_server.database, used)[0][0], "her own use to be noted")

    with refused("RATE_LIMITED", "remove one"):
        alice.device_code()
    any_server.client().redeem(alice.recovery_code)

    assert len(alice.devices()) == devices.MOST_DEVICES
    assert statuses([any_server], idlest.token) == {401}


def test_the_last_way_in_cannot_be_removed(any_server):
    alice = any_server.client(operate(any_server, "reset-token", any_server.register().id).strip())

    with refused("FORBIDDEN", "recovery code"):
        alice.remove_device(alice.devices()[0]["id"])


@pytest.mark.parametrize("command", ["reset-token", "erase"])
def test_the_operator_revokes_every_device_code_and_kept_answer(both, command):
    laptop, retry = both[0].register(), str(uuid4())
    used, unused = laptop.device_code()["code"], laptop.device_code()["code"]
    phone, _ = laptop.link("Her phone"), both[0].client().redeem(used, commandId=retry)
    assert statuses(both, phone.token) == statuses(both, laptop.token) == {200}

    operate(both[0], command, laptop.id)

    assert statuses(both, phone.token) == statuses(both, laptop.token) == {401}
    for code in (used, unused, laptop.recovery_code):
        with refused("NOT_FOUND"):
            both[1].client().redeem(code, commandId=retry)
    assert "Her phone" not in stores.dump(both[0].database)


def test_a_banned_players_code_is_refused_and_kept(server):
    alice = server.register()
    operate(server, "ban", alice.id)
    with refused("FORBIDDEN", "banned"):
        server.client().redeem(alice.recovery_code)

    operate(server, "unban", alice.id)

    assert server.client().redeem(alice.recovery_code).id == alice.id


def test_guesses_are_counted_across_processes_and_lapse(database):
    with ExitStack() as stack:
        servers = [
            stack.enter_context(Server(database, env={"LUDOLOG_NO_RATE_LIMIT": "0"})) for _ in range(2)
        ]
        code = servers[0].register().device_code()["code"]
        for guess in range(devices.MOST_WRONG_CODES):
            with refused("NOT_FOUND"):
                servers[guess % 2].client().redeem(f"{guess:010}")

        for server in servers:
            with refused("RATE_LIMITED", "try again in"):
                server.client().redeem(code)
        lapse = 1000 * devices.SECONDS_FOR_A_WRONG_CODE_TO_LAPSE
        stores.execute(database, f"UPDATE wrong_codes SET expires_at = expires_at - {lapse}")

        assert servers[1].client().redeem(code)


@pytest.mark.parametrize("name", ["", "\u3164", "x" * 41, "a\nb"], ids=ascii)
def test_an_unusable_device_name_is_refused_and_spends_no_code(any_server, name):
    code = any_server.register().device_code()["code"]

    with refused("INVALID_INPUT", "device's name"):
        any_server.client().redeem(code, name)

    assert any_server.client().redeem(code)


def test_a_spectator_has_no_devices(any_server):
    with pytest.raises(QueryFailed, match="UNAUTHENTICATED"):
        any_server.client().devices()
    with refused("UNAUTHENTICATED"):
        any_server.client().device_code()
