"""`ludolog export`."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import click

from application.feed.events import EventFilter
from application.matches.repository import MatchRepository
from application.store.errors import Damaged
from domain.match.commands import Origin
from domain.match.entries import Kind
from domain.shared.words import counted, quoted
from ludolog._runtime.collector import collect_garbage_less_often
from ludolog._runtime.games import installed_games
from ludolog.cli.destinations import STDOUT, check_apart, destination
from ludolog.cli.options import ORIGIN, database_option, progress_bar
from projections.export.formats import FORMATS, Writer, writer_for
from projections.export.selection import Selection, sealed_matches
from projections.export.tables import TABLES, ExportTable, Row

_EVENTS = "events"


@click.command()
@click.argument("table_name", type=click.Choice([*TABLES, _EVENTS], case_sensitive=False))
@database_option
@click.option(
    "--format",
    "format_name",
    type=click.Choice(FORMATS, case_sensitive=False),
    help="[default: by the output's extension, or else jsonl]",
)
@click.option(
    "--output", "-o", default=STDOUT, metavar="FILE", help="The file to write; - is standard output."
)
@click.option("--game", help="Only matches of this game.")
@click.option("--origin", type=ORIGIN, help="Only matches of this origin.")
@click.option("--label", help="Only matches with this label.")
@click.option(
    "--after",
    default="0",
    metavar="POSITION",
    help="Go on from where an export ended. For events, also: now.",
)
@click.option(
    "--include-private", is_flag=True, help="Add the private matches that are sealed. Not for events."
)
@click.option(
    "--kind",
    "kinds",
    multiple=True,
    type=click.Choice(Kind, case_sensitive=False),
    metavar="KIND",
    help="For events: only entries of this kind, such as moved. It may be repeated.",
)
@click.option("--follow", is_flag=True, help="For events: wait for new ones, and add to --output.")
def export(
    table_name: str,
    database: str,
    format_name: str | None,
    output: str,
    game: str | None,
    origin: Origin | None,
    label: str | None,
    after: str,
    include_private: bool,
    kinds: Sequence[Kind],
    follow: bool,
) -> None:
    """Write one table of the sealed matches, in the order of sealing; or the events of all public matches.

    Void matches are included, with the end_reason "void". A file appears only once it is whole, but with
    --follow it is continued from its last whole line.

    \b
    Examples:
      ludolog export seats --game duel --format csv --output seats.csv
      ludolog export events --follow --output events.jsonl
    """
    from ludolog._runtime.store import open_store

    format_name = format_name or _format_of(output)
    if table_name == _EVENTS and (include_private or format_name != "jsonl"):
        raise click.UsageError("events are only of public matches, and only in the format jsonl")
    if table_name != _EVENTS and (kinds or follow):
        raise click.UsageError("--kind and --follow are only for events")
    write = writer_for(format_name)
    game, label = None if game is None else installed_games().game(game).id, label and label.strip()
    position = 0 if table_name == _EVENTS else _sealed_position(after)
    with open_store(database, create=False) as store:
        check_apart(output, database)
        collect_garbage_less_often()
        if table_name == _EVENTS:
            wanted = EventFilter(game, origin, label, frozenset(kinds) or None)
            _export_events(store.matches, database, wanted, after, output, follow=follow)
        else:
            selection = Selection(game, origin, label, position, include_private)
            _export_table(store.matches, TABLES[table_name], selection, write, output)


def _export_table(
    matches: MatchRepository, table: ExportTable, wanted: Selection, write: Writer, output: str
) -> None:
    exported, written, last = 0, 0, wanted.after

    def rows() -> Iterator[Row]:
        nonlocal exported, written, last
        end = matches.log.last_position()
        task = bar.add_task("Exporting", total=end)
        for sealed in sealed_matches(matches, wanted, end, _warn_of):
            own = list(table.rows(sealed))
            yield from own
            exported, written, last = exported + 1, written + len(own), sealed.position
            bar.update(task, completed=last)

    with destination(output) as file, progress_bar() as bar:
        write(table.columns, rows(), file)
    _report(f"{counted(written, 'row')} from {counted(exported, 'match', 'matches')}", last)


def _export_events(
    matches: MatchRepository, database: str, wanted: EventFilter, after: str, output: str, *, follow: bool
) -> None:
    from ludolog._runtime.feed_lines import FeedLines
    from ludolog.cli.event_export import EventExport

    events = EventExport(FeedLines(matches, database, wanted), after, _warn_once)
    with destination(output, events.continue_in if follow else None) as file:
        (events.follow if follow else events.catch_up)(file)
    _report(counted(events.written, "event"), events.cursor)


def _report(exported: str, position: object) -> None:
    click.echo(f"Exported {exported}. Resume with --after {position}", err=True)


def _sealed_position(after: str) -> int:
    try:
        if (position := int(after)) >= 0:
            return position
    except ValueError:
        pass
    raise click.BadParameter(f"{quoted(after)} is not a sealed_position", param_hint="--after")


def _warn_of(damage: Damaged) -> None:
    _warn_once(f"{damage.subject}, which is damaged at version {damage.version}")


@cache
def _warn_once(damaged: str) -> None:
    click.echo(f"Left out {damaged}.", err=True)


def _format_of(output: str) -> str:
    extension = Path(output).suffix.removeprefix(".").lower()
    return extension if extension in FORMATS else "jsonl"
