"""`ludolog standings`."""

from collections.abc import Mapping, Sequence

import click

from domain.match.match import Match
from domain.tournament.recounting import recount
from domain.tournament.standings import Standing
from ludolog._runtime.records import verified
from ludolog.cli.destinations import STDOUT, destination
from ludolog.cli.findings import Findings, source_of
from ludolog.cli.options import database_option, print_table

_Counted = tuple[Sequence[Standing], Mapping[str, str]]


@click.command()
@click.argument("files", nargs=-1, metavar="[RECORD]...")
@click.option(
    "--tournament", metavar="ID", help="Read this tournament from the store, in the place of records."
)
@database_option
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, as the server gives it.")
def standings(files: Sequence[str], tournament: str | None, database: str, as_csv: bool) -> None:
    """Verify the records of a tournament's matches, and count its standings from them alone."""
    from projections.export.standings import standings_csv

    if bool(files) == (tournament is not None):
        raise click.UsageError("give either the records of a tournament's matches, or --tournament")
    rows, names = _from_records(files) if tournament is None else _from_the_store(tournament, database)
    if as_csv:
        with destination(STDOUT) as file:
            file.write(standings_csv(rows, names))
    else:
        cells = (
            (
                f"{row.place}. {names[row.player]}",
                f"{float(row.points):.4g}",
                f"{float(row.tie_break):.4g}",
                row.played,
                row.byes,
            )
            for row in rows
        )
        print_table(("player", "points", "tie-break", "played", "byes"), cells)


def _from_records(files: Sequence[str]) -> _Counted:
    findings = Findings()
    matches: list[Match] = []
    names: dict[str, str] = {}
    for file in files:
        with findings.about(file):
            record = verified(source_of(file))
            matches.append(record.applied[-1].after)
            names |= record.players
    findings.exit_on_fault()
    rows, missing = recount(matches)
    for number, table in missing:
        lacking = f"round {number}" if table is None else f"table {table} of round {number}"
        click.echo(f"Warning: no record of {lacking} was given, so it is not counted.", err=True)
    return rows, names


def _from_the_store(tournament_id: str, database: str) -> _Counted:
    from application.accounts.names import UNKNOWN_NAME
    from application.tournaments.decider import no_such_tournament, tournament_id_from
    from ludolog._runtime.store import open_store

    with open_store(database, create=False) as store:
        if (found := store.tournaments.get(tournament_id_from(tournament_id))) is None:
            raise no_such_tournament(tournament_id)
        return found.standings, dict.fromkeys(found.entrants, UNKNOWN_NAME) | store.accounts.names(
            found.entrants
        )
