"""Replaying, reviewing and importing records. None of it needs a server."""

import sys
from collections.abc import Sequence

import click
import msgspec

from application.records.importing import store_records
from application.records.narrating import Narrator
from application.reviews.telling import told
from domain.shared.languages import Language
from domain.shared.words import counted
from ludolog._runtime.games import installed_games
from ludolog._runtime.records import read_record, verified
from ludolog.cli.findings import Findings, source_of
from ludolog.cli.options import database_option, language_option


@click.command()
@click.argument("file")
@click.option("--seat", type=int, help="Show what this seat saw.  [default: a spectator]")
@click.option("--open", "open_cards", is_flag=True, help="Show every card.")
@click.option("--to", type=int, metavar="VERSION", help="Stop at this version.  [default: the last]")
@language_option
def replay(file: str, seat: int | None, open_cards: bool, to: int | None, language: Language) -> None:
    """Verify a record, then print it move by move, and the table where it stops."""
    findings = Findings()
    with findings.about(file):
        record = read_record(source_of(file))
    findings.exit_on_fault()
    try:
        last = record.view(to, seat, open=open_cards)
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    narrator = Narrator(installed_games().game(record.game, record.rules_version), record.players, language)
    click.echo(narrator.title(record.match_id))
    for entry in record.log(seat, open=open_cards, language=language):
        if entry.version <= last.version:
            click.echo("\n".join(narrator.entry(entry)))
    click.echo("\n".join(["", *narrator.table(last)]))


@click.command()
@click.argument("file")
@click.option("--json", "as_json", is_flag=True, help="Print one object, with the whole curve.")
@language_option
def review(file: str, as_json: bool, language: Language) -> None:
    """Verify a record, then print each seat's chance to win and the turning points, as a bot estimates them."""
    findings = Findings(as_json=as_json)
    with findings.about(file):
        record = read_record(source_of(file))
    findings.exit_on_fault()
    if sys.stderr.isatty():
        click.echo("Reviewing. This can take a minute.", err=True)
    try:
        found = record.review()
    except Exception as error:
        raise click.ClickException(
            str(error) if type(error) is ValueError else f"the game fails: {error!r}"
        ) from None
    if as_json:
        click.echo(msgspec.json.encode(found))
        return
    game = installed_games().game(record.game, record.rules_version)
    click.echo("\n".join(told(found, record, game, record.players, language)))


@click.command("import")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@database_option
def import_records(files: Sequence[str], database: str) -> None:
    """Verify records, then store them with the origin IMPORTED.

    If any fails, nothing is stored. A match that is already there is left as it is.
    """
    from ludolog._runtime.store import open_store

    findings, records = Findings(), []
    for file in files:
        with findings.about(file):
            records.append(verified(source_of(file), importing=True))
    findings.exit_on_fault()
    with open_store(database) as store:
        new = store_records(records, store.matches, store.accounts, store.imported_signatures)
        store.catch_up()
    for match in new:
        code = f" It is private; its invite code is {match.setup.invite}." if match.setup.invite else ""
        click.echo(f"Imported {match.terms.game} match {match.id}.{code}")
    if known := len(records) - len(new):
        click.echo(f"Already stored: {counted(known, 'match', 'matches')}.")
