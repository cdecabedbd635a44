"""Commands about the API."""

import logging
import os
import socket
from contextlib import suppress
from functools import partial
from typing import Any

import click

from application.patience import RESTART_GRACE
from domain.match.commands import ABANDON_AFTER, DISPUTE_WINDOW
from domain.match.seating import LONGEST_WAIT
from ludolog._settings import Settings
from ludolog.cli.options import database_option, setting

_WAIT = click.IntRange(1, LONGEST_WAIT)


@click.command()
@database_option
@setting("--host", default="127.0.0.1", help="The address to listen on.")
@setting(
    "--port", default=8000, type=click.IntRange(0, 65535), help="The port to listen on; 0 takes a free one."
)
@setting(
    "--dispute-window",
    default=DISPUTE_WINDOW,
    type=_WAIT,
    metavar="SECONDS",
    help="Time to answer or rule on a dispute, and to dispute a finished match.",
)
@setting(
    "--abandon-after",
    default=ABANDON_AFTER,
    type=_WAIT,
    metavar="SECONDS",
    help="Without a clock, a seat times out after this long, and a match that never filled is voided.",
)
@setting(
    "--restart-grace",
    default=RESTART_GRACE,
    type=click.FloatRange(0, LONGEST_WAIT),
    metavar="SECONDS",
    help="No deadline fires this soon after start-up or a database outage.",
)
@setting(
    "--operator-token",
    metavar="TOKEN",
    help="Whoever sends this token may rule on any dispute and close any match.",
)
@setting(
    "--no-rate-limit",
    is_flag=True,
    help="Turn off the rates, for tests and benchmarks. Every other limit stays.",
)
def serve(**flags: Any) -> None:
    """Serve the GraphQL API at /graphql.

    The database is created, or migrated, first.
    """
    import uvicorn

    from api.app import create_app
    from api.limits import LARGEST_MESSAGE
    from ludolog._server import running
    from ludolog._store import open_store

    settings = Settings(**flags)
    host = settings.host
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s %(message)s")
    with _listening(host, settings.port) as listener, open_store(settings.database) as store:
        config = uvicorn.Config(
            create_app(partial(running, store, settings)),
            log_config=None,
            access_log=False,
            ws_max_size=LARGEST_MESSAGE,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=10,
        )
        shown_host = f"[{host}]" if ":" in host else host
        click.echo(f"Ludolog is serving on http://{shown_host}:{listener.getsockname()[1]}")
        with suppress(KeyboardInterrupt):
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
