"""Accounts put straight into a store."""

from application.accounts.grants import FIRST_DEVICE, grant_device
from application.accounts.names import NewName
from application.accounts.ports import Accounts, Player


def add_player(accounts: Accounts, player: Player) -> str:
    """With an id of the caller's choice. Gives the token."""
    with accounts.changing() as changes:
        changes.add(player.id, NewName.of(player.name))
        return grant_device(changes, player.id, FIRST_DEVICE)
