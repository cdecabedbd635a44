"""Commands on records. None needs a server."""

import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import BinaryIO

import click

from application.records.errors import UnreadableRecord, UnsoundRecord
from application.records.importing import store_records
from application.records.narrating import Narrator
from application.records.verifying import stored_matches, verify_stored
from application.store.errors import Unavailable
from domain.shared.languages import Language
from domain.shared.words import counted
from ludolog._runtime.games import installed_games
from ludolog._runtime.records import Record, read_record, verified
from ludolog.cli.options import database_option, language_option, progress_bar, setting

UNSOUND, UNREADABLE = 1, 2


class _Findings:
    """Reports each fault as it is met, and keeps the worst exit status."""

    def __init__(self) -> None:
        self.status = 0

    @contextmanager
    def about(self, subject: str) -> Iterator[None]:
        try:
            yield
        except UnsoundRecord as error:
            self.fault(subject, UNSOUND, f"NOT SOUND at {error}")
        except (UnreadableRecord, Unavailable) as error:
            self.fault(subject, UNREADABLE, f"unreadable: {error}")

    def fault(self, subject: str, status: int, problem: str) -> None:
        click.echo(f"{click.format_filename(subject)}: {problem}", err=True)
        self.status = max(self.status, status)

    def exit_on_fault(self) -> None:
        if self.status:
            sys.exit(self.status)


def _source(file: str) -> str | BinaryIO:
    return sys.stdin.buffer if file == "-" else file


def _read_receipts(_: click.Context, __: click.Parameter, typed: Sequence[str]) -> list[str]:
    receipts = [receipt.strip().lower() for receipt in typed]
    if not all(re.fullmatch("[0-9a-f]{64}", receipt) for receipt in receipts):
        raise click.BadParameter("a receipt is 64 hex digits")
    return receipts


@click.command()
@click.argument("files", nargs=-1, metavar="[FILE]...")
@click.option(
    "--receipt",
    "receipts",
    multiple=True,
    callback=_read_receipts,
    metavar="HEX",
    help="A receipt kept from the live match, which must be in the chain. It catches a forger who knows the seed.",
)
@setting(
    "--database",
    is_flag=False,
    flag_value="ludolog.db",
    metavar="[PATH|URL]",
    help="With no FILE: check every match in this store.",
)
def verify(files: Sequence[str], receipts: Sequence[str], database: str | None) -> None:
    """Check records: the commitment, the chain, and every move against the rules.

    A FILE may be gzipped, or - for standard input. Exits with 0 if all are sound, 1 if one is not (naming its
    first bad version), and 2 if one is unreadable.
    """
    findings = _Findings()
    if (
        files
        and click.get_current_context().get_parameter_source("database")
        is click.core.ParameterSource.COMMANDLINE
    ):
        raise click.UsageError("give records' files or --database, not both")
    if not files and database is not None:
        if receipts:
            raise click.UsageError("--receipt goes with a record's file")
        with findings.about("the store"):
            _verify_store(database, findings)
    elif not files and sys.stdin.isatty():
        raise click.UsageError("name a record's file, or give --database")
    else:
        for file in files or ["-"]:
            with findings.about(file):
                _report(file, read_record(_source(file)), receipts, findings)
    findings.exit_on_fault()


def _report(file: str, record: Record, receipts: Sequence[str], findings: _Findings) -> None:
    versions = [record.version_of(receipt) for receipt in receipts]
    if None in versions:
        missing = receipts[versions.index(None)]
        findings.fault(file, UNSOUND, f"NOT SOUND: the receipt {missing} is not in its chain")
        return
    size = f"{counted(record.version, 'entry', 'entries')}, {counted(record.moves, 'move')}"
    click.echo(f"{click.format_filename(file)}: sound. {record.game} match {record.match_id}, {size}.")
    for version in versions:
        click.echo(f"  Your receipt vouches for it up to version {version}.")
    click.echo(f"  Last receipt: {record.receipt}")


def _verify_store(database: str, findings: _Findings) -> None:
    from ludolog._runtime.store import open_store

    sound = total = 0
    with open_store(database, create=False) as store, progress_bar() as progress:
        for match_id in progress.track(stored_matches(store.log), description="Verifying"):
            total += 1
            with findings.about(f"match {match_id}"):
                verify_stored(store.log, match_id, store.games)
                sound += 1
    click.echo(f"{store.database.name}: {sound} of {counted(total, 'match', 'matches')} sound.")


@click.command()
@click.argument("file")
@click.option("--seat", type=int, help="Show what this seat saw.  [default: a spectator]")
@click.option("--open", "open_cards", is_flag=True, help="Show every card.")
@click.option("--to", type=int, metavar="VERSION", help="Stop at this version.  [default: the last]")
@language_option
def replay(file: str, seat: int | None, open_cards: bool, to: int | None, language: Language) -> None:
    """Verify a record, then print it move by move, and the table where it stops."""
    findings = _Findings()
    with findings.about(file):
        record = read_record(_source(file))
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


@click.command("import")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@database_option
def import_records(files: Sequence[str], database: str) -> None:
    """Verify records, then store them with the origin IMPORTED.

    If any fails, nothing is stored. A match that is already there is left as it is.
    """
    from ludolog._runtime.store import open_store

    findings, records = _Findings(), []
    for file in files:
        with findings.about(file):
            records.append(verified(_source(file), importing=True))
    findings.exit_on_fault()
    with open_store(database) as store:
        new = store_records(records, store.matches, store.accounts)
        store.catch_up()
    for match in new:
        code = f" It is private; its invite code is {match.setup.invite}." if match.setup.invite else ""
        click.echo(f"Imported {match.terms.game} match {match.id}.{code}")
    if known := len(records) - len(new):
        click.echo(f"Already stored: {counted(known, 'match', 'matches')}.")
