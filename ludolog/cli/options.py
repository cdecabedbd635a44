"""Options and output that several commands share."""

import json
import sys
from collections.abc import Callable
from typing import Any, TypeVar

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

F = TypeVar("F", bound=Callable[..., Any])


def setting(flag: str, **details: Any) -> Callable[[F], F]:
    """A flag that may also be given as a LUDOLOG_* variable."""
    variable = "LUDOLOG_" + flag.removeprefix("--").replace("-", "_").upper()
    return click.option(flag, envvar=variable, show_envvar=True, **details)


def database_option(command: F) -> F:
    details = "A SQLite file's path, or a postgresql:// URL."
    return setting("--database", default="ludolog.db", metavar="PATH|URL", help=details)(command)


def read_json(_: click.Context, parameter: click.Parameter, text: str | None) -> Any:
    try:
        return None if text is None else json.loads(text)
    except (ValueError, RecursionError) as error:
        raise click.ClickException(f"{parameter.opts[0]} is not valid JSON: {error}") from None


def progress_bar() -> Progress:
    """On standard error, and only if that is a terminal."""
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    return Progress(*columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
