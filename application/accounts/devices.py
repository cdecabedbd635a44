"""An account's devices, each with its own token, and the codes that link another. Every method blocks."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from typing import NamedTuple

from application import clock
from application.accounts.grants import Grant, grant_device, grant_recovery_code
from application.accounts.names import shown_name
from application.accounts.ports import AccountChanges, Accounts, CodeOwner, Device
from application.accounts.repeats import Repeatable
from application.accounts.sessions import Session, admitted, banned
from application.accounts.tokens import DEVICE_CODE_LENGTH, code_hash, new_code, new_token, token_hash
from domain.shared.messages import say
from domain.shared.refusal import Code, Refusal
from domain.shared.text import LONGEST_ID, check_text
from domain.shared.words import quoted

MOST_DEVICES = 20
MOST_DEVICE_CODES = 5
DEVICE_CODE_SECONDS = 600
MOST_WRONG_CODES = 10
SECONDS_FOR_A_WRONG_CODE_TO_LAPSE = 60


class DeviceCode(NamedTuple):
    code: str
    expires_at: int


class Devices:
    def __init__(self, accounts: Accounts, *, limits_guesses: bool = True) -> None:
        self._accounts = accounts
        self._limits_guesses = limits_guesses

    def of(self, player_id: str) -> list[Device]:
        return self._accounts.devices(player_id)

    def rotate_token(self, session: Session) -> Grant:
        """The old token works until the new one is used, so an answer that gets lost locks nobody out."""
        token = new_token()
        with self._changing_as(session) as (changes, device):
            changes.offer_token(device.id, token_hash(token))
        return Grant(session.player.id, token)

    def create_device_code(self, session: Session, command_id: str | None) -> DeviceCode:
        player, command = session.player.id, Repeatable(DeviceCode, command_id, session.token, "device code")
        with self._changing_as(session) as (changes, _):
            if earlier := command.earlier_answer(changes):
                return earlier
            if len(changes.devices(player)) >= MOST_DEVICES:
                problem = say("an account has at most {most} devices; remove one first", most=MOST_DEVICES)
                raise Refusal(problem, Code.RATE_LIMITED)
            made = DeviceCode(new_code(DEVICE_CODE_LENGTH), clock.now() + 1000 * DEVICE_CODE_SECONDS)
            changes.trim_device_codes(player, MOST_DEVICE_CODES - 1)
            changes.add_device_code(player, code_hash(made.code), made.expires_at)
            return command.keep(changes, made, player)

    def create_recovery_code(self, session: Session, command_id: str | None) -> str:
        player, command = session.player.id, Repeatable(str, command_id, session.token, "recovery code")
        with self._changing_as(session) as (changes, _):
            earlier = command.earlier_answer(changes)
            return earlier or command.keep(changes, grant_recovery_code(changes, player), player)

    def link(self, code: str, typed_name: str, address: str, command_id: str | None) -> Grant:
        """Takes a code of either kind. Wrong ones are counted against the address, in all processes together."""
        name = shown_name(typed_name, say("a device's name"))
        digest, guesser = code_hash(check_text(code.strip(), say("a code"), LONGEST_ID)), token_hash(address)
        command = Repeatable(Grant, command_id, None, "link", digest)
        with self._accounts.changing() as changes:
            if earlier := command.earlier_answer(changes):
                return earlier
            now = clock.now()
            lapse_at = self._after_another_guess(changes.guesses_lapse_at(guesser), now)
            if owner := changes.take_code(digest, now):
                grant = _linked(changes, owner, name)
                return command.keep(changes, grant, grant.player, grant.token)
            changes.forget_expired(now)
            changes.hold_guesses(guesser, lapse_at)
        raise Refusal("this code is wrong, used or expired", Code.NOT_FOUND)

    def remove(self, session: Session, device_id: str, command_id: str | None) -> None:
        """Unused device codes go too, since the device may have made some."""
        check_text(device_id, say("a device's id"), LONGEST_ID)
        player, command = session.player.id, Repeatable(bool, command_id, session.token, "remove", device_id)
        with self._changing_as(session) as (changes, _):
            if command.earlier_answer(changes):
                return
            ids = [device.id for device in changes.devices(player)]
            if device_id not in ids:
                raise Refusal(
                    say("you have no device with the id {id}", id=quoted(device_id)), Code.NOT_FOUND
                )
            if ids == [device_id] and not changes.has_recovery_code(player):
                raise Refusal("this is your only way in; make a recovery code first", Code.FORBIDDEN)
            changes.remove_device(device_id)
            changes.trim_device_codes(player, 0)
            command.keep(changes, True, player)

    @contextmanager
    def _changing_as(self, session: Session) -> Iterator[tuple[AccountChanges, Device]]:
        """The token is checked again. A session can outlive it by a moment, which would be enough to get another."""
        if session.device is None:
            # Otherwise a provider's token could be traded for one that the provider cannot revoke.
            raise Refusal("a player from the identity provider has no devices or codes", Code.FORBIDDEN)
        with self._accounts.changing() as changes:
            admitted(changes.owners([session.credential]).get(session.credential))
            yield changes, session.device

    def _after_another_guess(self, lapse_at: int, now: int) -> int:
        """When an address's wrong guesses will have lapsed, if this is one more. Raises if it may not guess now."""
        if not self._limits_guesses:
            return now
        lapse_at = max(lapse_at, now) + 1000 * SECONDS_FOR_A_WRONG_CODE_TO_LAPSE
        wait = ceil((lapse_at - now) / 1000) - MOST_WRONG_CODES * SECONDS_FOR_A_WRONG_CODE_TO_LAPSE
        if wait > 0:
            what = say("wrong codes from one address")
            raise Refusal(
                say("too many {what}; try again in {wait} seconds", what=what, wait=wait), Code.RATE_LIMITED
            )
        return lapse_at


def _linked(changes: AccountChanges, owner: CodeOwner, name: str) -> Grant:
    """A full account loses its idlest device, or else forgotten browsers could keep its owner out."""
    if owner.banned:
        raise banned()
    player = owner.player.id
    if len(devices := changes.devices(player)) >= MOST_DEVICES:
        changes.remove_device(min(devices, key=lambda device: device.last_used_at or 0).id)
    token = grant_device(changes, player, name)
    return Grant(player, token, grant_recovery_code(changes, player) if owner.is_recovery else None)
