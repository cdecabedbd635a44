"""Commands that look after the database."""

from contextlib import closing

import click

from ludolog.cli.options import database_option


@click.command()
@database_option
@click.option("--check", is_flag=True, help="Change nothing; exit with 1 if a migration is needed.")
def migrate(database: str, check: bool) -> None:
    """Bring the database's schema up to date.

    `serve` does this too. A schema from a newer Ludolog is refused.
    """
    from infrastructure.migrations import SCHEMA_VERSION, schema_version
    from ludolog._runtime.store import Store, connect

    with closing(connect(database)) as connected:
        found = schema_version(connected) if check else Store(connected).schema_found
    if found == SCHEMA_VERSION:
        click.echo(f"{connected.name} is up to date, at schema version {found}.")
    elif check:
        raise click.ClickException(
            f"{connected.name} needs migrating from schema version {found} to {SCHEMA_VERSION}"
        )
    else:
        click.echo(f"Migrated {connected.name} from schema version {found} to {SCHEMA_VERSION}.")
