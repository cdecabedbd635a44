"""Working a review out in a process of its own, which gives way to all else and can be ended at any moment."""

import asyncio
import faulthandler
import traceback
from multiprocessing import Pipe
from multiprocessing.connection import Connection

from application.reviews.review import Course, Review
from application.reviews.reviewing import review
from domain.match.watchdog import within
from domain.table.containment import contained
from domain.table.faults import GameFault
from ludolog._runtime.games import installed_games
from ludolog._runtime.worker_pool import give_way, start_process

LONGEST_REVIEW_SECONDS = 180
"""Of processor time."""

_SECONDS_TO_HANG = 10 * LONGEST_REVIEW_SECONDS


def reviewed(course: Course) -> Review:
    return within(LONGEST_REVIEW_SECONDS, contained, review, course, installed_games())


async def reviewed_elsewhere(course: Course) -> Review:
    ours, theirs = Pipe()
    with theirs:
        process = start_process(_answer, theirs)
    try:
        answer = await asyncio.to_thread(_ask, ours, course)
    finally:
        process.kill()
        await asyncio.to_thread(process.join)
    if isinstance(answer, str):
        raise GameFault(answer)
    return answer


def _ask(connection: Connection, course: Course) -> Review | str:
    with connection:
        try:
            connection.send(course)
            answer: Review | str = connection.recv()
        except (EOFError, OSError):
            return "the process that worked on it has ended"
    return answer


def _answer(connection: Connection) -> None:
    """A failure is sent as text, since a game's own exception might not survive pickling."""
    give_way()
    faulthandler.dump_traceback_later(_SECONDS_TO_HANG, exit=True)
    course = connection.recv()
    try:
        connection.send(reviewed(course))
    except Exception:
        connection.send(traceback.format_exc())
