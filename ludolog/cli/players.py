"""`ludolog players`. Running servers follow each change within half a second, on open sockets too."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from application.accounts.names import ERASED_NAME, name_key
from application.accounts.ports import Accounts, Player
from application.accounts.tokens import new_token, token_hash
from domain.shared.refusal import Code, Refusal, invalid
from domain.shared.text import LONGEST_ID, check_text
from domain.shared.words import quoted
from ludolog.cli.options import database_option

_name = click.argument("name")


@click.group()
def players() -> None:
    """Ban players, erase them, or give them a new token. NAME may also be a player's id."""


@contextmanager
def _account(database: str, name: str) -> Iterator[tuple[Accounts, Player]]:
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
        yield store.accounts, player


@players.command()
@_name
@database_option
def ban(name: str, database: str) -> None:
    """Refuse the player's token, and close their sockets. Their matches go on without them."""
    with _account(database, name) as (accounts, player):
        accounts.set_banned(player.id, True)
    click.echo(f"Banned {player.name}.")


@players.command()
@_name
@database_option
def unban(name: str, database: str) -> None:
    """Let the player's token work again."""
    with _account(database, name) as (accounts, player):
        accounts.set_banned(player.id, False)
    click.echo(f"Unbanned {player.name}.")


@players.command()
@_name
@database_option
def erase(name: str, database: str) -> None:
    """Forget the player's name and token for good. Their matches stay, and still verify."""
    with _account(database, name) as (accounts, player):
        accounts.erase(player.id, ERASED_NAME)
    click.echo(f"Erased player {player.id}.")


@players.command()
@_name
@database_option
def reset_token(name: str, database: str) -> None:
    """Print a new token for the player. The old one stops working at once."""
    token = new_token()
    with _account(database, name) as (accounts, player):
        if not accounts.reset_token(player.id, token_hash(token)):
            raise Refusal(f"{player.id} was erased or imported, and has no account", Code.NOT_FOUND)
    click.echo(token)
