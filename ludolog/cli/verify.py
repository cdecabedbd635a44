"""`ludolog verify`: a verdict on records, or on every match in a store."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from application.evidence.statements import KeptReceipt
from application.evidence.telling import Teller
from application.evidence.verdict import Verdict, judge
from application.records.verifying import Verified, stored_matches, verify_stored
from domain.shared.canonical import plain
from domain.shared.jws import PublicKey
from domain.shared.languages import Language
from domain.shared.refusal import Refusal
from domain.shared.words import counted, quoted
from infrastructure.evidence.key_files import BadFile, text_in, trusted_keys_in
from ludolog._runtime.records import verified
from ludolog.cli.findings import UNSOUND, Findings, source_of
from ludolog.cli.options import language_option, progress_bar, setting


def _read_receipts(_: click.Context, __: click.Parameter, typed: Sequence[str]) -> list[KeptReceipt]:
    return [receipt for given in typed for receipt in _receipts_in(given)]


def _receipts_in(given: str) -> list[KeptReceipt]:
    # Unlike `Path.exists`, this takes a text that is too long to be a file's name.
    is_a_file = os.path.exists(given)  # noqa: PTH110
    try:
        receipts = [
            KeptReceipt.read(text) for text in (text_in(Path(given)).split() if is_a_file else [given])
        ]
    except BadFile as error:
        raise click.BadParameter(str(error)) from None
    except Refusal as error:
        place = f"in {given}," if is_a_file else f"{quoted(given)} names no file, and"
        raise click.BadParameter(f"{place} {error}") from None
    if not receipts:
        raise click.BadParameter(f"{given} holds no receipt")
    return receipts


def _read_keys(_: click.Context, __: click.Parameter, paths: Sequence[Path]) -> list[PublicKey] | None:
    try:
        return [key for path in paths for key in trusted_keys_in(path)] or None
    except BadFile as error:
        raise click.BadParameter(str(error)) from None


@click.command()
@click.argument("files", nargs=-1, metavar="[FILE]...")
@click.option(
    "--key",
    "keys",
    multiple=True,
    type=click.Path(path_type=Path),
    callback=_read_keys,
    metavar="FILE",
    help="A server's public keys, as a JWK Set. The record must then be signed by one of them.",
)
@click.option(
    "--receipt",
    "receipts",
    multiple=True,
    callback=_read_receipts,
    metavar="HEX|JWS|FILE",
    help="A receipt kept from the live match, bare or signed, or a file of them. Each must be in the chain.",
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each record.")
@language_option
@setting(
    "--database",
    is_flag=False,
    flag_value="ludolog.db",
    metavar="[PATH|URL]",
    help="With no FILE: check every match in this store.",
)
def verify(
    files: Sequence[str],
    keys: list[PublicKey] | None,
    receipts: Sequence[KeptReceipt],
    as_json: bool,
    language: Language,
    database: str | None,
) -> None:
    """Check records: the signatures, the chain, and every move against the rules. Say who played, won and signed.

    A FILE may be gzipped, or - for standard input. Exits with 0 if all are sound, 1 if one is not (naming its
    first bad version), and 2 if one is unreadable.
    """
    findings = Findings(as_json=as_json)
    source = click.get_current_context().get_parameter_source("database")
    if files and source is click.core.ParameterSource.COMMANDLINE:
        raise click.UsageError("give records' files or --database, not both")
    if receipts and len(files) > 1:
        raise click.UsageError("a receipt is of one match, so give --receipt with one record at a time")
    if not files and database is not None:
        if receipts or keys:
            raise click.UsageError(f"{'--receipt' if receipts else '--key'} goes with a record's file")
        with findings.about("the store"):
            _verify_store(database, findings)
    elif not files and sys.stdin.isatty():
        raise click.UsageError("name a record's file, or give --database")
    else:
        for file in files or ["-"]:
            with findings.about(file):
                record = verified(source_of(file))
                _report(file, record, judge(record, receipts, keys), language, findings)
    findings.exit_on_fault()


def _report(file: str, record: Verified, verdict: Verdict, language: Language, findings: Findings) -> None:
    teller, fields = Teller(verdict, record.applied[-1].after.game, language), plain(verdict)
    for warning, caution in zip(fields["warnings"], verdict.warnings, strict=True):
        warning["message"] = teller.warning(caution)
    findings.report(file, 0 if verdict.sound else UNSOUND, teller.headline(), fields, *teller.details())


def _verify_store(database: str, findings: Findings) -> None:
    from ludolog._runtime.store import open_store

    sound = total = 0
    with open_store(database, create=False) as store, progress_bar() as progress:
        for match_id in progress.track(stored_matches(store.log), description="Verifying"):
            total += 1
            with findings.about(f"match {match_id}"):
                verify_stored(store.log, match_id, store.games)
                sound += 1
    summary = f"{sound} of {counted(total, 'match', 'matches')} sound."
    findings.report(store.database.name, 0, summary, {"sound": sound == total, "matches": total})
