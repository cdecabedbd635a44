"""Commands about the API."""

import logging
import os
import socket
from functools import partial

import click

from ludolog.cli.options import database_option, setting


@click.command()
@database_option
@setting("--host", default="127.0.0.1", help="The address to listen on.")
@setting(
    "--port", default=8000, type=click.IntRange(0, 65535), help="The port to listen on; 0 takes a free one."
)
def serve(database: str, host: str, port: int) -> None:
    """Serve the GraphQL API at /graphql.

    The database is created, or migrated, first.
    """
    import uvicorn

    from api.app import create_app
    from ludolog._server import running
    from ludolog._store import open_store

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s %(message)s")
    with _listening(host, port) as listener, open_store(database) as store:
        config = uvicorn.Config(
            create_app(partial(running, store)),
            log_config=None,
            access_log=False,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=10,
        )
        shown_host = f"[{host}]" if ":" in host else host
        click.echo(f"Ludolog is serving on http://{shown_host}:{listener.getsockname()[1]}")
        uvicorn.Server(config).run([listener])


@click.command()
def schema() -> None:
    """Print the GraphQL schema."""
    from api.schema import schema

    click.echo(schema.as_str())


def _listening(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
        )
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise click.ClickException(f"cannot listen on {host}:{port}: {cause}") from None
