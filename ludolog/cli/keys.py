"""`ludolog keys`: the keys with which a server signs receipts and records."""

import json

import click

from application.evidence.keyring import SECONDS_BETWEEN_LOOKS, key_set
from domain.shared.jws import PrivateKey
from ludolog.cli.options import database_option


@click.group()
def keys() -> None:
    """Show or replace the key that signs receipts and records."""


@keys.command()
@database_option
def show(database: str) -> None:
    """Print every public key, oldest first, as a JWK Set for `verify --key`."""
    from ludolog._runtime.store import open_store

    with open_store(database, create=False) as store:
        click.echo(json.dumps(key_set(store.keys.keys().published), indent=2))


@keys.command()
@database_option
def rotate(database: str) -> None:
    """Make a new key, and forget the old one's secret. Its public half stays published."""
    from ludolog._runtime.store import open_store

    with open_store(database, create=False) as store:
        stored = store.keys.keys()
        if stored.published and stored.in_use is None:
            raise click.ClickException(
                "this store's key is kept in a file; restart the servers with another --signing-key instead"
            )
        store.keys.retire(successor := PrivateKey.generate())
    click.echo(
        f"Running servers will sign with the key {successor.public.id} within {SECONDS_BETWEEN_LOOKS} seconds."
    )
