"""`ludolog export events`: the feed as JSON Lines, to the end of the log or for ever."""

import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import click

from application.feed.cursors import Cursor
from application.store.errors import Unavailable
from ludolog._runtime.feed_lines import FeedLines

_POLL_SECONDS = 0.1
_SECONDS_AFTER_AN_OUTAGE = 1
_START_OF_A_LINE = b'{"position":"'
_BLOCK = 64 * 1024


class EventExport:
    def __init__(self, feed: FeedLines, after: str, warn_of: Callable[[str], None]) -> None:
        self._feed, self._warn_of = feed, warn_of
        self.cursor, self.written = feed.reader.cursor(after), 0

    def catch_up(self, file: BinaryIO) -> None:
        with closing(self._feed.since(self.cursor)) as parts:
            for part in parts:
                for damaged in part.left_out:
                    self._warn_of(damaged)
                with _uninterrupted():
                    file.write(b"".join(part.lines))
                    file.flush()
                    self.cursor, self.written = part.cursor, self.written + len(part.lines)

    def follow(self, file: BinaryIO) -> None:
        """Until Ctrl-C or SIGTERM. It waits out an outage of the database."""
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        is_waiting = False
        with suppress(KeyboardInterrupt):
            while True:
                try:
                    self.catch_up(file)
                    is_waiting = False
                except Unavailable as error:
                    if not is_waiting:
                        click.echo(f"Waiting for the database: {error}", err=True)
                    is_waiting = True
                time.sleep(_SECONDS_AFTER_AN_OUTAGE if is_waiting else _POLL_SECONDS)

    def continue_in(self, path: Path) -> BinaryIO:
        """Open a file to add to. The export goes on from its last whole line, if it has one."""
        file = path.open("a+b")
        try:
            _lock(file, path)
            end = _start_of_line(file, file.seek(0, os.SEEK_END))
            torn = _head(file, end)
            last = _head(file, _start_of_line(file, end - 1)) if end else None
            if not _START_OF_A_LINE.startswith(torn[: len(_START_OF_A_LINE)]) or (
                last is not None and not last.startswith(_START_OF_A_LINE)
            ):
                raise click.ClickException(f"{click.format_filename(path)} holds something other than events")
            if last is not None:
                self.cursor = Cursor.read(last.split(b'"')[3].decode(errors="replace"))
            file.truncate(end)
        except BaseException:
            file.close()
            raise
        return file


def _head(file: BinaryIO, start: int) -> bytes:
    """Enough of a line to hold its position."""
    file.seek(start)
    return file.read(64)


def _start_of_line(file: BinaryIO, before: int) -> int:
    while before:
        start = file.seek(max(before - _BLOCK, 0))
        if (found := file.read(before - start).rfind(b"\n")) >= 0:
            return start + found + 1
        before = start
    return 0


def _lock(file: BinaryIO, path: Path) -> None:
    if sys.platform != "win32":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise click.ClickException(f"another export is writing {click.format_filename(path)}") from None


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """So that the position which is printed at the end is that of the lines written. A second signal is not held."""
    held: list[int] = []

    def hold(number: int, _: object) -> None:
        if held:
            raise KeyboardInterrupt
        held.append(number)

    stopping = [
        each
        for each in (signal.SIGINT, signal.SIGTERM)
        if signal.getsignal(each) is signal.default_int_handler
    ]
    for number in stopping:
        signal.signal(number, hold)
    try:
        yield
    finally:
        for number in stopping:
            signal.signal(number, signal.default_int_handler)
    if held:
        raise KeyboardInterrupt
