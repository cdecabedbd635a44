"""`ludolog export`."""

import os
import secrets
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import click

from application.store.errors import Damaged
from domain.match.commands import Origin
from domain.shared.words import counted
from ludolog._runtime.games import installed_games
from ludolog.cli.options import ORIGIN, database_option, progress_bar
from projections.export.formats import FORMATS, writer_for
from projections.export.selection import Selection, sealed_matches
from projections.export.tables import TABLES, Row

_STDOUT = "-"


@click.command()
@click.argument("table_name", type=click.Choice(list(TABLES), case_sensitive=False))
@database_option
@click.option(
    "--format",
    "format_name",
    type=click.Choice(FORMATS, case_sensitive=False),
    help="[default: by the output's extension, or else jsonl]",
)
@click.option(
    "--output", "-o", default=_STDOUT, metavar="FILE", help="The file to write; - is standard output."
)
@click.option("--game", help="Only matches of this game.")
@click.option("--origin", type=ORIGIN, help="Only matches of this origin.")
@click.option("--label", help="Only matches with this label.")
@click.option(
    "--after",
    default=0,
    type=click.IntRange(0),
    metavar="POSITION",
    help="Only matches sealed after this sealed_position.",
)
@click.option("--include-private", is_flag=True, help="Add the private matches that are sealed.")
def export(
    table_name: str,
    database: str,
    format_name: str | None,
    output: str,
    game: str | None,
    origin: Origin | None,
    label: str | None,
    after: int,
    include_private: bool,
) -> None:
    """Write one table of the sealed matches, in the order of sealing.

    Void matches are included, with the end_reason "void". The file appears only once it is whole.

    \b
    Example:
      ludolog export seats --game duel --format csv --output seats.csv
    """
    from ludolog._runtime.store import open_store

    table, write = TABLES[table_name], writer_for(format_name or _format_of(output))
    game = None if game is None else installed_games().game(game).id
    wanted = Selection(game, origin, label and label.strip(), after, include_private)
    matches, written, last = 0, 0, after

    def rows() -> Iterator[Row]:
        nonlocal matches, written, last
        end = store.log.last_position()
        task = bar.add_task("Exporting", total=end)
        for sealed in sealed_matches(store.matches, wanted, end, _warn_of):
            own = list(table.rows(sealed))
            yield from own
            matches, written, last = matches + 1, written + len(own), sealed.position
            bar.update(task, completed=last)

    with open_store(database, create=False) as store:
        _check_apart(output, database)
        with _destination(output) as file, progress_bar() as bar:
            write(table.columns, rows(), file)
    click.echo(
        f"Exported {counted(written, 'row')} from {counted(matches, 'match', 'matches')}. "
        f"Resume with --after {last}",
        err=True,
    )


def _warn_of(damage: Damaged) -> None:
    click.echo(f"Left out {damage.subject}, which is damaged at version {damage.version}.", err=True)


def _format_of(output: str) -> str:
    extension = Path(output).suffix.removeprefix(".").lower()
    return extension if extension in FORMATS else "jsonl"


def _check_apart(output: str, database: str) -> None:
    stored = os.path.realpath(os.path.expanduser(database))  # noqa: PTH111 (it may be a URL)
    if os.path.realpath(output) in (stored, f"{stored}-wal", f"{stored}-shm"):
        raise click.ClickException("--output names the database itself")


@contextmanager
def _destination(output: str) -> Iterator[BinaryIO]:
    path = Path(output)
    try:
        if output == _STDOUT:
            yield (stdout := sys.stdout.buffer)
            stdout.flush()
        elif path.exists() and not path.is_file():
            # A pipe or a device must be written to, not replaced.
            with path.open("wb") as file:
                yield file
        else:
            with _whole_or_absent(path.resolve()) as file:
                yield file
    except BrokenPipeError:
        raise  # click ends quietly on this, as `export | head` expects
    except OSError as error:
        name = "standard output" if output == _STDOUT else click.format_filename(output)
        raise click.ClickException(f"cannot write {name}: {error.strerror or error}") from None


@contextmanager
def _whole_or_absent(path: Path) -> Iterator[BinaryIO]:
    draft = path.with_name(f".ludolog-{secrets.token_hex(8)}.part")
    on_terminate = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with draft.open("xb") as file:
            if path.exists():
                draft.chmod(path.stat().st_mode)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
        signal.signal(signal.SIGTERM, on_terminate)
