"""Accounts: making one, and its devices and codes."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar, TypeVarTuple, cast

import strawberry
from strawberry import ID

from api.context import Info
from api.qr_codes import qr_picture
from api.schema.fields import DateTime, field, resolved
from api.schema.players import Player
from api.schema.results import Done, DoneResult, Refused, mutation
from application import clock, threads
from application.accounts.grants import Grant
from application.computing import compute

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


@strawberry.type(description="An account, and a token for one of its devices.")
class Registered:
    player: Player = field("The account.")
    token: str = field("Shown only this once: the server keeps its hash.")
    recovery_code: str | None = field(
        "Gets the account back through `linkDevice`. "
        "Shown only this once: for a new account, and in place of one just used."
    )


@strawberry.type(description="A holder of one of an account's tokens.")
class Device:
    id: ID = field("For `removeDevice`.")
    name: str = field("As its owner typed it. Show it as text, never as markup.")
    last_used_at: DateTime | None = field("When it last sent its token, to within five minutes.")
    current: bool = field("Whether it is the caller.")


@strawberry.type(description="Lets one more device into an account, once.")
class DeviceCode:
    code: str = field("For `linkDevice`, where case, spaces and dashes do not matter.")
    expires_at: DateTime = field("Ten minutes after it was made.")
    link: str = field("The page of this server's console that takes the code.")

    @resolved(str, "`link` as a QR picture: a `data:` URL of an SVG image.")
    async def qr_code(self) -> str:
        return await compute(threads.READING, qr_picture, self.link)


@strawberry.type(description="Gets an account back when no device is left.")
class RecoveryCode:
    recovery_code: str = field("For `linkDevice`. It works once and never expires. Shown only this once.")


RegisterResult = Annotated[
    Registered | Refused, strawberry.union("RegisterResult", description="A token, or why not.")
]
DeviceCodeResult = Annotated[
    DeviceCode | Refused, strawberry.union("DeviceCodeResult", description="A device code, or why not.")
]
RecoveryCodeResult = Annotated[
    RecoveryCode | Refused, strawberry.union("RecoveryCodeResult", description="A recovery code, or why not.")
]

_SECRET_ID = (
    "To retry safely, send a `commandId` of at least 16 random characters, and keep it as secret as a token."
)


async def _change(info: Info, call: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    info.context.services.admission.charge_account_change(info.context.address)
    return await threads.ACCOUNTS.run(call, *arguments)


def _registered(grant: Grant) -> Registered:
    return Registered(player=cast(Any, grant.player), token=grant.token, recovery_code=grant.recovery_code)


@strawberry.type
class AccountQueries:
    @resolved(bool, "Whether `register` is on.")
    @staticmethod
    def registration_open(info: Info) -> object:
        return info.context.services.registration.is_open

    @resolved(list[Device], "The caller's devices, oldest first.")
    @staticmethod
    async def my_devices(info: Info) -> object:
        session = info.context.signed_in()
        own = session.device and session.device.id
        return [
            Device(
                id=ID(each.id),
                name=each.name,
                last_used_at=cast(DateTime | None, clock.now() if each.id == own else each.last_used_at),
                current=each.id == own,
            )
            for each in await threads.READING.run(info.context.services.devices.of, session.player.id)
        ]


@strawberry.type
class AccountMutations:
    @mutation(
        f"Makes an account, and its first device. No name may look like another. {_SECRET_ID}", RegisterResult
    )
    async def register(
        self, info: Info, name: str, device_name: str | None = None, command_id: ID | None = None
    ) -> Registered:
        register = info.context.services.registration.register
        return _registered(await _change(info, register, name, device_name, command_id))

    @mutation(
        "Gives this device a new token. From its first use the old one stops working, on open sockets too.",
        RegisterResult,
    )
    async def rotate_token(self, info: Info) -> Registered:
        context = info.context
        return _registered(
            await threads.ACCOUNTS.run(context.services.devices.rotate_token, context.signed_in())
        )

    @mutation("Makes a short code with which another device can join the caller's account.", DeviceCodeResult)
    async def create_device_code(self, info: Info, command_id: ID | None = None) -> DeviceCode:
        context = info.context
        made = await _change(
            info, context.services.devices.create_device_code, context.signed_in(), command_id
        )
        link = f"{context.site()}/#/link/{made.code}"
        return DeviceCode(code=made.code, expires_at=DateTime(made.expires_at), link=link)

    @mutation("Replaces the caller's recovery code, or makes their first.", RecoveryCodeResult)
    async def create_recovery_code(self, info: Info, command_id: ID | None = None) -> RecoveryCode:
        create = info.context.services.devices.create_recovery_code
        return RecoveryCode(recovery_code=await _change(info, create, info.context.signed_in(), command_id))

    @mutation(
        "Trades a device code or a recovery code for a token, and needs none. `name` is the new device's. "
        + _SECRET_ID,
        RegisterResult,
    )
    async def link_device(self, info: Info, code: str, name: str, command_id: ID | None = None) -> Registered:
        link = info.context.services.devices.link
        return _registered(await _change(info, link, code, name, info.context.address, command_id))

    @mutation(
        "Ends a device's token and closes its sockets, within a second. Unused device codes end too.",
        DoneResult,
    )
    async def remove_device(self, info: Info, id: ID, command_id: ID | None = None) -> Done:
        services = info.context.services
        await _change(info, services.devices.remove, info.context.signed_in(), id, command_id)
        services.sessions.recheck()
        return Done(ok=True)
