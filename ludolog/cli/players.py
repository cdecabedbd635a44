"""`ludolog players`. When a command returns, no running server takes a token that it has ended."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import click

from application.accounts.grants import FIRST_DEVICE, grant_device, grant_recovery_code
from application.accounts.names import ERASED_NAME, name_key
from application.accounts.ports import AccountChanges, Player
from application.accounts.sessions import TRUST_SECONDS
from domain.shared.refusal import Code, Refusal, invalid
from domain.shared.text import LONGEST_ID, check_text
from domain.shared.words import quoted
from ludolog.cli.options import database_option

_name = click.argument("name")


@click.group()
def players() -> None:
    """Add players, ban them, erase them, or let them back in. NAME may also be a player's id."""


@contextmanager
def _account(database: str, name: str) -> Iterator[tuple[AccountChanges, Player]]:
    from ludolog._runtime.store import open_store

    name = check_text(name.strip(), "a name", LONGEST_ID)
    with open_store(database, create=False) as store:
        by_id = next((Player(*found) for found in store.accounts.names([name]).items()), None)
        player = store.accounts.with_name(name_key(name)) or by_id
        if player is None:
            raise Refusal(f"there is no player {quoted(name)}", Code.NOT_FOUND)
        if by_id is not None and by_id != player:
            problem = f"{name} is the id of {quoted(by_id.name)}, and the name of player {player.id}"
            raise invalid(f"{problem}; give one of those instead")
        with store.accounts.changing() as changes:
            yield changes, player


def _require_own_account(changes: AccountChanges, player: Player) -> None:
    if not changes.has_account(player.id):
        raise Refusal(f"{player.id} was erased or imported, and has no account", Code.NOT_FOUND)
    if changes.has_outside_identity(player.id):
        problem = (
            f"{quoted(player.name)} signs in with the identity provider, and can have no token or code here"
        )
        raise Refusal(problem, Code.FORBIDDEN)


def _report_revocation(line: str) -> None:
    """It is printed first, so that an interruption cannot lose a new token."""
    click.echo(line)
    time.sleep(TRUST_SECONDS)


@players.command()
@_name
@database_option
def add(name: str, database: str) -> None:
    """Make an account, even while registration is closed, and print its token."""
    from application.accounts.registration import Registration
    from ludolog._runtime.store import open_store

    with open_store(database, create=False) as store:
        click.echo(Registration(store.accounts).add(name).token)


@players.command()
@_name
@database_option
def ban(name: str, database: str) -> None:
    """Refuse the player's tokens and codes, and close their sockets. Their matches go on without them."""
    with _account(database, name) as (changes, player):
        changes.set_banned(player.id, True)
    _report_revocation(f"Banned {player.name}.")


@players.command()
@_name
@database_option
def unban(name: str, database: str) -> None:
    """Let the player's tokens and codes work again."""
    with _account(database, name) as (changes, player):
        changes.set_banned(player.id, False)
    click.echo(f"Unbanned {player.name}.")


@players.command()
@_name
@database_option
def erase(name: str, database: str) -> None:
    """Forget the player's name, devices and codes for good. Their matches stay, and still verify."""
    with _account(database, name) as (changes, player):
        changes.erase(player.id, ERASED_NAME)
    _report_revocation(f"Erased player {player.id}.")


@players.command()
@_name
@database_option
def reset_token(name: str, database: str) -> None:
    """Print a new token for the player. Every device and code that they had stops working."""
    with _account(database, name) as (changes, player):
        _require_own_account(changes, player)
        changes.revoke_all(player.id)
        token = grant_device(changes, player.id, FIRST_DEVICE)
    _report_revocation(token)


@players.command()
@_name
@database_option
def recovery_code(name: str, database: str) -> None:
    """Print a new recovery code, with which the player can sign in to the console. It replaces their last."""
    with _account(database, name) as (changes, player):
        _require_own_account(changes, player)
        code = grant_recovery_code(changes, player.id)
    click.echo(code)
