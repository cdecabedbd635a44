"""Options and output that several commands share."""

import json
import sys
from collections.abc import Callable, Iterable, Sequence
from importlib.metadata import EntryPoint
from typing import Any, TypeVar

import click
from rich import box
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Column, Table

from domain.match.commands import Origin
from domain.shared.languages import Language
from domain.table.faults import GameFault
from domain.table.game import Game, under_rules
from ludolog._runtime.games import GROUP, installed_games, load_game

F = TypeVar("F", bound=Callable[..., Any])

INTERRUPTED = 130
"""The exit status after Ctrl-C."""
RATE_HEADINGS = ("played", "won", "win rate", "95% interval")
ORIGIN = click.Choice(Origin, case_sensitive=False)


def setting(flag: str, **details: Any) -> Callable[[F], F]:
    """A flag that may also be given as a LUDOLOG_* variable."""
    variable = "LUDOLOG_" + flag.removeprefix("--").replace("-", "_").upper()
    return click.option(flag, envvar=variable, show_envvar=True, **details)


def database_option(command: F) -> F:
    details = "A SQLite file's path, or a postgresql:// URL."
    return setting("--database", default="ludolog.db", metavar="PATH|URL", help=details)(command)


def language_option(command: F) -> F:
    return click.option(
        "--lang",
        "language",
        type=click.Choice([language.value for language in Language], case_sensitive=False),
        default=Language.ENGLISH.value,
        callback=lambda _context, _parameter, tag: Language(tag),
        help="English or French.",
    )(command)


def bots_option(purpose: str) -> Callable[[F], F]:
    def in_reach(_context: click.Context, _parameter: click.Parameter, names: Sequence[str]) -> Sequence[str]:
        if any(":" in name for name in names):
            sys.path.insert(0, "")
        return names

    details = f"random, basic, strong or module:function. {purpose}  [default: basic]"
    return click.option("--bot", "bots", multiple=True, callback=in_reach, metavar="BOT", help=details)


def table_options(command: F) -> F:
    """How games that bots play are set up, and how many processes play them."""
    options: tuple[Callable[[F], F], ...] = (
        rules_version_option,
        click.option("--seats", type=int, help="Seats in each match.  [default: the game's fewest]"),
        click.option("--options", callback=read_json, metavar="JSON", help="The game's options."),
        click.option(
            "--seat-options",
            callback=read_json,
            metavar="JSON_LIST",
            help="Each seat's options, in seat order.",
        ),
        click.option(
            "--jobs",
            type=click.IntRange(1),
            help="How many processes play. The matches are the same whatever their number.  [default: all cores]",
        ),
    )
    for option in reversed(options):
        command = option(command)
    return command


def rules_version_option(command: F) -> F:
    details = "An earlier version of the game's rules.  [default: the latest]"
    return click.option("--rules-version", type=int, help=details)(command)


def named_game(name: str, rules_version: int | None = None) -> Game[Any]:
    """An installed game's id, or module:Class."""
    if ":" not in name:
        return installed_games().game(name, rules_version)
    sys.path.insert(0, "")
    try:
        return under_rules(load_game(EntryPoint(name, name, GROUP))(), rules_version)
    except (GameFault, ValueError) as fault:
        raise click.ClickException(f"{name} cannot be loaded: {fault}") from None


def read_json(_: click.Context, parameter: click.Parameter, text: str | None) -> Any:
    try:
        return None if text is None else json.loads(text)
    except (ValueError, RecursionError) as error:
        raise click.ClickException(f"{parameter.opts[0]} is not valid JSON: {error}") from None


def progress_bar() -> Progress:
    """On standard error, and only if that is a terminal."""
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    return Progress(*columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """The first column is text and the rest are figures. A table with no rows is left out."""
    columns = (
        Column(text, justify="right" if index else "left", overflow="fold")
        for index, text in enumerate(headings)
    )
    table = Table(*columns, box=box.SIMPLE_HEAD)
    for row in rows:
        table.add_row(*map(str, row))
    if table.rows:
        Console(markup=False, highlight=False, emoji=False).print(table)


def rate_cells(played: int, won: int, low: float, high: float) -> tuple[object, ...]:
    """Under `RATE_HEADINGS`."""
    return played, won, f"{won / played:.1%}", f"{low:.1%} to {high:.1%}"
