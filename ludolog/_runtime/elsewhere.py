"""One call in a process of its own, which can be ended at any moment and leaves no memory behind."""

import asyncio
import traceback
from collections.abc import Callable
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from typing import Any, NamedTuple, TypeVar

from ludolog._runtime.worker_pool import start_process

T = TypeVar("T")
R = TypeVar("R")


class FailedElsewhere(Exception):
    pass


class _Failure(NamedTuple):
    """It is sent as text, since a game's own exception might not survive pickling."""

    text: str


async def elsewhere(work: Callable[[T], R], given: T) -> R:
    ours, theirs = Pipe()
    with theirs:
        process = start_process(_answer, work, theirs)
    try:
        answer: R | _Failure = await asyncio.to_thread(_ask, ours, given)
    finally:
        process.kill()
        await asyncio.to_thread(process.join)
    if isinstance(answer, _Failure):
        raise FailedElsewhere(answer.text)
    return answer


def _ask(connection: Connection, given: object) -> Any:
    with connection:
        try:
            connection.send(given)
            return connection.recv()
        except (EOFError, OSError):
            return _Failure("the process that worked on it has ended")


def _answer(work: Callable[[Any], object], connection: Connection) -> None:
    given = connection.recv()
    try:
        connection.send(work(given))
    except Exception:
        connection.send(_Failure(traceback.format_exc()))
