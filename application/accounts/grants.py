"""Handing out the secrets that let someone into an account."""

from typing import NamedTuple

from application import clock
from application.accounts.ports import AccountChanges
from application.accounts.tokens import RECOVERY_CODE_LENGTH, code_hash, new_code, new_token, token_hash

FIRST_DEVICE = "First device"


class Grant(NamedTuple):
    player: str
    token: str
    recovery_code: str | None = None


def grant_device(changes: AccountChanges, player_id: str, name: str) -> str:
    """Gives the new device's token."""
    token = new_token()
    changes.add_device(player_id, name, token_hash(token), clock.now())
    return token


def grant_recovery_code(changes: AccountChanges, player_id: str) -> str:
    """It replaces the one before."""
    code = new_code(RECOVERY_CODE_LENGTH)
    changes.set_recovery_code(player_id, code_hash(code))
    return code
