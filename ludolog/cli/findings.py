"""Reporting what is wrong with each of several records, and exiting with the worst."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

import click

from application.records.errors import UnreadableRecord, UnsoundRecord
from application.store.errors import Unavailable
from domain.shared.canonical import Json

UNSOUND, UNREADABLE = 1, 2


def source_of(file: str) -> str | BinaryIO:
    return sys.stdin.buffer if file == "-" else file


class Findings:
    def __init__(self, *, as_json: bool = False) -> None:
        self._as_json = as_json
        self._status = 0

    @contextmanager
    def about(self, subject: str) -> Iterator[None]:
        try:
            yield
        except UnsoundRecord as error:
            self.report(
                subject, UNSOUND, f"NOT SOUND at {error}", {"fault": "UNSOUND", "version": error.version}
            )
        except (UnreadableRecord, Unavailable) as error:
            self.report(subject, UNREADABLE, f"unreadable: {error}", {"fault": "UNREADABLE"})

    def report(self, subject: str, status: int, message: str, fields: Json, *details: str) -> None:
        """A program gets the `fields`, and a person the `details`."""
        subject, self._status = click.format_filename(subject), max(self._status, status)
        if self._as_json:
            click.echo(json.dumps({"subject": subject, "sound": not status, "message": message, **fields}))
        else:
            click.echo("\n  ".join([f"{subject}: {message}", *details]), err=bool(status))

    def exit_on_fault(self) -> None:
        if self._status:
            sys.exit(self._status)
