"""Commands about the API."""

import os
import re
import signal
import socket
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from ipaddress import ip_network
from pathlib import Path
from typing import Any, NoReturn

import click

from application.accounts.identities import is_safe_address
from application.scheduling.deadline_policy import ABANDON_AFTER, DISPUTE_WINDOW, RESTART_GRACE
from domain.match.commands.terms import LONGEST_WAIT
from domain.table.faults import Interrupted
from infrastructure.evidence.key_files import BadFile, signing_key_in
from ludolog._runtime.games import installed_games
from ludolog._runtime.logs import start_logging
from ludolog._runtime.settings import Settings
from ludolog.cli.options import database_option, setting

_WAIT = click.IntRange(1, LONGEST_WAIT)
_ORIGIN = re.compile(r"\*|[a-z][a-z0-9+.-]*://([a-z0-9._-]+|\[[0-9a-f:]+\])(:\d+)?")
_DEFAULT_PORT = re.compile(r"(http://.*):80|(https://.*):443")
_SHORTEST_TOKEN = 8


def _listed(values: tuple[str, ...]) -> list[str]:
    return " ".join(values).replace(",", " ").split()


def _origins(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> tuple[str, ...]:
    """Each is put as a browser sends it: in lower case, with no final slash and no default port."""
    origins = []
    for given in _listed(values):
        origin = given.lower().removesuffix("/")
        if not _ORIGIN.fullmatch(origin):
            raise click.BadParameter(f"{given!r} is not an origin such as https://example.org, or *")
        padded = _DEFAULT_PORT.fullmatch(origin)
        origins.append(padded[1] or padded[2] if padded else origin)
    return tuple(origins)


def _networks(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> tuple[str, ...]:
    try:
        return tuple(str(ip_network(given)) for given in _listed(values))
    except ValueError as error:
        raise click.BadParameter(f"{error}; give addresses or networks, such as 10.0.0.0/8") from None


def _token(_: click.Context, __: click.Parameter, token: str | None) -> str | None:
    if token is not None and len(token) < _SHORTEST_TOKEN:
        raise click.BadParameter(f"it must have at least {_SHORTEST_TOKEN} characters")
    return token


def _issuer(_: click.Context, __: click.Parameter, issuer: str | None) -> str | None:
    if issuer is not None and not is_safe_address(issuer):
        raise click.BadParameter(f"{issuer!r} is not an https:// address, or an http:// one on loopback")
    return issuer


def _signing_key(_: click.Context, __: click.Parameter, path: Path | None) -> Path | None:
    """A file that is at fault is reported here once, and not by every worker."""
    try:
        if path is not None:
            signing_key_in(path)
    except BadFile as error:
        raise click.BadParameter(str(error)) from None
    return path


@click.command()
@database_option
@setting("--host", default="127.0.0.1", help="The address to listen on.")
@setting(
    "--port", default=8000, type=click.IntRange(0, 65535), help="The port to listen on; 0 takes a free one."
)
@setting("--workers", default=1, type=click.IntRange(1, 256), help="How many processes share the port.")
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
    callback=_token,
    help="Whoever sends this token may rule on any dispute and close any match.",
)
@setting(
    "--signing-key",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=_signing_key,
    metavar="FILE",
    help="Sign with the Ed25519 key in this PEM file, which is made if missing, and keep none in the database.",
)
@setting(
    "--oidc-issuer",
    metavar="URL",
    callback=_issuer,
    help="Take the JWTs of this OpenID Connect provider as tokens. It needs --oidc-audience.",
)
@setting(
    "--oidc-audience",
    multiple=True,
    metavar="AUDIENCE",
    help="The `aud` that those JWTs must have. Repeat it to allow several.",
)
@setting(
    "--registration",
    default="open",
    type=click.Choice(["open", "closed"], case_sensitive=False),
    help="Whether anyone may make an account with `register`.",
)
@setting(
    "--metrics-token",
    metavar="TOKEN",
    callback=_token,
    help="/metrics then answers only those who send this as a bearer token.",
)
@setting(
    "--metrics-port",
    type=click.IntRange(0, 65535),
    help="Serve /metrics on this port, and not on the main one; 0 takes a free one.",
)
@setting(
    "--allow-origin",
    multiple=True,
    metavar="ORIGIN",
    callback=_origins,
    help="Let pages from this origin call the API, or * for any. Repeat it, or separate with commas.",
)
@setting(
    "--trusted-proxies",
    multiple=True,
    metavar="NETWORKS",
    callback=_networks,
    help="Believe X-Forwarded-For only from these addresses or networks, separated by commas.",
)
@setting(
    "--log-level",
    default="info",
    type=click.Choice(["debug", "info", "warning", "error"], case_sensitive=False),
    help="The log is JSON lines on standard error; debug adds one for each request.",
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
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, _stop)  # A process that is serving has handlers of its own.
    settings = Settings(**flags)
    if bool(settings.oidc_issuer) != any(settings.oidc_audience):
        raise click.UsageError("--oidc-issuer and --oidc-audience go together: give both, or neither")
    start_logging(settings)
    with ExitStack() as stack:
        listeners = [stack.enter_context(_listening(settings.host, settings.port))]
        host = f"[{settings.host}]" if ":" in settings.host else settings.host
        announcement = f"Ludolog is serving on http://{host}:{listeners[0].getsockname()[1]}"
        if settings.metrics_port is not None:
            listeners.append(stack.enter_context(_listening(settings.host, settings.metrics_port)))
            settings = replace(settings, metrics_port=listeners[1].getsockname()[1])
            announcement += f"\nMetrics are at http://{host}:{settings.metrics_port}/metrics"
        announce = partial(click.echo, announcement)
        if settings.workers == 1:
            from ludolog._runtime.server_process import serve_on

            serve_on(settings, listeners, announce)
        else:
            from ludolog._runtime.store import open_store
            from ludolog._runtime.supervisor import supervise

            with open_store(settings.database):
                pass  # A database that is at fault is reported once, and not by every worker.
            supervise(settings, listeners, announce)


@click.command()
def schema() -> None:
    """Print the GraphQL schema, with a type for each fact of each installed game."""
    from api.schema import schema_for

    click.echo(schema_for(installed_games()).as_str())


class _Stop(Interrupted, SystemExit):
    """A signal may come while a game is loading, whose own `SystemExit` would stop nothing."""


def _stop(*_: object) -> NoReturn:
    raise _Stop(0)


def _listening(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
        )
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise click.ClickException(f"cannot listen on {host}:{port}: {cause}") from None
