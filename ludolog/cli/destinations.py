"""Where an export is written: standard output, a pipe, or a file that appears only once it is whole."""

import os
import secrets
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import BinaryIO

import click

STDOUT = "-"


def check_apart(output: str, database: str) -> None:
    stored = os.path.realpath(os.path.expanduser(database))  # noqa: PTH111 (it may be a URL)
    if os.path.realpath(output) in (stored, f"{stored}-wal", f"{stored}-shm"):
        raise click.ClickException("--output names the database itself")


@contextmanager
def destination(
    output: str, opening: Callable[[Path], AbstractContextManager[BinaryIO]] | None = None
) -> Iterator[BinaryIO]:
    """`opening` opens an ordinary file in another way."""
    path = Path(output)
    try:
        if output == STDOUT:
            yield (stdout := sys.stdout.buffer)
            stdout.flush()
        elif path.exists() and not path.is_file():
            # A pipe or a device must be written to, not replaced.
            with path.open("wb") as file:
                yield file
        else:
            with (opening or _whole_or_absent)(path.resolve()) as file:
                yield file
    except BrokenPipeError:
        raise  # click ends quietly on this, as `export | head` expects
    except OSError as error:
        name = "standard output" if output == STDOUT else click.format_filename(output)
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
